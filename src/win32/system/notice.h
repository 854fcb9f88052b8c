/* Messages for the player. Work that cannot stop for a message box, on any thread, posts a notice,
 * and the window shows it. */
#pragma once

#include "win32/system/language.h"

/* The game's own window messages. WM_PAD_PRESSED carries the input twice: wParam numbers it as the
 * game does, and lParam as the pad does. */
enum { WM_NOTICE = WM_APP, WM_PADS_FOUND, WM_PAD_PRESSED, WM_STORE_ANSWERED, WM_FRAME };

/* Sets the window that shows notices. Those posted earlier are kept until this is called. */
void notice_set_window(HWND window);
void notice_post(Wide text);
void notice_out_of_memory(void);

/* For WM_NOTICE. False when none is waiting. */
bool notice_take(Wide *text);

int message_box(HWND owner, Wide text, UINT style);
