/* play: what a block of garbage costs, for every pairing of games and at any time of a round. */
#pragma once

#include "otoshimono/games.h"

/* The points that a side pays to send or cancel one block. At 70, a step of 700 points makes ten
 * blocks. Lines has a price too, which scales what its gauge sends. Late in a round, "margin time"
 * lowers every price, so that the round ends. */
typedef struct {
    int points;     /* before margin time */
    PriceList list; /* in margin time, `points` falls in step with this list */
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
