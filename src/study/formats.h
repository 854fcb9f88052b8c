/* The reader and the writer of each format of link. */
#pragma once

#include "scanner.h"
#include "text_buffer.h"

/* Readers fill a zeroed link or position, and stop where their format cannot go on. They know
 * nothing of the text around a link: link_end.c decides how much of it they are given. */
void fumen_read(Scanner *scanner, Link *link);
void chain_link_read(Scanner *scanner, LinkFormat format, Position *position);
void pon2_read(Scanner *scanner, Position *position);
bool pon2_skip_to_query(Scanner *scanner); /* false for a page of the site that holds no position */

LinkFault rows_read(Text text, Position *position, int *fault_offset);

bool fumen_holds(const Board *board);
bool fumen_holds_move(const LinesMove *move);
WrittenLink fumen_write(const LinesMove *moves, int count, const Position *last);
LinkFormat chain_link_format(const Position *position);
char *chain_link_write(const Position *position, LinkFormat format);
char *pon2_write(const Position *position);
char *rows_write(const Position *position);
