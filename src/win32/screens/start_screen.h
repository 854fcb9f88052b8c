/* The start screen: the logo, a snow globe for each way to play, and the open one's choices. It is
 * always at the bottom of the stack. */
#pragma once

#include "win32/app.h"

extern const ScreenType start_screen_type;

/* Makes it, or else returns to it. False when memory runs out. */
bool start_screen_open(App *app);

/* The same, with the story's journeys to choose from. */
void start_screen_offer_journeys(App *app);
