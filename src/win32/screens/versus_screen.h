/* The page on which a match is set up: its sides, their games and their handicaps. */
#pragma once

#include "win32/app.h"

typedef enum { OPPONENT_PERSON, OPPONENT_CPU } Opponent;

/* Shows the match that was last set up. */
void versus_screen_open(App *app);

/* First makes it a match of several people, or of one against the CPU, unless it is that already.
 * `game` is a GameId for every side, or AS_SET_UP. */
void versus_screen_open_against(App *app, Opponent opponent, int game);

/* The settings that it would open with. */
Settings settings_against(const Settings *now, Opponent opponent);
