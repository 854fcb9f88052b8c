/* base: seeded random numbers, the same on every machine. Replays depend on these exact
 * sequences. */
#pragma once

#include "otoshimono/common.h"

typedef struct {
    uint64_t state;
} Random;

/* One seed gives unrelated streams, so that garbage or decoration never changes the pieces. */
typedef enum { STREAM_PIECES, STREAM_GARBAGE, STREAM_DECORATION, STREAM_SEED_CHAINS } RandomStream;

Random random_start(uint32_t seed, RandomStream stream);
uint32_t random_next(Random *random);

/* From 0 to limit - 1. The limit is positive. */
int random_below(Random *random, int limit);

void random_shuffle(Random *random, uint8_t *items, int count);
