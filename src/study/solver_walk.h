/* The solver's quick search: simulated annealing. It holds one place for each pair but the last,
 * changes one or two at random, and tends to keep the changes that come nearer to the goal. It
 * often finds a solution long before the full search, but can never tell that there are none. */
#pragma once

#include "solver_puzzle.h"

typedef struct {
    SolverPath path;
    SolverNode nodes[SOLVER_MOST_PAIRS]; /* before each pair of the path, and before the last */
    int cost;                            /* how far its best last move is from the goal */
    int tries;
    Random random;
} SolverWalk;

void solver_walk_start(SolverWalk *walk, const SolverPuzzle *puzzle);

/* Walks until it has found a solution, which it reports, or has used up `*nodes`. It may report the
 * same solution many times. The puzzle must have at least two pairs. */
bool solver_walk_search(SolverWalk *walk, const SolverPuzzle *puzzle, int *nodes,
                        SolverPath *solution);
