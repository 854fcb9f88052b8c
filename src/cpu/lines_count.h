/* Counts where a piece can land on eight low stacks at once. Each stack is one lane of a vector,
 * and each column is a vector of its own, so no value ever has to cross between lanes. */
#pragma once

#include "otoshimono/lines_stack.h"

enum {
    BATCH_STACKS = 8,
    BATCH_MOST_HEIGHT = 13, /* then an upright I on top still has its centre within a lane */
};

/* The upper half of a RowMask for each stack. */
typedef uint16_t BatchRows __attribute__((vector_size(BATCH_STACKS * sizeof(uint16_t))));

/* A lane with every cell filled counts for nothing. */
typedef struct {
    BatchRows columns[BOARD_WIDTH];
} StackBatch;

/* The sum over the stacks of what landings_find gives in light gravity. */
int batch_count_landings(const StackBatch *batch, Tile kind);
