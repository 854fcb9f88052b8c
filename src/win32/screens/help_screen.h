/* How to Play: four pictures for each game, and the player's own keys. */
#pragma once

#include "win32/app.h"

void help_screen_open(App *app);
