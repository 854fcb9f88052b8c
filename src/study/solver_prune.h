/* What the solver need not try. Both functions may let a useless move through, but must never hold
 * back one that leads to a solution. */
#pragma once

#include "solver_puzzle.h"

/* Whether the blocks on the field and in the queue are too few, or too far apart, for the goal. */
bool solver_is_hopeless(const SolverPuzzle *puzzle, const SolverNode *node);

/* The placements of the next pair that could meet the goal at once. */
PlacementSet solver_finishing_moves(const SolverPuzzle *puzzle, const SolverNode *node);
