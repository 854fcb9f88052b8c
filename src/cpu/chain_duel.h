/* The chain CPU against one opponent. It makes two searches for each move. A narrow one plays the
 * opponent's field, to read what that can fire and by when. A wide one then plays its own field
 * for the best chance of winning against that. */
#pragma once

#include "chain_beam.h"

typedef struct {
    ChainBeam beam, reading;
    ChainSearchInput own;
    Racer own_racer, rival_racer;
    Prospect rival;
    bool is_reading;
} ChainDuel;

/* Whether the side has just one opponent left, with the same kind of garbage, and neither of them
 * is in fever time or about to be. */
bool duel_is_on(const Match *match, int side);

/* `input` is what the side would search with otherwise. Its width and futures set the scale. */
void duel_begin(ChainDuel *duel, const ChainSearchInput *input, const Match *match, int side,
                CpuTempo tempo);

/* Searches for the input's goal instead, and reads nobody. */
void duel_begin_alone(ChainDuel *duel, const ChainSearchInput *input);

/* As beam_think. The best move so far is always that of `beam`. */
bool duel_think(ChainDuel *duel, int nodes);
