/* The CPU plays, in silence and off the record, until the player does anything. */
#pragma once

#include "win32/app.h"

extern const ScreenType demo_screen_type;

void demo_screen_open(App *app, GameId game);
