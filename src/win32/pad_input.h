/* Which pad is whose, and turning their buttons into presses. */
#pragma once

#include "win32/screen.h"

void pads_look_for_more(const App *app);

/* True when a pad did anything. */
bool pads_press(App *app);

/* `pad` is an index into app->pads.attached. */
bool seat_has_pad(const App *app, const Settings *settings, Seat seat, int pad);

/* The input, in the game's numbers, that is bound to this on that pad. */
int pad_binding(const App *app, Seat seat, int binding, int pad);
