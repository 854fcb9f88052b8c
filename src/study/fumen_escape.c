/* A fumen keeps its comments as JavaScript's escape() writes them: "é雪" becomes "%E9%u96EA". */
#include "fumen.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATES = 0x400, REPLACEMENT = 0xFFFD };

/* One UTF-16 unit of what JavaScript's escape() wrote. */
static int take_unit(const char **at)
{
    if (**at == '%') {
        const int length = (*at)[1] == 'u' ? 4 : 2;
        const char *const digits = *at + length / 2;
        char hex[5] = "";
        for (int i = 0; i < length && isxdigit((unsigned char)digits[i]); i++)
            hex[i] = digits[i];
        if (hex[length - 1]) {
            *at = digits + length;
            return (int)strtol(hex, NULL, 16);
        }
    }
    return *(*at)++;
}

static int take_character(const char **at)
{
    const int unit = take_unit(at);
    if (unit > 0 && (unit < HIGH_SURROGATE || unit >= LOW_SURROGATE + SURROGATES))
        return unit;
    const char *after = *at;
    const int low = take_unit(&after) - LOW_SURROGATE;
    if (unit == 0 || unit >= LOW_SURROGATE || low < 0 || low >= SURROGATES)
        return REPLACEMENT;
    *at = after;
    return 0x10000 + (unit - HIGH_SURROGATE) * SURROGATES + low;
}

static void add_utf8(TextBuffer *buffer, int character)
{
    static const int leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int tails = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buffer_add_char(buffer, (char)(leads[tails] | character >> 6 * tails));
    while (tails-- > 0)
        buffer_add_char(buffer, (char)(0x80 | (character >> 6 * tails & 0x3F)));
}

void comment_unescape(const EscapedComment *escaped, TextBuffer *utf8)
{
    for (const char *at = escaped->text; at < escaped->text + escaped->length;)
        add_utf8(utf8, take_character(&at));
}

static unsigned take_utf8(const char **at)
{
    unsigned character = (unsigned char)*(*at)++;
    if (character >= 0xC0)
        character &= character >= 0xF0 ? 0x07U : character >= 0xE0 ? 0x0FU : 0x1FU;
    for (; (**at & 0xC0) == 0x80; ++*at)
        character = character << 6 | ((unsigned char)**at & 0x3FU);
    return character;
}

/* Returns the length of what it wrote. */
static int escape(unsigned character, char *text, size_t size)
{
    if (character < 0x80 && (isalnum((int)character) || is_one_of("@*_+-./", (char)character)))
        return snprintf(text, size, "%c", character);
    if (character < 0x10000)
        return snprintf(text, size, character < 0x100 ? "%%%02X" : "%%u%04X", character);
    return snprintf(text, size, "%%u%04X%%u%04X", 0xD7C0 + (character >> 10 & 0x7FF),
                    0xDC00 + (character & 0x3FF));
}

void comment_escape(const char *utf8, EscapedComment *escaped)
{
    escaped->length = 0;
    while (*utf8) {
        const int added = escape(take_utf8(&utf8), escaped->text + escaped->length,
                                 sizeof escaped->text - (size_t)escaped->length);
        if (escaped->length + added > COMMENT_MOST_CHARACTERS)
            break;
        escaped->length += added;
    }
    escaped->text[escaped->length] = '\0';
}
