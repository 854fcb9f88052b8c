/* How promising a still board is: a weighted sum of features, in two parts. The form is cheap. The
 * prospect runs every chain that the board could make, so the search asks for it less often. */
#pragma once

#include "chain_trigger.h"

typedef enum {
    /* The outline */
    WEIGHT_OUTER_HEIGHT,
    WEIGHT_INNER_HEIGHT,
    WEIGHT_LEFT_HEIGHT,
    WEIGHT_FATAL_HEIGHT,
    WEIGHT_SLOPE,
    WEIGHT_SLOPE_SQUARED,
    WEIGHT_WELL,
    WEIGHT_PEAK,
    WEIGHT_OUT_OF_REACH, /* empty cells */
    /* Blocks of one colour */
    WEIGHT_LINK_UP,
    WEIGHT_LINK_RIGHT,
    WEIGHT_TRIPLE,
    WEIGHT_DIAGONAL,
    WEIGHT_ONE_BETWEEN, /* in a column */
    WEIGHT_KNIGHT,      /* a column and two rows apart */
    WEIGHT_LONE_BURIED,
    /* The best chain */
    WEIGHT_STEP,
    WEIGHT_SECOND_KEY,
    WEIGHT_THIRD_KEY,
    WEIGHT_KEY_HEIGHT,
    WEIGHT_KEY_OUTER,
    WEIGHT_KEY_ROOM,   /* neighbouring columns that are no higher */
    WEIGHT_SPARE,      /* blocks that pop beyond those needed */
    WEIGHT_SPARE_LAST, /* those of them in the last step, where they score most */
    WEIGHT_OTHER_WAYS, /* to start one as long */
    WEIGHT_RUNNER_UP,  /* steps of the longest shorter chain */
    /* What that chain leaves */
    WEIGHT_AFTER_LINK_UP,
    WEIGHT_AFTER_LINK_RIGHT,
    WEIGHT_AFTER_TRIPLE,
    WEIGHT_AFTER_DIAGONAL,
    WEIGHT_AFTER_SLOPE,
    WEIGHT_AFTER_UNDER, /* blocks that it never moves, so that they cannot join it later */
    /* The way there */
    WEIGHT_POPPED,
    WEIGHT_SPLIT,
    /* Garbage on the field */
    WEIGHT_GARBAGE,
    WEIGHT_KATA, /* in addition */
    WEIGHT_COUNT
} WeightId;

typedef struct {
    int16_t of[WEIGHT_COUNT];
} Weights;

/* What matters changes as the field fills, so the weights in force lie between two sets. */
typedef struct {
    Weights empty, full;
} ChainEvalParams;

/* One is tuned for the greatest chain of four colours, undisturbed. The other is tuned to last, and
 * to make fair chains, with six colours and waves. */
extern const ChainEvalParams bold_params, careful_params;

typedef struct {
    PlaneRules rules;
    Weights weights;
    int colours;
    int caution; /* the cost of height, for a player whom garbage may hit. 0 for none. */
} Judge;

Weights params_at(const ChainEvalParams *params, int blocks);

int judge_form(const Judge *judge, const Planes *board, Links links);
int judge_prospect(const Judge *judge, const Planes *board, Links links);

/* How near the board is to losing if a little garbage falls, times the judge's caution. */
int judge_danger(const Judge *judge, const Planes *board);
