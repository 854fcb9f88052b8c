/* The chain search. It runs a beam through the pairs that it knows, and then on through one
 * imagined future after another. Each future gives every first move credit for the best that came
 * of it there, and the move with most credit is played. */
#pragma once

#include "chain_eval.h"
#include "chain_steer.h"
#include "otoshimono/chain_search.h"

enum { WIDEST_BEAM = 128, SEEN_SLOTS = 1 << 13, FULL_CREDIT = 10000 };

/* The garbage on its way. */
typedef struct {
    int blocks;
    int pairs_before; /* placements that come first, from 1 */
} Threat;

/* What is asked of the search. */
typedef struct {
    Field field;
    PopRules rules;
    int colours;
    PairColours queue[MOST_KNOWN_PAIRS];
    int known_pairs;
    PlacementSet first_moves; /* not empty */
    Threat threat;
    int points_per_block, saved_points;
    bool dies_at_lock;

    int enough_points; /* a chain earns FULL_CREDIT for this, and no more for more */
    int patience;      /* the credit for ending a future well built, and not having fired */
    int haste;         /* thousandths of a chain's worth that each pair of waiting costs */
    int caution;       /* as in Judge */
    int width, depth, futures;
    const Taste *taste;
} Task;

typedef struct {
    Planes board;
    uint64_t hash;
    int prospect;
    int path_value; /* of the moves that led here */
    int danger;     /* the greatest on the way */
    int garbage_due, garbage_fallen;
    PlacementSet first_moves; /* all that lead here */
} Node;

typedef struct {
    int value, node;
} Ranked;

/* The best positions after some number of pairs. */
typedef struct {
    Node nodes[WIDEST_BEAM];
    Ranked heap[WIDEST_BEAM]; /* the worst is first */
    int count;
} Layer;

typedef struct {
    uint32_t check; /* of the position and the layer */
    int node;       /* where it was put; it may have been pushed out since */
} Seen;

typedef struct {
    Task task;
    Judge judge;
    Random random;
    Cell bag[8 * MOST_COLOURS];
    int bag_left;
    int blocks; /* at the start */

    Layer known, layers[2];
    const Layer *parents;
    int depth, futures_done;
    bool finished;
    uint64_t layer_salt;
    Seen seen[SEEN_SLOTS];

    int64_t known_credit[PLACEMENTS], future_credit[PLACEMENTS];
    int64_t total_credit[PLACEMENTS];
    int most_points; /* of any chain met */
    int64_t nodes;
} Beam;

/* Building on is worth less as the room runs out, until any chain in hand is better. */
int usual_patience(const Task *task);

void beam_begin(Beam *beam, const Task *task);

/* A node is one placement tried. True once every future has been searched. */
bool beam_think(Beam *beam, int nodes);
Move beam_move(const Beam *beam);
