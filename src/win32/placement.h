/* Where the window stands: at first, as the player left it, and in full screen. */
#pragma once

#include "win32/app.h"

RECT placement_initial(const Settings *settings);
void placement_show(App *app, int show);
void placement_remember(App *app);
void placement_set_full_screen(App *app, bool full);
void placement_follow_display(const App *app, const RECT *suggested); /* which may be NULL */
void placement_limit(HWND window, MINMAXINFO *limits);
