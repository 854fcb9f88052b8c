#include "typed_letter.h"

#include <ctype.h>

/* A Japanese keyboard types corner brackets for square ones, and full-width forms for the rest of
 * ASCII. Those are U+FF01 to U+FF5E, in the same order. */
char take_typed_letter(Text *text)
{
    if (text_skip(text, "\u3000") || text_skip(text, "、"))
        return ' ';
    if (text_skip(text, "「"))
        return '[';
    if (text_skip(text, "」"))
        return ']';
    const uint8_t *const bytes = (const uint8_t *)text->start;
    const bool is_wide = text->length >= 3 && bytes[0] == 0xEF && (bytes[1] & 0xFE) == 0xBC &&
                         (bytes[2] & 0xC0) == 0x80;
    const int code = is_wide ? ' ' + 64 * (bytes[1] & 1) + (bytes[2] & 63) : bytes[0];
    *text = text_between(text->start + (is_wide ? 3 : 1), text_end(*text));
    return (char)(code > 0 && code < 0x80 ? toupper(code) : '?');
}
