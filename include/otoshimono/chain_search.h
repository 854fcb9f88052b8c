/* cpu: the parts of the colour-chain CPU that work on a bare field, without a match. */
#pragma once

#include "otoshimono/cpu.h"

enum { POTENTIAL_MOST_BLOCKS = 3, MOST_KNOWN_PAIRS = 1 + PAIR_PREVIEWS };

typedef struct {
    int steps;  /* 0 when no such blocks would pop anything */
    int points; /* tournament points, which every chain game attacks with */
    int x;
    Cell colour;
    int blocks;
} ChainPotential;

/* The longest chain that starts when up to POTENTIAL_MOST_BLOCKS blocks of one colour land in one
 * column, joining a block that is there. Among equals it gives the one that needs fewest, then the
 * one that scores most. Columns that a pair cannot get to are left out. A field that is not still
 * is judged as it will be. */
ChainPotential chain_potential(const Field *field, const PopRules *rules);

/* A search that builds one very long Tsu chain, with no opponent, and then fires it. */
typedef struct ChainBuilder ChainBuilder;

/* The queue has from 1 to MOST_KNOWN_PAIRS pairs, the one in hand first. The field must be still,
 * with room for the pair to enter. `nodes` is about how many nodes the caller will allow in all,
 * which sets the width of the beam. NULL when memory runs out. */
ChainBuilder *builder_new(const Field *field, const PairColours *queue, int pairs, int nodes);
void builder_free(ChainBuilder *builder);

/* Searches about `nodes` more nodes. True when the search has finished. */
bool builder_think(ChainBuilder *builder, int nodes);
Move builder_move(const ChainBuilder *builder);
