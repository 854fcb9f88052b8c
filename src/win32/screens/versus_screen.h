/* Setting up a match: the teams, who plays what on each side, and how hard each side has it. */
#pragma once

#include "win32/app.h"

void versus_screen_open(App *app);
