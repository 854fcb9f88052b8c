/* UTF-16 text and paths, returned by value so that wide_printf(...).text may be passed straight to
 * a function. Text that does not fit is cut short. */
#pragma once

#include "otoshimono/common.h"

#include <windows.h>

enum { WIDE_CAPACITY = 1024 };

typedef struct {
    wchar_t text[WIDE_CAPACITY];
} Wide;

/* The format is always a literal. %ls is wide text, and %hs is ASCII. */
Wide wide_printf(const wchar_t *format, ...);
Wide wide_of(const wchar_t *text);
Wide wide_from_utf8(const char *text);

/* Adds the separator only when there is text before it. */
void wide_append(Wide *wide, const wchar_t *separator, const wchar_t *text);

/* One of the parts between the | signs, counted from 0. It is empty past the last. */
Wide wide_part(const Wide *wide, int index);

/* Text of more than `most_units` ends in an ellipsis instead, and keeps no half of an emoji. */
Wide wide_shortened(Wide wide, int most_units);

int wide_line_count(const Wide *wide);

/* False, with an empty string, when it does not fit. */
bool wide_to_utf8(const wchar_t *wide, char *text, size_t capacity);
