/* Shows a page from the disk in the player's browser, or a file in its folder. */
#pragma once

#include <windows.h>

/* Returns a Windows error code, and does not wait for the browser. */
DWORD browser_show(HWND owner, const wchar_t *path);

/* Likewise. Explorer opens the folder, and selects the file. */
DWORD browser_show_in_folder(const wchar_t *path);
