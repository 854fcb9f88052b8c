/* A position as the network sees it: a few dozen facts that are true of it, out of about a
 * thousand. Any change here needs the network trained again. */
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
    KNOWN_WAITS = 6, /* pieces before one that can be seen */
    GUESSED_WAITS = 12,
    WAITS = KNOWN_WAITS + GUESSED_WAITS,
};

/* The first of each group. */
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
    FEATURE_SPARE = FEATURE_UPRIGHT_SLOT + 2 * 2 * 2 * GAPS,
    FEATURE_STREAK = FEATURE_SPARE + 1 + PIECE_KINDS,
    FEATURE_T_WAIT = FEATURE_STREAK + 2 * COMBOS,
    FEATURE_I_WAIT = FEATURE_T_WAIT + WAITS,
    FEATURE_UNDER_FIRE = FEATURE_I_WAIT + WAITS,
    FEATURE_COUNT = FEATURE_UNDER_FIRE + 2,
    MOST_FEATURES = 64,
};

/* What lies ahead, which is the same for all positions at one depth of a search. */
typedef struct {
    int t_wait, i_wait; /* below WAITS */
    bool under_fire;    /* garbage is to be expected */
} Outlook;

typedef struct {
    uint16_t items[MOST_FEATURES];
    int count;
} Features;

/* Once `used` pieces of the queue have gone. */
Outlook outlook_of(const Queue *queue, int used, bool under_fire);

void features_find(Features *features, const LinesPosition *position, const Outlook *outlook);
