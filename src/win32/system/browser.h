/* Shows a page from the disk in the player's browser. */
#pragma once

#include <windows.h>

/* Returns a Windows error code, and does not wait for the browser. */
DWORD browser_show(HWND owner, const wchar_t *path);
