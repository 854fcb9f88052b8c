#include "win32/system/language.h"

#include "win32/system/string_tables.h"

#include <stdarg.h>
#include <stdatomic.h>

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

static LANGID language_in_use(void)
{
    return MAKELANGID(japanese ? LANG_JAPANESE : LANG_ENGLISH, SUBLANG_DEFAULT);
}

/* LoadMenu and the like cannot be given a language, so resources are found directly. */
const void *language_resource(const wchar_t *type, int id)
{
    return LockResource(
        LoadResource(NULL, FindResourceExW(NULL, type, MAKEINTRESOURCEW(id), language_in_use())));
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
    const Wide pattern = string_tables_find(language_in_use(), id);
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
