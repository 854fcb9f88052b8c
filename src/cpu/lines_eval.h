/* Scores a position, in units where LINE_VALUE is one line of attack. There are two ways: a small
 * neural network that has learnt how much attack lies ahead, and a heuristic that only prefers a
 * tidy stack. */
#pragma once

#include "lines_features.h"

enum {
    NEURONS = 32,
    WEIGHT_ONE = 256,
    /* A line that is sent one piece later is worth DISCOUNT / LINE_VALUE as much. */
    DISCOUNT = 1009,
    /* The network estimates only what lies ahead beyond so much for each piece. */
    USUAL_ATTACK = LINE_VALUE * 9 / 10,
};

/* One hidden layer of rectified neurons. */
typedef struct {
    _Alignas(16) int16_t inputs[FEATURE_COUNT][NEURONS];
    int16_t outputs[NEURONS];
} NeuralNetwork;

/* What each fault of a stack costs. */
typedef struct {
    int cell;   /* under the surface, filled or not */
    int step;   /* between neighbouring columns */
    int hole;   /* each run of covered empty cells */
    int cover;  /* each cell on top of a column's highest hole */
    int danger; /* times the square of the height beyond half way */
} StackPenalties;

extern const NeuralNetwork lines_network; /* written by tests/bench/lines_train.c */

int network_value(const NeuralNetwork *network, const LinesPosition *position,
                  const FeatureContext *context);
int heuristic_value(const StackPenalties *penalties, const LinesPosition *position);
