#include "chain_pace.h"

#include <stdlib.h>

enum { USUAL_KEYS = 2, PAIRS_A_SPLIT = 8, USUAL_DROP_ROWS = FIELD_HEIGHT / 2 };

/* A big's placements are numbered differently, so its count is only a rough one. */
static int keys_for(int placement)
{
    const Move move = placement_move(placement);
    const int turns = move.pair.facing == CHILD_DOWN ? 2 : move.pair.facing != CHILD_UP;
    return abs(move.pair.x - FATAL_X) + turns;
}

ChainPace pace_of(const ChainRules *rules, CpuTempo tempo)
{
    const ChainTiming *const timing = &rules->timing;
    const Millis straight_down =
        tempo.reaction + (rules->hard_drop ? 0 : USUAL_DROP_ROWS * timing->soft_drop);
    ChainPace pace = {.settling = {timing->bounce}};
    for (int placement = 0; placement < PLACEMENTS_OF_ANY_SHAPE; placement++)
        pace.steering[placement] = straight_down + keys_for(placement) * tempo.key;
    for (int rows = 1; rows <= FIELD_HEIGHT; rows++)
        pace.settling[rows] = pace.settling[rows - 1] + timing->floating[rows - 1];
    pace.usual_pair = straight_down + USUAL_KEYS * tempo.key + timing->bounce +
                      timing->floating[0] / PAIRS_A_SPLIT;
    pace.step = timing->marked + (pace.settling[2] + pace.settling[3]) / 2;
    pace.last_step = timing->marked + (timing->after_pop + pace.settling[1]) / 2;
    pace.garbage = timing->wave_row + pace.settling[USUAL_DROP_ROWS];
    return pace;
}
