/* The tetromino network in floating point, for the trainer: Adam's steps, and the weights' file. */
#pragma once

#include "../../src/cpu/lines_eval.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <xmmintrin.h>

enum { OUTPUTS = FEATURE_COUNT }; /* the last row of weights */

typedef struct {
    float weights[OUTPUTS + 1][NEURONS], gradient[OUTPUTS + 1][NEURONS];
    float mean[OUTPUTS + 1][NEURONS], variance[OUTPUTS + 1][NEURONS]; /* of the gradient */
    NeuralNetwork network;                                            /* the weights, rounded */
} Learner;

static inline int16_t *network_row(NeuralNetwork *network, int row)
{
    return row == OUTPUTS ? network->outputs : network->inputs[row];
}

static inline void learner_round(Learner *learner)
{
    for (int row = 0; row <= OUTPUTS; row++) {
        int16_t rounded[NEURONS];
        for (int n = 0; n < NEURONS; n++) {
            const float weight = learner->weights[row][n] * WEIGHT_ONE;
            rounded[n] = (int16_t)(weight + copysignf(0.5F, weight));
        }
        memcpy(network_row(&learner->network, row), rounded, sizeof rounded);
    }
}

static inline void learner_scramble(Learner *learner, Random *random)
{
    for (int row = 0; row <= OUTPUTS; row++)
        for (int n = 0; n < NEURONS; n++)
            learner->weights[row][n] =
                (float)(random_below(random, 2001) - 1000) / (row == OUTPUTS ? 2e3F : 2e4F);
    learner_round(learner);
}

static inline bool learner_load(Learner *learner, const char *path)
{
    FILE *const file = fopen(path, "r");
    if (!file)
        return false;
    bool ok = true;
    for (int row = 0; row <= OUTPUTS; row++)
        for (int n = 0; n < NEURONS; n++) {
            int stored = 0;
            ok = ok && fscanf(file, "%*[^-0-9]%6d", &stored) == 1;
            learner->weights[row][n] = (float)stored / WEIGHT_ONE;
        }
    fclose(file);
    learner_round(learner);
    return ok;
}

static inline bool learner_save(Learner *learner, const char *path)
{
    FILE *const file = fopen(path, "w");
    if (!file)
        return false;
    fputs("/* Written by tests/bench/lines_train.c: a row a feature, then the outputs. */\n{\n",
          file);
    for (int row = 0; row <= OUTPUTS; row++) {
        fputs(row == OUTPUTS ? "},\n" : "", file);
        for (int n = 0; n < NEURONS; n++)
            fprintf(file, "%c%d", n ? ',' : '{', network_row(&learner->network, row)[n]);
        fputs("},\n", file);
    }
    return fclose(file) == 0;
}

/* Adds to the gradient of the squared error. The target is in lines. */
static inline void learner_see(Learner *learner, const ActiveFeatures *features, float target)
{
    float neurons[NEURONS] = {0}, slopes[NEURONS], error = -target;
    for (int i = 0; i < features->count; i++)
#pragma GCC unroll 16
        for (int n = 0; n < NEURONS; n++)
            neurons[n] += learner->weights[features->items[i]][n];
    for (int n = 0; n < NEURONS; n++) {
        slopes[n] = (float)(neurons[n] > 0);
        error += neurons[n] * slopes[n] * learner->weights[OUTPUTS][n];
    }
    for (int n = 0; n < NEURONS; n++) {
        learner->gradient[OUTPUTS][n] += error * neurons[n] * slopes[n];
        slopes[n] *= error * learner->weights[OUTPUTS][n];
    }
    for (int i = 0; i < features->count; i++)
#pragma GCC unroll 16
        for (int n = 0; n < NEURONS; n++)
            learner->gradient[features->items[i]][n] += slopes[n];
}

static inline void learner_step(Learner *learner, float rate)
{
    for (int row = 0; row <= OUTPUTS; row++)
        for (int n = 0; n < NEURONS; n += 4) {
            /* The small constant keeps an unused feature's moments from going subnormal. */
            const __m128 gradient = _mm_loadu_ps(&learner->gradient[row][n]) + 1e-9F;
            __m128 mean = _mm_loadu_ps(&learner->mean[row][n]);
            __m128 variance = _mm_loadu_ps(&learner->variance[row][n]);
            __m128 weight = _mm_loadu_ps(&learner->weights[row][n]);
            mean += 0.1F * (gradient - mean);
            variance += 0.005F * (gradient * gradient - variance);
            weight -= rate * (mean / (_mm_sqrt_ps(variance) + 0.3F) + 0.01F * weight);
            _mm_storeu_ps(&learner->mean[row][n], mean);
            _mm_storeu_ps(&learner->variance[row][n], variance);
            _mm_storeu_ps(&learner->weights[row][n], weight);
        }
    memset(learner->gradient, 0, sizeof learner->gradient);
    learner_round(learner);
}
