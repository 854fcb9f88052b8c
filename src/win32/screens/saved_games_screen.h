/* The list of the games that wait, and continuing one. */
#pragma once

#include "win32/app.h"

/* The argument is an index into app->saved_games. The game opens when the store has read it. */
ScreenAction continue_saved_game;

ScreenAction show_saved_games;
