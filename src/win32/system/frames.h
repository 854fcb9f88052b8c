/* Tells the window of each refresh of the display, from a thread of its own. WM_TIMER comes at
 * about 64 Hz whatever the display does, so motion that is painted on it alone stutters. Call these
 * from the window's thread. */
#pragma once

#include "otoshimono/common.h"

#include <windows.h>

/* Returns at the display's next refresh, or at once with false if it cannot tell. */
typedef bool RefreshWaiter(void);
RefreshWaiter desktop_wait_for_refresh;

typedef struct Frames Frames;

/* NULL when the thread cannot be had. The other functions accept that, and do nothing. */
Frames *frames_open(HWND window, UINT message, RefreshWaiter *wait);
void frames_close(Frames *frames); /* does not wait for the thread */

/* The thread sleeps while they are not wanted. */
void frames_set_wanted(Frames *frames, bool wanted);

/* No message follows another until this is called. A posted message comes before any key, so
 * frames that piled up on a slow PC would shut the keyboard out. */
void frames_done(Frames *frames);
