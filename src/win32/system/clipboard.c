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

/* The memory is locked, and then belongs to the clipboard or is freed. */
static bool hand_over(HWND owner, UINT format, HGLOBAL handle)
{
    GlobalUnlock(handle);
    bool given = false;
    if (open_clipboard(owner)) {
        given = EmptyClipboard() && SetClipboardData(format, handle);
        CloseClipboard();
    }
    if (!given)
        GlobalFree(handle);
    return given;
}

/* Zeroed, or NULL. */
static void *lock_new_memory(size_t size, HGLOBAL *handle)
{
    *handle = GlobalAlloc(GHND, size);
    void *const memory = *handle ? GlobalLock(*handle) : NULL;
    if (!memory)
        GlobalFree(*handle);
    return memory;
}

bool clipboard_write(HWND owner, const char *utf8)
{
    const int length = MultiByteToWideChar(CP_UTF8, 0, utf8, -1, NULL, 0);
    HGLOBAL handle;
    wchar_t *const wide = lock_new_memory((size_t)length * sizeof *wide, &handle);
    if (!wide)
        return false;
    MultiByteToWideChar(CP_UTF8, 0, utf8, -1, wide, length);
    return hand_over(owner, CF_UNICODETEXT, handle);
}

/* Three bytes a pixel, from the bottom up. Some programs take a fourth byte for alpha, or cannot
 * read rows from the top down. */
bool clipboard_write_picture(HWND owner, Image image, RECT part)
{
    const int width = part.right - part.left, height = part.bottom - part.top;
    const int row_bytes = (3 * width + 3) / 4 * 4;
    HGLOBAL handle;
    BITMAPINFOHEADER *const header =
        lock_new_memory(sizeof *header + (size_t)(row_bytes * height), &handle);
    if (!header)
        return false;
    *header = (BITMAPINFOHEADER){sizeof *header,   width,
                                 height,           .biPlanes = 1,
                                 .biBitCount = 24, .biSizeImage = (DWORD)(row_bytes * height)};
    uint8_t *row = (uint8_t *)(header + 1);
    for (int y = part.bottom - 1; y >= part.top; y--, row += row_bytes)
        for (int x = 0; x < width; x++)
            memcpy(row + 3 * x, &image.pixels[y * image.width + part.left + x], 3);
    return hand_over(owner, CF_DIB, handle);
}
