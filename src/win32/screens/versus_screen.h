/* The page on which a match is set up: its sides, their games and their handicaps. */
#pragma once

#include "win32/app.h"
#include "win32/screens/versus_settings.h"

/* Shows the match that was last set up. */
void versus_screen_open(App *app);

/* First changes that match by settings_against and settings_with_game. */
void versus_screen_open_against(App *app, Opponent opponent, int game);
