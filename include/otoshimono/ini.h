/* base: INI text: [sections] of `key = value` lines, with comments after ; or #. A value in double
 * quotes may hold those two, and there a doubled quote stands for one. Names are compared without
 * regard to case. */
#pragma once

#include "otoshimono/text.h"

enum { INI_LONGEST_VALUE = 1023 };

typedef struct {
    char text[INI_LONGEST_VALUE + 1];
} IniQuoted;

typedef struct {
    Text section, key;
    Text value; /* as written, quotes included */
    int line;
    bool has_value; /* false for a line that has no equals sign */
} IniEntry;

typedef struct {
    Text rest;
    IniEntry entry;
} IniReader;

IniReader ini_open(Text text);

/* Moves reader->entry to the next line that is not blank, a comment or a heading. */
bool ini_next(IniReader *reader);

Text ini_unquoted(Text value);

/* For free text, such as a name. ini_copy undoes ini_quoted, and fails as text_copy does. */
IniQuoted ini_quoted(const char *string);
bool ini_copy(Text value, char *string, size_t capacity);

/* Sets one value in NUL-terminated text, and keeps every other byte, comments included. A new key
 * goes at the end of its section. False, with the text unchanged, when there is no room. */
bool ini_put(char *text, size_t capacity, const char *section, const char *key, const char *value);
