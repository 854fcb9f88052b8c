/* What the readers and writers of links share. */
#pragma once

#include "otoshimono/link.h"

/* What stands for the characters that have no ASCII form. */
enum { CHAR_ELLIPSIS = 1, CHAR_WIDE_DOT, CHAR_OTHER };

/* A character of pasted text, after escapes and full-width forms have been undone. */
typedef struct {
    char value;
    bool starts_line, was_wide;
    int offset; /* in the text as given */
} PastedChar;

/* A reader's place in pasted text. It remembers the first fault, so that a reader checks only once,
 * at the end. It is safe to read the character at `end`. */
typedef struct {
    const PastedChar *at, *end;
    LinkFault fault;
    const PastedChar *fault_place;
    bool closed; /* the reader has passed the last thing that its format can hold */
} Scanner;

typedef enum { BREAKS_REMOVED, BREAKS_KEPT } LineBreaks;

/* Returns the text's `count` characters on the heap, followed by a NUL one. NULL if memory ran
 * out. */
PastedChar *pasted_chars_of(Text text, LineBreaks breaks, int *count);

/* Undoes escapes and full-width forms, and removes what is invisible. Returns the new count. */
int pasted_chars_unescape(PastedChar *chars, int count);

Scanner scanner_failed(LinkFault fault, const PastedChar *place);
char scan_peek(const Scanner *scanner); /* NUL at the end, and after a fault */
bool scan_skip(Scanner *scanner, const char *word);
bool scan_skip_any_case(Scanner *scanner, const char *lower_case_word);
void scan_fail(Scanner *scanner, LinkFault fault, const PastedChar *place);
/* Fails where a digit was expected: the link was either cut short or has a bad character. */
void scan_fail_for_digit(Scanner *scanner);

/* Returns the letter's index in `digits`, or -1. */
int digit_value(const char *digits, char letter);
bool is_one_of(const char *characters, char letter);

/* A string that grows on the heap. It starts as zeros, and remembers a failure. */
typedef struct {
    char *text;
    int length, capacity;
    bool failed;
} TextBuffer;

void buffer_add_char(TextBuffer *buffer, char letter);
void buffer_add_text(TextBuffer *buffer, const char *text);
char *buffer_finish(TextBuffer *buffer); /* NULL if memory ran out */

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
