/* Random pairs for the chain search to try after the known ones. They do not come from the game's
 * dealer, so the CPU cannot cheat. */
#pragma once

#include "otoshimono/chain_pair.h"

enum { BAG_MOST_COPIES = 6 };

typedef struct {
    Random random;
    int colours, size, left;
    Cell blocks[BAG_MOST_COPIES * MOST_COLOURS];
} FutureBag;

/* `fears_a_wait` is for a player who would lose by a long wait for one colour. */
FutureBag future_start(int colours, bool fears_a_wait, uint32_t seed);
void future_refill(FutureBag *bag);
PairColours future_draw(FutureBag *bag, PairShape shape);
