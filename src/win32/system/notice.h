/* Messages for the player. Work that cannot stop for a message box, on any thread, posts a notice,
 * and the window shows it. */
#pragma once

#include "win32/system/language.h"

/* WM_PAD_PRESSED has the input in the game's numbers in its wParam, and in the pad's in its lParam.
 */
enum { WM_NOTICE = WM_APP, WM_PADS_FOUND, WM_PAD_PRESSED, WM_STORE_ANSWERED, WM_FRAME };

/* Notices posted before this wait for it. */
void notice_set_window(HWND window);
void notice_post(Wide text);

/* For WM_NOTICE. False when none is waiting. */
bool notice_take(Wide *text);

int message_box(HWND owner, Wide text, UINT style);
