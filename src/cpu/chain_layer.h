/* One layer of the chain search's beam. */
#pragma once

#include "otoshimono/chain_reach.h"

enum { WIDEST_BEAM = 256 };

typedef struct {
    Planes board;
    uint64_t hash;
    int prospect;
    int path_value; /* of the moves that led here */
    int danger;     /* the greatest on the way */
    int blocks_popped, garbage_due, garbage_fallen;
    PlacementSet first_moves; /* all that lead here */
} ChainNode;

typedef struct {
    int value, node;
} Ranked;

/* The best positions after some number of pairs. */
typedef struct {
    ChainNode nodes[WIDEST_BEAM];
    Ranked heap[WIDEST_BEAM]; /* the worst is first */
    int count;
} ChainLayer;

/* Returns the node to fill. In a full layer that is the worst one's, which the value must beat. */
int layer_admit(ChainLayer *layer, int width, int value);

/* The first moves that lead to any of its positions. */
PlacementSet layer_first_moves(const ChainLayer *layer);
