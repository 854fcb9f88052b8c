/* The chain search. It is a beam search, first through the pairs that the player can see, and then
 * through several "futures": random sequences of the pairs that might follow. In each future, every
 * first move earns credit for the best result that it led to. The first move with the most credit
 * in all is played.
 *
 * This file moves the beam. Usually the credit comes from chain_goal, and is for reaching a number
 * of points. The two searches of a duel are "races": each line of play keeps a clock, and the
 * credit comes from chain_odds. */
#pragma once

#include "chain_future.h"
#include "chain_input.h"
#include "chain_layer.h"

enum { SEEN_SLOTS = 1 << 13 };

typedef struct {
    uint32_t check; /* part of the hash of the position and its layer */
    int node;       /* its index in the layer, unless a better node has replaced it */
} ChainSeenEntry;

/* The positions after some number of pairs. One that has spent blocks on a small chain looks poor
 * beside one that has not, so in a race each kind has a beam of its own. */
typedef struct {
    ChainLayer building, after_small_chain;
} ChainLayers;

/* A chain that a line of play has fired. */
typedef struct {
    int points;
    int blocks_before, popped_before, garbage_due; /* as the pair locked */
    Millis locked_at, ends_at;
} FiredChain;

/* What one future has shown. */
typedef struct {
    int credit[PLACEMENTS_OF_ANY_SHAPE]; /* for each first move */
    PlacementSet survivors;              /* the first moves that stayed alive */
    /* In a race, the most points that can be fired in the time of one pair, of two, and so on:
     * by any chain, and by a small one, which leaves most of the field. */
    int most_points[PROSPECT_PAIRS], small_points[PROSPECT_PAIRS];
} FutureFindings;

/* Sums over the finished futures of a race. */
typedef struct {
    float sizes[PROSPECT_PAIRS], small_sizes[PROSPECT_PAIRS];
    int64_t best_credit;
    int credit_for_firing[PLACEMENTS_OF_ANY_SHAPE]; /* for a first move that fires at once */
} RaceFindings;

typedef struct {
    ChainSearchInput input;
    ChainEvaluator evaluator;
    ChainPace pace;
    FutureBag bag;
    int blocks; /* on the field when the search began */

    ChainLayers known, layers[2];
    ChainLayers *parents;
    int depth, futures_done;
    bool finished;
    uint64_t layer_salt;
    ChainSeenEntry seen[SEEN_SLOTS];

    FutureFindings after_known, future;
    RaceFindings race;
    int64_t total_credit[PLACEMENTS_OF_ANY_SHAPE];
    int most_points; /* the most that any chain in the search has scored */
    int64_t nodes;
    /* All other work, counted as the nodes that would take as long. The two stand in for a clock,
     * so that the same position always gives the same move. */
    int64_t other_effort;
} ChainBeam;

void beam_begin(ChainBeam *beam, const ChainSearchInput *input);

/* A node is one placement tried. True once every future has been searched. */
bool beam_think(ChainBeam *beam, int nodes);
Move beam_move(const ChainBeam *beam);

/* Raises the credit of these first moves in the present future. */
HOT void beam_give_credit(ChainBeam *beam, PlacementSet first_moves, int credit)
{
    for (; first_moves; first_moves &= first_moves - 1) {
        int *const best = &beam->future.credit[__builtin_ctz(first_moves)];
        *best = max_int(*best, credit);
    }
}
