/* What the readers and writers of links share. */
#pragma once

#include "otoshimono/link.h"

/* A character of pasted text, after percent escapes and line breaks have been undone. */
typedef struct {
    char value;
    bool starts_line;
    int offset; /* in the text as given */
} Letter;

/* It remembers the first fault, so that a reader checks once, at the end. `end` may be read. */
typedef struct {
    const Letter *at, *end;
    LinkFault fault;
    int fault_offset;
} Scanner;

/* On the heap, with a NUL letter after the `count`. NULL if memory ran out. */
Letter *letters_of(Text text, int *count);

char scan_peek(const Scanner *scanner); /* NUL at the end, and after a fault */
bool scan_skip(Scanner *scanner, const char *word);
void scan_fail(Scanner *scanner, LinkFault fault, const Letter *place);
void scan_fail_for_digit(Scanner *scanner); /* one was needed here */

/* Its index among the digits, or -1. */
int digit_value(const char *digits, char letter);

/* A string that grows on the heap. It starts as zeros, and remembers a failure. */
typedef struct {
    char *text;
    int length, capacity;
    bool failed;
} Buffer;

void buffer_add_char(Buffer *buffer, char letter);
void buffer_add_text(Buffer *buffer, const char *text);
char *buffer_finish(Buffer *buffer); /* NULL if memory ran out */

/* Readers fill a zeroed link or position. The scanner stands just after what named the format. */
void fumen_read(Scanner *scanner, int height, Link *link);
void chain_link_read(Scanner *scanner, LinkFormat format, Position *position);
LinkFault rows_read(Text text, Position *position, int *fault_offset);

bool fumen_holds(const Board *board);
char *fumen_write(const LinesMove *moves, int count, const Position *last);
LinkFormat chain_link_format(const Position *position);
char *chain_link_write(const Position *position, LinkFormat format);
char *rows_write(const Position *position);
