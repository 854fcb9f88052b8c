/* The chains that a board could make. A trigger is one way to start a chain: dropping one to three
 * blocks of one colour, called its key blocks, into one column. */
#pragma once

#include "otoshimono/chain_reach.h"

enum { MOST_TRIGGERS = FIELD_WIDTH * MOST_COLOURS };

typedef struct {
    FieldPlanes after;   /* what the chain leaves */
    FieldBits last_step; /* the blocks that end it */
    int steps;
} ChainOutcome;

typedef struct {
    const ChainOutcome *outcome; /* shared by the triggers that pop the same blocks */
    Cell colour;
    int x, key_blocks; /* the column, and how many blocks are dropped into it */
} Trigger;

typedef struct {
    Trigger items[MOST_TRIGGERS];
    ChainOutcome outcomes[MOST_TRIGGERS];
    int count;
} Triggers;

/* Finds every trigger that pops one of the `wanted` blocks from a column within reach. Nothing on
 * the board may be ready to pop, `joins` must be the board's, and the board may use only the first
 * `colours` colours. */
void planes_triggers(const FieldPlanes *board, const PlaneRules *rules, Joins joins,
                     FieldBits wanted, int colours, Triggers *triggers);
