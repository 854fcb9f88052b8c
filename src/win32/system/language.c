#include "win32/system/language.h"

#include <stdarg.h>
#include <stdatomic.h>

enum { STRINGS_PER_BLOCK = 16 };

static atomic_bool japanese;

void language_choose(LanguageChoice choice)
{
    japanese = choice == LANGUAGE_OF_WINDOWS
                   ? PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_JAPANESE
                   : choice == LANGUAGE_JAPANESE;
}

bool language_is_japanese(void)
{
    return japanese;
}

/* LoadString, LoadMenu and the like cannot be given a language, so resources are found directly. */
const void *language_resource(const wchar_t *type, int id)
{
    const WORD language = MAKELANGID(japanese ? LANG_JAPANESE : LANG_ENGLISH, SUBLANG_DEFAULT);
    return LockResource(
        LoadResource(NULL, FindResourceExW(NULL, type, MAKEINTRESOURCEW(id), language)));
}

static Wide format(const wchar_t *pattern, va_list *values)
{
    Wide wide;
    if (!FormatMessageW(FORMAT_MESSAGE_FROM_STRING, pattern, 0, 0, wide.text, WIDE_CAPACITY,
                        values))
        return wide_of(pattern);
    return wide;
}

Wide say(int id, ...)
{
    /* Each string of a block is its length, then its text. */
    const wchar_t *entry = language_resource(RT_STRING, id / STRINGS_PER_BLOCK + 1);
    for (int skipped = 0; skipped < id % STRINGS_PER_BLOCK; skipped++)
        entry += 1 + *entry;
    Wide pattern;
    lstrcpynW(pattern.text, entry + 1, min_int(*entry + 1, WIDE_CAPACITY));
    va_list values;
    va_start(values, id);
    const Wide wide = format(pattern.text, &values);
    va_end(values);
    return wide;
}

Wide say_pattern(const wchar_t *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    const Wide wide = format(pattern, &values);
    va_end(values);
    return wide;
}
