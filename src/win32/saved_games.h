/* Keeps app->saved_games, the games that wait to be continued, up to date. */
#pragma once

#include "win32/app.h"

/* Reads the folder at once. It is for the program's start, before there is a window to hold up. */
void saved_games_load(App *app);

/* Has the store read the folder. The top screen is told when the answer has come. */
void saved_games_look_again(App *app);

/* Shows what this copy has just done before that has reached the disk: it played a game of this
 * setup, and left it as `saved`, or finished it if that is NULL. */
void saved_games_note_played(SavedGames *waiting, const Setup *setup, const SavedGame *saved);

/* Whether playing this would end one of them. */
bool saved_games_would_lose_one(const SavedGames *waiting, const Setup *setup);
