/* base: reading UTF-8 text that people typed. A Text points into someone else's bytes, and need not
 * end with a NUL. */
#pragma once

#include "otoshimono/common.h"

typedef struct {
    const char *start;
    size_t length;
} Text;

Text text_of(const char *string);
Text text_between(const char *start, const char *end);
const char *text_end(Text text);

/* Without the white space at both ends, ideographic spaces and byte order marks included. */
Text text_trimmed(Text text);

/* Removes the prefix, if the text has it. */
bool text_skip(Text *text, const char *prefix);

/* Removes the suffix, if the text has it, ignoring the case of ASCII letters. */
bool text_drop_suffix(Text *text, const char *suffix);

/* What precedes the first of these ASCII characters, or the whole text. */
Text text_before(Text text, const char *characters);

/* Moves the first line out of `rest`, without its LF, CRLF or CR. False when none is left. */
bool text_take_line(Text *rest, Text *line);

/* Compares, ignoring the case of ASCII letters. */
bool text_is(Text text, const char *word);

/* Reads a whole number from `low` to `high`, in ASCII or full-width digits. */
bool text_to_number(Text text, int64_t low, int64_t high, int64_t *number);

/* Makes a C string of it. False, with the string unchanged, when it does not fit or holds a control
 * character. */
bool text_copy(Text text, char *string, size_t capacity);
