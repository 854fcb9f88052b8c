/* One layer of the chain search's beam. */
#pragma once

#include "chain_race.h"

enum { WIDEST_BEAM = 256 };

typedef struct {
    FieldPlanes board;
    uint64_t hash;
    /* The score of its best chain, from eval_best_chain. */
    int chain_value;
    int path_value; /* the costs of the moves that led here */
    int danger;     /* the highest eval_danger on the way here */
    int blocks_popped, garbage_due, garbage_fallen;
    int lamps, saved_points;
    Millis time;              /* from the start of the search until the next pair enters */
    bool used_small_chain;    /* in a race, to attack or answer on the way here */
    Volley sent;              /* by that chain */
    PlacementSet first_moves; /* every first move that leads to this position */
} ChainNode;

typedef struct {
    int value, node;
} HeapEntry;

/* The best positions after some number of pairs. */
typedef struct {
    ChainNode nodes[WIDEST_BEAM];
    HeapEntry heap[WIDEST_BEAM]; /* the worst is first */
    int count;
} ChainLayer;

/* Makes room for a node of this value, and returns its index. A full layer gives up its worst node,
 * so the caller must first check that the new value is higher. */
int layer_admit(ChainLayer *layer, int width, int value);

/* The first moves that lead to any of its positions. */
PlacementSet layer_first_moves(const ChainLayer *layer);
