/* What fever time is worth to a player, in points: the seeds that it can set off before the clock
 * runs out. One sum thus weighs a longer chain, an all clear and a lost second against each
 * other. */
#pragma once

#include "otoshimono/chain_game.h"
#include "otoshimono/chain_planes.h"

typedef struct {
    FeverKind kind;
    bool is_on;
    int lamps, seed_steps;
    Millis clock, pair_time, step_time;
    int seed_points[1 + SEED_CHAIN_MOST_STEPS]; /* of a plain chain of each length */
    int points; /* of the fever that is running, or else of the next */
} FeverOutlook;

/* For a player who takes `pair_time` over a pair. It is zeroed in a game without fever time. */
FeverOutlook outlook_of(const ChainGame *game, Millis now, Millis pair_time);

int outlook_seed_points(const FeverOutlook *outlook, int steps);

/* How many more pairs can be placed in this fever time, counting the one in hand. */
int outlook_pairs_left(const FeverOutlook *outlook);

/* The points of the rest of this fever time, if the last of so many more pairs sets off the
 * chain. */
int outlook_after_chain(const FeverOutlook *outlook, int pairs, ChainResult chain, bool all_clear);

/* The points of a chain that pops just the minimum at each step. */
int plain_chain_points(int steps, const PopRules *rules);

/* Estimates the time of one step of a chain, assuming that blocks fall two rows. */
Millis chain_step_time(const ChainTiming *timing);
