/* The chains that a board could make, found by adding a few blocks of one colour to one column. */
#pragma once

#include "otoshimono/chain_reach.h"

enum { MOST_TRIGGERS = FIELD_WIDTH * MOST_COLOURS };

typedef struct {
    Planes after;   /* what the chain leaves */
    Bits last_step; /* the blocks that end it */
    int steps;
} ChainOutcome;

typedef struct {
    const ChainOutcome *outcome; /* shared by the triggers that pop the same blocks */
    Cell colour;
    int x, keys; /* so many blocks go in that column */
} Trigger;

typedef struct {
    Trigger items[MOST_TRIGGERS];
    ChainOutcome outcomes[MOST_TRIGGERS];
    int count;
} Triggers;

/* Finds every way to pop one of the `wanted` blocks with up to three more in a column within reach.
 * Nothing on the board pops yet, `links` are its own, and it has only the first so many colours. */
void planes_triggers(const Planes *board, const PlaneRules *rules, Links links, Bits wanted,
                     int colours, Triggers *triggers);
