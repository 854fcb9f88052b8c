/* play: what a block of garbage costs, for every pairing of games and at any time of a round. */
#pragma once

#include "otoshimono/games.h"

/* What a side pays for a block, to send it or to cancel it. Lines has one too, which scales what
 * its gauge sends. */
typedef struct {
    int points;     /* before margin time */
    PriceList list; /* margin time lowers it in proportion to this */
} Price;

enum { USUAL_POINTS_PER_BLOCK = 70 };

/* A GameId, except that League counts as a game of its own. */
enum { PRICED_AS_LEAGUE = GAME_COUNT };
int priced_game(const Side *side);

/* What a game pays against itself, and when it plays alone. */
Price price_of_game(GameId game);
Price price_against(const Side *own, const Side *target);

/* In points, and at least 1. */
int price_at(Price price, Millis round_time);
