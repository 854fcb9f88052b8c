/* What the chain CPU works out by looking at its opponents. */
#pragma once

#include "chain_input.h"

/* The garbage that is waiting for this side, and how soon it falls. With `foresees`, it includes
 * what the opponents are about to send. `pair_time` is how long this side takes over a pair. */
GarbageThreat rival_threat(const Match *match, int side, Millis pair_time, bool foresees);

/* The points of the smallest chain that should win, after the best answer that the opponent has
 * time to build. */
int rival_points_to_win(const Match *match, int side);
