/* What a position is worth, in LINE_VALUEs. There are two ways to judge: a small neural network
 * that has learnt how much attack lies ahead, and a rule of thumb that only likes a tidy stack. */
#pragma once

#include "lines_features.h"

enum {
    NEURONS = 32,
    WEIGHT_ONE = 256,
    PATIENCE = 1009, /* in LINE_VALUEs: what a line is worth when it comes one piece later */
};

/* One hidden layer of rectified neurons. */
typedef struct {
    _Alignas(16) int16_t inputs[FEATURE_COUNT][NEURONS];
    int16_t outputs[NEURONS];
} Network;

/* What each fault of a stack costs. */
typedef struct {
    int cell;   /* under the surface, filled or not */
    int step;   /* between neighbouring columns */
    int hole;   /* each run of covered empty cells */
    int cover;  /* each cell on top of a column's highest hole */
    int danger; /* times the square of the height beyond half way */
} Tidiness;

extern const Network lines_network; /* written by tests/bench/lines_train.c */

int network_value(const Network *network, const LinesPosition *position, const Outlook *outlook);
int tidiness_value(const Tidiness *tidiness, const LinesPosition *position);
