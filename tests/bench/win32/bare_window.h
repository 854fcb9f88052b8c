/* The least that a GDI game can do: move a square on a key press, and repaint. */
#pragma once

#include <windows.h>

HWND bare_window_open(void);
