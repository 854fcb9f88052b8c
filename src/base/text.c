#include "otoshimono/text.h"

#include <ctype.h>
#include <string.h>

Text text_of(const char *string)
{
    return (Text){string, strlen(string)};
}

Text text_between(const char *start, const char *end)
{
    return (Text){start, (size_t)(end - start)};
}

const char *text_end(Text text)
{
    return text.start + text.length;
}

bool text_skip(Text *text, const char *prefix)
{
    const size_t length = strlen(prefix);
    if (text->length < length || memcmp(text->start, prefix, length) != 0)
        return false;
    *text = text_between(text->start + length, text_end(*text));
    return true;
}

bool text_drop_suffix(Text *text, const char *suffix)
{
    const size_t length = strlen(suffix);
    if (text->length < length || !text_is((Text){text_end(*text) - length, length}, suffix))
        return false;
    text->length -= length;
    return true;
}

/* Whether both ends are visible ASCII characters. They nearly always are, and this test is much
 * quicker than looking for each kind of space. */
static bool has_plain_ends(Text text)
{
    return text.length == 0 ||
           (isgraph((unsigned char)text.start[0]) && isgraph((unsigned char)text_end(text)[-1]));
}

Text text_trimmed(Text text)
{
    static const char *const spaces[] = {" ", "\t", "\r", "\n", "\u00A0", "\u3000", "\uFEFF"};
    for (int i = 0; i < COUNT_OF(spaces) && !has_plain_ends(text); i++)
        if (text_skip(&text, spaces[i]) || text_drop_suffix(&text, spaces[i]))
            i = -1; /* start again, since another kind of space may come next */
    return text;
}

Text text_before(Text text, const char *characters)
{
    for (size_t i = 0; i < text.length; i++)
        for (const char *wanted = characters; *wanted; wanted++)
            if (text.start[i] == *wanted)
                return (Text){text.start, i};
    return text;
}

bool text_take_line(Text *rest, Text *line)
{
    if (rest->length == 0)
        return false;
    *line = text_before(*rest, "\r\n");
    *rest = text_between(text_end(*line), text_end(*rest));
    text_skip(rest, "\r");
    text_skip(rest, "\n");
    return true;
}

bool text_is(Text text, const char *word)
{
    if (text.length != strlen(word))
        return false;
    for (size_t i = 0; i < text.length; i++)
        if (tolower((unsigned char)text.start[i]) != tolower((unsigned char)word[i]))
            return false;
    return true;
}

/* The digit that the text starts with, or -1. */
static int take_digit(Text *text)
{
    static const char *const digits[] = {"0",  "1",  "2",  "3",  "4",  "5",  "6",
                                         "7",  "8",  "9",  "０", "１", "２", "３",
                                         "４", "５", "６", "７", "８", "９"};
    for (int i = 0; i < COUNT_OF(digits); i++)
        if (text_skip(text, digits[i]))
            return i % 10;
    return -1;
}

bool text_to_number(Text text, int64_t low, int64_t high, int64_t *number)
{
    text = text_trimmed(text);
    const int sign = text_skip(&text, "-") ? -1 : 1;
    int64_t magnitude = 0;
    do {
        const int digit = take_digit(&text);
        if (digit < 0 || magnitude >= INT64_MAX / 10)
            return false;
        magnitude = magnitude * 10 + digit;
    } while (text.length > 0);
    if (sign * magnitude < low || sign * magnitude > high)
        return false;
    *number = sign * magnitude;
    return true;
}

bool text_copy(Text text, char *string, size_t capacity)
{
    if (text.length >= capacity)
        return false;
    for (size_t i = 0; i < text.length; i++)
        if ((unsigned char)text.start[i] < ' ')
            return false;
    memcpy(string, text.start, text.length);
    string[text.length] = '\0';
    return true;
}
