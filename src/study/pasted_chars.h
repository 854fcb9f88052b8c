/* Pasted text, made plain for the readers of links. Each character remembers where it stood in the
 * text as given, so that a fault can be shown there. */
#pragma once

#include "otoshimono/text.h"

/* What stands for the characters that have no ASCII form. */
enum { CHAR_ELLIPSIS = 1, CHAR_WIDE_DOT, CHAR_OTHER };

/* A character of pasted text, after escapes and full-width forms have been undone. */
typedef struct {
    char value;
    bool starts_line, was_wide;
    int offset; /* in the text as given */
} PastedChar;

typedef enum { BREAKS_REMOVED, BREAKS_KEPT } LineBreaks;

/* Returns the text's `count` characters on the heap, followed by a NUL one. NULL if memory ran
 * out. */
PastedChar *pasted_chars_of(Text text, LineBreaks breaks, int *count);

/* Undoes escapes and full-width forms, and removes what is invisible. Returns the new count. */
int pasted_chars_unescape(PastedChar *chars, int count);
