/* What a chain search is given: the position, what to search for, and how widely. */
#pragma once

#include "chain_eval.h"
#include "chain_outlook.h"
#include "chain_race.h"
#include "otoshimono/chain_search.h"

enum { FULL_CREDIT = 10000 };

/* The garbage on its way. */
typedef struct {
    int blocks;
    int pairs_before; /* how many pairs are placed before it falls, at least 1 */
} GarbageThreat;

/* For a race: a search in which each line of play keeps a clock. Without a rival, it only finds the
 * player's Prospect. */
typedef struct {
    const Racer *racer; /* NULL in any other search */
    /* If there is one, each move is credited with the chance of beating this opponent. */
    const Prospect *rival;
    Millis free_at; /* when the first pair enters */
    Volley held;    /* the part of the threat that waits for a chain to end */
    int all_clear_points;
    int small_chain_width; /* of the beam for lines that made or answered a small attack */
} RaceTerms;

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
    RaceTerms race;

    const ChainEvalParams *params;
    int caution;               /* as in ChainEvaluator */
    int width, depth, futures; /* the depth counts the known pairs */
    int most_effort;           /* it leaves out the futures that would take more. 0 for no limit. */
    uint32_t salt;             /* a different salt gives different futures */
} ChainSearchInput;

/* The part of an input that is the same for anybody who looks at this side: its field, its rules
 * and its pairs. `pair_time` is how long it takes over a pair. */
ChainSearchInput search_input_of(const Play *play, Millis pair_time);
