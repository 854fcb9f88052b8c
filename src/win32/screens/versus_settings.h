/* Changing the match that the settings describe in one step, as the start screen's buttons do. */
#pragma once

#include "otoshimono/settings.h"

typedef enum { OPPONENT_PERSON, OPPONENT_CPU } Opponent;

/* With a match of several people, or of one against the CPU. A match that is that already stays. */
Settings settings_against(const Settings *now, Opponent opponent);

/* `game` is a GameId for every side, or AS_SET_UP to leave each side its own. */
enum { AS_SET_UP = -1 };
Settings settings_with_game(const Settings *now, int game);
