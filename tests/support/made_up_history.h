/* A game history as a keen player might leave it: mostly Sprints that slowly get faster, with other
 * solo games, matches against characters and people, and a week off now and then. */
#pragma once

#include "otoshimono/game_history.h"
#include "otoshimono/random.h"

typedef struct {
    Random random;
    int64_t first_date, last_date;
    int count, made;
} MadeUpHistory;

/* So many games, over so many weeks up to this date. The same arguments give the same games. */
MadeUpHistory made_up_history(int count, int weeks, int64_t last_date);

/* False when all have been made. */
bool made_up_game(MadeUpHistory *history, PastGame *game);
