/* How long one player takes over each pair and each chain. */
#pragma once

#include "otoshimono/chain_reach.h"
#include "style.h"

/* Zeroed, nothing takes any time. */
typedef struct {
    Millis steering[PLACEMENTS_OF_ANY_SHAPE]; /* from a pair's entry until it locks */
    Millis settling[1 + FIELD_HEIGHT];        /* from then on, if one half falls so many rows */
    Millis usual_pair;                        /* both together, for a player who wastes little */
    Millis step, last_step;                   /* of a chain. After the last, often nothing falls. */
    Millis garbage;                           /* for a fall of it */
} ChainPace;

ChainPace pace_of(const ChainRules *rules, CpuTempo tempo);

static inline Millis pace_of_chain(const ChainPace *pace, int steps)
{
    return (steps - 1) * pace->step + pace->last_step;
}
