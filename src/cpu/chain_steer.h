/* Taking a pair to its place with buttons, and knowing beforehand which places that will work
 * for. */
#pragma once

#include "family.h"
#include "otoshimono/chain_reach.h"

/* Returns the first button of a shortest route to the move. If the move is out of reach, it steers
 * towards the lowest place that is within reach. */
Button steer_towards(const ChainGame *game, const Move *move);

/* How long the pair can be left before it is in danger of sinking behind a column. */
Millis steer_time_to_spare(const ChainGame *game);

/* Where the pair could be taken if it did not fall. `colours` is how many are in play. */
PlacementSet steer_reach(const Field *field, Pair pair, int colours);

/* Where a controller with this tempo, starting now, can take the pair before it has fallen too far.
 * Straight down is always included. */
PlacementSet steer_reach_in_time(const ChainGame *game, Millis now, CpuTempo tempo);
