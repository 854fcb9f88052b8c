/* The inputs of the neural network. There are about a thousand yes-or-no features, and a few dozen
 * of them are true of any one position. After any change here the network must be trained again. */
#pragma once

#include "lines_position.h"

enum {
    STEPS = 7,       /* from a column to its neighbour: -3 to 3 */
    RISES = 12,      /* of a column above the lowest */
    HEIGHTS = 22,    /* above the floor */
    HOLE_SIDES = 6,  /* what is beside a hole */
    COVERS = 10,     /* cells on top of a hole */
    ROW_COUNTS = 14, /* of rows with some property */
    GAPS = 4,        /* a row lacks 1, 2 or 3 cells, or more */
    WELL_ROWS = 4,   /* looked at, from the lowest column's top */
    COMBOS = 10,     /* clears so far */
    KNOWN_WAITS = 6, /* values for the wait until a piece that is in the queue */
    GUESSED_WAITS = 12,
    PERFECT_ROWS = 4, /* of the usual perfect clear */
    WAITS = KNOWN_WAITS + GUESSED_WAITS,
};

/* The index of the first feature of each group. */
enum {
    FEATURE_SURFACE = 0,
    FEATURE_RISE = FEATURE_SURFACE + (BOARD_WIDTH - 2) * STEPS * STEPS,
    FEATURE_LOWEST = FEATURE_RISE + BOARD_WIDTH * RISES,
    FEATURE_HIGHEST = FEATURE_LOWEST + HEIGHTS,
    FEATURE_MIDDLE = FEATURE_HIGHEST + 2 * HEIGHTS,
    FEATURE_HOLE = FEATURE_MIDDLE + HEIGHTS,
    FEATURE_COVER = FEATURE_HOLE + HOLE_SIDES * HOLE_SIDES * 3 * 2,
    FEATURE_HOLED_ROWS = FEATURE_COVER + 3 * COVERS,
    FEATURE_ROOFED_ROWS = FEATURE_HOLED_ROWS + ROW_COUNTS,
    FEATURE_RAGGED_ROWS = FEATURE_ROOFED_ROWS + ROW_COUNTS,
    FEATURE_WELL_ROW = FEATURE_RAGGED_ROWS + ROW_COUNTS,
    FEATURE_READY_ROWS = FEATURE_WELL_ROW + WELL_ROWS * GAPS * 2,
    FEATURE_FLAT_SLOT = FEATURE_READY_ROWS + ROW_COUNTS,
    FEATURE_UPRIGHT_SLOT = FEATURE_FLAT_SLOT + 2 * 2 * GAPS,
    FEATURE_PERFECT = FEATURE_UPRIGHT_SLOT + 2 * 2 * 2 * GAPS,
    FEATURE_SPARE = FEATURE_PERFECT + PERFECT_ROWS * BOARD_WIDTH / PIECE_CELLS,
    FEATURE_STREAK = FEATURE_SPARE + 1 + PIECE_KINDS,
    FEATURE_T_WAIT = FEATURE_STREAK + 2 * COMBOS,
    FEATURE_I_WAIT = FEATURE_T_WAIT + WAITS,
    FEATURE_UNDER_FIRE = FEATURE_I_WAIT + WAITS,
    FEATURE_COUNT = FEATURE_UNDER_FIRE + 2,
    MOST_FEATURES = 64,
};

/* The facts about the coming pieces and the opponent. They are the same for all positions at one
 * depth of a search. */
typedef struct {
    int t_wait, i_wait; /* pieces until the next T and the next I; less than WAITS */
    bool under_fire;    /* garbage is to be expected */
} FeatureContext;

typedef struct {
    uint16_t items[MOST_FEATURES];
    int count;
} ActiveFeatures;

/* The context after `used` pieces of the queue have been played. */
FeatureContext feature_context(const PieceQueue *queue, int used, bool under_fire);

void features_find(ActiveFeatures *features, const LinesPosition *position,
                   const FeatureContext *context);
