/* The chain search. It is a beam search, first through the pairs that the player can see, and then
 * through several "futures": random sequences of the pairs that might follow. In each future, every
 * first move earns credit for the best result that it led to. The first move with the most credit
 * in all is played. */
#pragma once

#include "chain_eval.h"
#include "chain_future.h"
#include "chain_layer.h"
#include "chain_outlook.h"
#include "otoshimono/chain_search.h"

enum { SEEN_SLOTS = 1 << 13, FULL_CREDIT = 10000 };

/* The garbage on its way. */
typedef struct {
    int blocks;
    int pairs_before; /* how many pairs are placed before it falls, at least 1 */
} GarbageThreat;

/* The position to search, the goal, and the size of the search. */
typedef struct {
    Field field;
    PopRules rules;
    int colours, fatal_columns;
    PairColours queue[MOST_KNOWN_PAIRS];
    DropSet drop_set; /* from the pair in hand on */
    int known_pairs;
    PlacementSet first_moves; /* not empty */
    GarbageThreat threat;
    int points_per_block, saved_points;
    bool dies_at_lock;
    FeverOutlook fever; /* zeroed in the other games */

    /* A chain of this many points earns FULL_CREDIT, and a larger one earns no more. */
    int enough_points;
    /* A line of play ends when it fires a chain of more points than this. */
    int large_chain_points;
    /* The credit for ending a future with the best field, without having fired. */
    int unfired_credit;
    /* The thousandths of a chain's credit that it loses for each pair placed before it fires. */
    int delay_cost;
    /* The thousandths that it loses for each block popped before it fires. */
    int pop_cost;
    int caution;               /* as in ChainEvaluator */
    int width, depth, futures; /* the depth counts the known pairs */
    const ChainEvalParams *params;
} ChainSearchInput;

typedef struct {
    uint32_t check; /* part of the hash of the position and its layer */
    int node;       /* its index in the layer, unless a better node has replaced it */
} ChainSeenEntry;

/* The credit that each first move has earned in one future, and which of them stayed alive. */
typedef struct {
    int credit[PLACEMENTS_OF_ANY_SHAPE];
    PlacementSet survivors;
} FirstMoveCredits;

typedef struct {
    ChainSearchInput input;
    ChainEvaluator evaluator;
    FutureBag bag;
    int blocks; /* on the field when the search began */

    ChainLayer known, layers[2];
    const ChainLayer *parents;
    int depth, futures_done;
    bool finished;
    uint64_t layer_salt;
    ChainSeenEntry seen[SEEN_SLOTS];

    FirstMoveCredits after_known, future;
    int64_t total_credit[PLACEMENTS_OF_ANY_SHAPE];
    int most_points; /* the most that any chain in the search has scored */
    int64_t nodes;
} ChainBeam;

/* The usual value for `unfired_credit`. It falls as the field fills, so that on a crowded field
 * firing any chain beats building further. */
int usual_unfired_credit(const ChainSearchInput *input);

void beam_begin(ChainBeam *beam, const ChainSearchInput *input);

/* A node is one placement tried. True once every future has been searched. */
bool beam_think(ChainBeam *beam, int nodes);
Move beam_move(const ChainBeam *beam);
