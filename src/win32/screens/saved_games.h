/* The games that wait to be continued, as the window last heard of them, and the screen that lists
 * them all. */
#pragma once

#include "win32/screens/screens.h"

const SavedGames *saved_games(void);

/* Reads the folder at once. It is for the program's start, before there is a window to hold up. */
void saved_games_load(const Settings *settings);

/* Has the store read the folder. The top screen's `saved_games_changed` is called with the answer.
 */
void saved_games_look_again(App *app);

/* What this copy has just done shows before it has reached the disk: it played a game of this
 * setup, and left it as `saved`, or finished it if that is NULL. */
void saved_games_note_played(const Setup *setup, const SavedGame *saved);

/* Whether playing this would end one of them. */
bool saved_games_would_lose_one(const Setup *setup);

Deed saved_game_continue; /* an index into saved_games() */
Deed show_saved_games;
