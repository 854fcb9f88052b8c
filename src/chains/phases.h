/* The two phases of a pair's life, which hand over to each other: steering.c runs until the pair
 * locks, and resolve.c from then until the next pair enters. resolve.c calls fever.c for what Fever
 * adds. */
#pragma once

#include "otoshimono/chain_game.h"

void steering_begin(ChainGame *game, Millis now, Events *events);
void steering_expire(ChainGame *game, Millis now, Events *events);

void resolve_begin(ChainGame *game, Millis now, Events *events);
void resolve_expire(ChainGame *game, Millis now, Events *events);
void resolve_enter_phase(ChainGame *game, ChainPhase phase, Millis now, Millis length);
void resolve_begin_wave(ChainGame *game, Millis now); /* of garbage, or of a seed chain */

void fever_start(ChainGame *game, uint32_t seed, Events *events);
/* The field has come to rest after a chain of so many steps. True if Fever has decided what comes
 * next, and false if garbage and the next pair follow as usual. */
bool fever_follow_rest(ChainGame *game, Millis now, int steps, Events *events);
void fever_finish_change(ChainGame *game, Millis now, Events *events);
bool fever_place_seed_row(ChainGame *game); /* at the top. False when there is none to come. */
