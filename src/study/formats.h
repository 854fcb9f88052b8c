/* What the readers and writers of links share. */
#pragma once

#include "otoshimono/link.h"

/* What stands for the characters that have no ASCII form. */
enum { LETTER_ELLIPSIS = 1, LETTER_WIDE_DOT, LETTER_OTHER };

/* A character of pasted text, after escapes and full-width forms have been undone. */
typedef struct {
    char value;
    bool starts_line, was_wide;
    int offset; /* in the text as given */
} Letter;

/* It remembers the first fault, so that a reader checks once, at the end. `end` may be read. */
typedef struct {
    const Letter *at, *end;
    LinkFault fault;
    const Letter *fault_place;
    bool closed; /* the reader has passed the last thing that its format can hold */
} Scanner;

typedef enum { BREAKS_REMOVED, BREAKS_KEPT } LineBreaks;

/* On the heap, with a NUL letter after the `count`. NULL if memory ran out. */
Letter *letters_of(Text text, LineBreaks breaks, int *count);

/* Undoes escapes and full-width forms, and removes what is invisible. Returns the new count. */
int letters_unescape(Letter *letters, int count);

Scanner scanner_failed(LinkFault fault, const Letter *place);
char scan_peek(const Scanner *scanner); /* NUL at the end, and after a fault */
bool scan_skip(Scanner *scanner, const char *word);
bool scan_skip_any_case(Scanner *scanner, const char *lower_case_word);
void scan_fail(Scanner *scanner, LinkFault fault, const Letter *place);
void scan_fail_for_digit(Scanner *scanner); /* one was needed here */

/* Its index among the digits, or -1. */
int digit_value(const char *digits, char letter);
bool is_one_of(const char *characters, char letter);

/* A string that grows on the heap. It starts as zeros, and remembers a failure. */
typedef struct {
    char *text;
    int length, capacity;
    bool failed;
} Buffer;

void buffer_add_char(Buffer *buffer, char letter);
void buffer_add_text(Buffer *buffer, const char *text);
char *buffer_finish(Buffer *buffer); /* NULL if memory ran out */

/* Readers fill a zeroed link or position, and stop where their format cannot go on. They know
 * nothing of the text around a link: link_end.c decides how much of it they are given. */
void fumen_read(Scanner *scanner, Link *link);
void chain_link_read(Scanner *scanner, LinkFormat format, Position *position);
void pon2_read(Scanner *scanner, Position *position);
bool pon2_skip_to_query(Scanner *scanner); /* false for a page of the site that holds no position */

LinkFault rows_read(Text text, Position *position, int *fault_offset);

bool fumen_holds(const Board *board);
char *fumen_write(const LinesMove *moves, int count, const Position *last);
LinkFormat chain_link_format(const Position *position);
char *chain_link_write(const Position *position, LinkFormat format);
char *pon2_write(const Position *position);
char *rows_write(const Position *position);
