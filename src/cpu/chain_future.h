/* The pairs that the chain search imagines. They owe nothing to the game's dealer. */
#pragma once

#include "otoshimono/chain_pair.h"

enum { BAG_MOST_COPIES = 6 };

typedef struct {
    Random random;
    int colours, size, left;
    Cell blocks[BAG_MOST_COPIES * MOST_COLOURS];
} FutureBag;

/* For a field that has so many blocks. */
FutureBag future_start(int colours, int field_blocks, uint32_t seed);
void future_refill(FutureBag *bag);
PairColours future_draw(FutureBag *bag);
