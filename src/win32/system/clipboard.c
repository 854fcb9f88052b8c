#include "win32/system/clipboard.h"

#include <stdlib.h>
#include <wchar.h>

/* Tries several times, because clipboard managers hold the clipboard for a moment after every
 * change. */
static bool open_clipboard(HWND owner)
{
    for (int attempt = 0; attempt < 10; attempt++, Sleep(10))
        if (OpenClipboard(owner))
            return true;
    return false;
}

char *clipboard_read(HWND owner, size_t most_letters)
{
    if (!open_clipboard(owner))
        return NULL;
    HANDLE handle = GetClipboardData(CF_UNICODETEXT);
    const wchar_t *const wide = handle ? GlobalLock(handle) : NULL;
    char *text = NULL;
    if (wide) {
        const size_t held = GlobalSize(handle) / sizeof *wide;
        const int length = (int)wcsnlen(wide, held < most_letters ? held : most_letters);
        text = calloc(3 * (size_t)length + 1, 1);
        if (text)
            WideCharToMultiByte(CP_UTF8, 0, wide, length, text, 3 * length, NULL, NULL);
        GlobalUnlock(handle);
    }
    CloseClipboard();
    return text;
}

bool clipboard_write(HWND owner, const char *utf8)
{
    const int length = MultiByteToWideChar(CP_UTF8, 0, utf8, -1, NULL, 0);
    HGLOBAL handle = GlobalAlloc(GMEM_MOVEABLE, (size_t)length * sizeof(wchar_t));
    wchar_t *const wide = handle ? GlobalLock(handle) : NULL;
    if (!wide) {
        GlobalFree(handle);
        return false;
    }
    MultiByteToWideChar(CP_UTF8, 0, utf8, -1, wide, length);
    GlobalUnlock(handle);
    bool given = false;
    if (open_clipboard(owner)) {
        given = EmptyClipboard() && SetClipboardData(CF_UNICODETEXT, handle);
        CloseClipboard();
    }
    if (!given)
        GlobalFree(handle);
    return given;
}
