#include "bench/win32/bare_window.h"

enum { WIDTH = 800, HEIGHT = 720, CELL = 30 };

static HDC back;
static int square_x = 600; /* in the strip that onlooker.c watches */

static LRESULT CALLBACK window_proc(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    PAINTSTRUCT paint;
    switch (message) {
    case WM_KEYDOWN:
        square_x += wparam == VK_LEFT ? -CELL : CELL;
        RedrawWindow(window, NULL, NULL, RDW_INVALIDATE | RDW_UPDATENOW);
        return 0;
    case WM_PAINT:
        PatBlt(back, 0, 0, WIDTH, HEIGHT, BLACKNESS);
        PatBlt(back, square_x, HEIGHT / 2, CELL, CELL, WHITENESS);
        BitBlt(BeginPaint(window, &paint), 0, 0, WIDTH, HEIGHT, back, 0, 0, SRCCOPY);
        EndPaint(window, &paint);
        return 0;
    case WM_CLOSE:
        PostQuitMessage(0);
        return 0;
    default:
        return DefWindowProcW(window, message, wparam, lparam);
    }
}

HWND bare_window_open(void)
{
    const BITMAPINFO format = {.bmiHeader = {.biSize = sizeof format.bmiHeader,
                                             .biWidth = WIDTH,
                                             .biHeight = -HEIGHT,
                                             .biPlanes = 1,
                                             .biBitCount = 32}};
    void *pixels;
    back = CreateCompatibleDC(NULL);
    SelectObject(back, CreateDIBSection(NULL, &format, DIB_RGB_COLORS, &pixels, NULL, 0));
    RegisterClassW(&(WNDCLASSW){.lpfnWndProc = window_proc, .lpszClassName = L"Bare"});
    return CreateWindowW(L"Bare", L"Bare window", WS_OVERLAPPEDWINDOW | WS_VISIBLE, 0, 0, WIDTH,
                         HEIGHT, NULL, NULL, NULL, NULL);
}
