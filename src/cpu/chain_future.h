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

/* `field_blocks` is the number of blocks on the field, which decides the size of the bag. */
FutureBag future_start(int colours, int field_blocks, uint32_t seed);
void future_refill(FutureBag *bag);
PairColours future_draw(FutureBag *bag, PairShape shape);
