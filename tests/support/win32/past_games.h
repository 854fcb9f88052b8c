/* The game history in a test's folder. */
#pragma once

#include "otoshimono/game_history.h"

typedef struct {
    int count, damaged_places, later_rows;
    PastGame last;
} PastGames;

/* It reads the file directly, so the store must have settled first. */
PastGames past_games(void);
