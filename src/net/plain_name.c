/* A stranger's name goes to the window and to a server's log, so it must be only text. */
#include "otoshimono/roster.h"

#include <string.h>

enum { NOT_UTF8 = -1 };

/* Reads the first character, and how many bytes it has. */
static int32_t decode(Text text, size_t *size)
{
    static const int32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *const bytes = (const uint8_t *)text.start;
    const size_t length = (size_t)__builtin_clz(~((unsigned)bytes[0] << 24));
    *size = 1;
    if (length == 0)
        return bytes[0];
    if (length == 1 || length > 4 || length > text.length)
        return NOT_UTF8;
    int32_t character = bytes[0] & 0x7F >> length;
    for (size_t i = 1; i < length; i++) {
        if (bytes[i] >> 6 != 2)
            return NOT_UTF8;
        character = character << 6 | (bytes[i] & 0x3F);
    }
    *size = length;
    return character >= lowest[length] ? character : NOT_UTF8;
}

static bool is_plain(int32_t character)
{
    static const int32_t refused[][2] = {
        {NOT_UTF8, 0x1F}, {0x7F, 0x9F},          /* controls */
        {0x61C, 0x61C},   {0x200E, 0x200F},      /* direction marks */
        {0x2028, 0x202E}, {0x2066, 0x206F},      /* line breaks, overrides and isolates */
        {0xD800, 0xDFFF}, {0x110000, INT32_MAX}, /* not characters */
    };
    for (int i = 0; i < COUNT_OF(refused); i++)
        if (character >= refused[i][0] && character <= refused[i][1])
            return false;
    return true;
}

void name_copy_plain(Text text, char name[NAME_CAPACITY])
{
    size_t length = 0, size = 0;
    int units = 0; /* of UTF-16, which is how the window counts a name */
    for (; text.length > 0; text = text_between(text.start + size, text_end(text))) {
        if (!is_plain(decode(text, &size)))
            continue;
        units += size == 4 ? 2 : 1;
        if (units > NAME_MOST_CHARACTERS)
            break;
        memcpy(name + length, text.start, size);
        length += size;
    }
    name[length] = '\0';
}
