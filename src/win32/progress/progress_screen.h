/* The game history as graphs, and as wins against each opponent. */
#pragma once

#include "win32/app.h"

/* Over whatever is on the screen, on the kind of game that was finished last. */
void progress_screen_open(App *app);
