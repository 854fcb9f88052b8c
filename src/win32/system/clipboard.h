/* Text to and from the clipboard. */
#pragma once

#include "otoshimono/common.h"

#include <windows.h>

/* UTF-8 on the heap, cut off after `most_letters`. NULL when there is no text to be had. */
char *clipboard_read(HWND owner, size_t most_letters);

bool clipboard_write(HWND owner, const char *utf8);
