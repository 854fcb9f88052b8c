/* The chain search. It runs a beam through the pairs that it knows, and then on through one
 * imagined future after another. Each future gives every first move credit for the best that came
 * of it there, and the move with most credit is played. */
#pragma once

#include "chain_eval.h"
#include "chain_future.h"
#include "chain_layer.h"
#include "otoshimono/chain_search.h"

enum { SEEN_SLOTS = 1 << 13, FULL_CREDIT = 10000 };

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

    int enough_points;         /* a chain earns FULL_CREDIT for this, and no more for more */
    int spent_points;          /* after a chain of more, the search does not build again */
    int patience;              /* the credit for ending a future well built, and not having fired */
    int haste;                 /* thousandths of a chain's worth that each pair of waiting costs */
    int thrift;                /* the same for each block popped on the way to it */
    int caution;               /* as in Judge */
    int width, depth, futures; /* the depth counts the known pairs */
    const ChainEvalParams *params;
} Task;

typedef struct {
    uint32_t check; /* of the position and the layer */
    int node;       /* where it was put; it may have been pushed out since */
} ChainSeen;

/* How each first move has fared in one future. */
typedef struct {
    int credit[PLACEMENTS];
    PlacementSet survivors;
} Credits;

typedef struct {
    Task task;
    Judge judge;
    FutureBag bag;
    int blocks; /* at the start */

    ChainLayer known, layers[2];
    const ChainLayer *parents;
    int depth, futures_done;
    bool finished;
    uint64_t layer_salt;
    ChainSeen seen[SEEN_SLOTS];

    Credits after_known, future;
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
