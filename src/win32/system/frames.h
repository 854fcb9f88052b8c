/* Tells the window of each refresh of the display, from a thread of its own. WM_TIMER comes at
 * about 64 Hz whatever the display does, so motion that is painted on it alone stutters. Call these
 * from the window's thread. */
#pragma once

#include "otoshimono/common.h"

#include <windows.h>

/* Returns at the display's next refresh, or at once with false if it cannot tell. */
typedef bool RefreshWaiter(void);
RefreshWaiter desktop_wait_for_refresh;

typedef struct RefreshNotifier RefreshNotifier;

/* NULL when the thread cannot be had. The other functions accept that, and do nothing. */
RefreshNotifier *frames_open(HWND window, UINT message, RefreshWaiter *wait);
void frames_close(RefreshNotifier *frames); /* does not wait for the thread */

/* The thread sleeps while frames are not wanted. */
void frames_set_wanted(RefreshNotifier *frames, bool wanted);

/* Call this after handling a frame's message; no other is posted until then. Windows delivers
 * posted messages before keys, so on a slow PC a pile of frames would block the keyboard. */
void frames_done(RefreshNotifier *frames);
