/* The two phases of a pair's life, which hand over to each other: steering.c runs until the pair
 * locks, and resolve.c from then until the next pair enters. */
#pragma once

#include "otoshimono/chain_game.h"

void steering_begin(ChainGame *game, Millis now, Events *events);
void steering_expire(ChainGame *game, Millis now, Events *events);

void resolve_begin(ChainGame *game, Millis now, Events *events);
void resolve_expire(ChainGame *game, Millis now, Events *events);
