/* Shows a text file in Notepad. Windows has no program registered for Markdown. */
#pragma once

#include <windows.h>

/* Returns a Windows error code, and does not wait. */
DWORD notepad_show(const wchar_t *path);
