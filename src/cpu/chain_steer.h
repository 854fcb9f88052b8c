/* Taking a pair to its place with buttons, and knowing beforehand which places that will work for.
 */
#pragma once

#include "family.h"
#include "otoshimono/chain_reach.h"

/* The first button of a shortest way. For a move that is out of reach, it makes for the lowest
 * place that is not. */
Button steer_towards(const ChainGame *game, const Move *move);

/* How long the pair can be left before it is in danger of sinking behind a column. */
Millis steer_leisure(const ChainGame *game);

/* Where the pair could be taken if it did not fall. */
PlacementSet steer_reach(const Field *field, Pair pair);

/* Where a controller with this tempo, starting now, gets it before it falls too far. That always
 * includes straight down. */
PlacementSet steer_reach_in_time(const ChainGame *game, Millis now, Tempo tempo);
