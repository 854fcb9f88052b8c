/* The panel of buttons over a game that is paused, or that waits for several people to be ready. */
#pragma once

#include "otoshimono/match.h"
#include "win32/app.h"

void pause_menu_list(const App *app, const Match *match, Menu *menu);
void pause_menu_paint(Canvas *canvas, const Match *match);
