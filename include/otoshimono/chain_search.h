/* cpu: the colour-chain CPU's knowledge, for callers that have a field but no match. */
#pragma once

#include "otoshimono/cpu.h"

enum { POTENTIAL_MOST_BLOCKS = 3, MOST_KNOWN_PAIRS = 1 + PAIR_PREVIEWS };

typedef struct {
    int steps;  /* 0 when so few blocks pop nothing */
    int points; /* by the tournament's table, in either game */
    int x;
    Cell colour;
    int blocks;
} ChainPotential;

/* The longest chain that starts when up to POTENTIAL_MOST_BLOCKS blocks of one colour land in one
 * column, joining a block that is there. Among equals it gives the one that needs fewest, then the
 * one that scores most. Columns that a pair cannot get to are left out. A field that is not still
 * is judged as it will be. */
ChainPotential chain_potential(const Field *field, const PopRules *rules);

/* A search for one great Tsu chain, built undisturbed and then fired. */
typedef struct Builder Builder;

/* The queue has from 1 to MOST_KNOWN_PAIRS pairs, the one in hand first. The field is still, and
 * the pair can enter it. `nodes` is about how long it will be let think. NULL when memory runs out.
 */
Builder *builder_new(const Field *field, const PairColours *queue, int pairs, int nodes);
void builder_free(Builder *builder);

/* Improves the move for about so many nodes more. True when more thought cannot change it. */
bool builder_think(Builder *builder, int nodes);
Move builder_move(const Builder *builder);
