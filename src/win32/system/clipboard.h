/* Text to and from the clipboard, and pictures to it. */
#pragma once

#include "otoshimono/art.h"

#include <windows.h>

/* UTF-8 on the heap, cut off after `most_letters`. NULL when there is no text to be had. */
char *clipboard_read(HWND owner, size_t most_letters);

bool clipboard_write(HWND owner, const char *utf8);

/* `part` lies within the image. Alpha is ignored. */
bool clipboard_write_picture(HWND owner, Image image, RECT part);
