/* Scores a still board by a weighted sum of features, in two parts. eval_shape looks only at how
 * the blocks lie, and is cheap. eval_best_chain runs every chain that the board could make, so the
 * search calls it less often. */
#pragma once

#include "chain_trigger.h"

enum { WAIT_UNIT_MS = 128 };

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
    WEIGHT_OUT_OF_REACH, /* each empty cell that no pair can reach */
    /* Blocks of one colour */
    WEIGHT_JOIN_UP,
    WEIGHT_JOIN_RIGHT,
    WEIGHT_TRIPLE,
    WEIGHT_DIAGONAL,
    WEIGHT_ONE_BETWEEN, /* two in a column, with one cell between them */
    WEIGHT_KNIGHT,      /* a column and two rows apart */
    WEIGHT_LONE_BURIED,
    /* The best chain. Its key blocks are the one to three that must be added to start it. */
    WEIGHT_STEP,
    WEIGHT_SECOND_KEY,
    WEIGHT_THIRD_KEY,
    WEIGHT_KEY_HEIGHT,
    WEIGHT_KEY_OUTER,
    WEIGHT_KEY_ROOM,   /* neighbouring columns that are no higher */
    WEIGHT_SPARE,      /* blocks that pop beyond those needed */
    WEIGHT_SPARE_LAST, /* those of them in the last step, where they score most */
    WEIGHT_OTHER_WAYS, /* another trigger starts a chain of the same length */
    WEIGHT_RUNNER_UP,  /* steps of the longest shorter chain */
    /* What that chain leaves */
    WEIGHT_AFTER_JOIN_UP,
    WEIGHT_AFTER_JOIN_RIGHT,
    WEIGHT_AFTER_TRIPLE,
    WEIGHT_AFTER_DIAGONAL,
    WEIGHT_AFTER_SLOPE,
    WEIGHT_AFTER_UNDER, /* blocks under the chain, which never move and so cannot extend it */
    /* The moves that led to the board */
    WEIGHT_POPPED,
    WEIGHT_SPLIT,
    /* Garbage on the field */
    WEIGHT_GARBAGE,
    WEIGHT_KATA, /* added to WEIGHT_GARBAGE for each KATA */
    /* In a race */
    WEIGHT_WAIT, /* each WAIT_UNIT_MS that the moves took */
    WEIGHT_COUNT
} WeightId;

typedef struct {
    int16_t of[WEIGHT_COUNT];
} ChainWeights;

/* What matters changes as the field fills, so params_at interpolates between the weights for an
 * empty field and those for a full one. */
typedef struct {
    ChainWeights empty, full;
} ChainEvalParams;

/* The first three are for four colours. bold_params makes long chains. grand_params does so without
 * building towers, and swift_params also against the clock and through a little garbage.
 * careful_params is tuned to survive, and to make fair chains, with six colours and waves. */
extern const ChainEvalParams bold_params, grand_params, swift_params, careful_params;

typedef struct {
    PlaneRules rules;
    FieldBits fatal_columns;
    ChainWeights weights;
    int colours;
    int caution; /* the cost of height, for a player whom garbage may hit. 0 for none. */
} ChainEvaluator;

ChainWeights params_at(const ChainEvalParams *params, int blocks);

int eval_shape(const ChainEvaluator *evaluator, const FieldPlanes *board, Joins joins);
int eval_best_chain(const ChainEvaluator *evaluator, const FieldPlanes *board, Joins joins);

/* The penalty for tall columns near the entry, where a little garbage would lose the game. It is
 * scaled by `caution`. */
int eval_danger(const ChainEvaluator *evaluator, const FieldPlanes *board);
