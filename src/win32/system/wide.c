#include "win32/system/wide.h"

#include <stdarg.h>
#include <stdio.h>

Wide wide_printf(const wchar_t *format, ...)
{
    Wide wide;
    va_list values;
    va_start(values, format);
    _vsnwprintf(wide.text, WIDE_CAPACITY - 1, format, values);
    va_end(values);
    wide.text[WIDE_CAPACITY - 1] = L'\0';
    return wide;
}

Wide wide_of(const wchar_t *text)
{
    Wide wide;
    lstrcpynW(wide.text, text, WIDE_CAPACITY);
    return wide;
}

Wide wide_from_utf8(const char *text)
{
    Wide wide = {0};
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, WIDE_CAPACITY - 1);
    return wide;
}

void wide_append(Wide *wide, const wchar_t *separator, const wchar_t *text)
{
    *wide = wide_printf(L"%ls%ls%ls", wide->text, wide->text[0] ? separator : L"", text);
}

Wide wide_part(const Wide *wide, int index)
{
    const wchar_t *part = wide->text;
    for (int skipped = 0; skipped < index; skipped++) {
        part += wcscspn(part, L"|");
        part += *part == L'|';
    }
    return wide_printf(L"%.*ls", (int)wcscspn(part, L"|"), part);
}

Wide wide_shortened(Wide wide, int most_units)
{
    if (lstrlenW(wide.text) <= most_units)
        return wide;
    const int kept = most_units - 1 - IS_LOW_SURROGATE(wide.text[most_units - 1]);
    return wide_printf(L"%.*ls\u2026", kept, wide.text);
}

int wide_line_count(const Wide *wide)
{
    int lines = 1;
    for (const wchar_t *letter = wide->text; *letter; letter++)
        lines += *letter == L'\n';
    return lines;
}

bool wide_to_utf8(const wchar_t *wide, char *text, size_t capacity)
{
    if (WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, (int)capacity, NULL, NULL))
        return true;
    text[0] = '\0';
    return false;
}
