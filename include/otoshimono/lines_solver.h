/* study: finds the ways to a Lines puzzle's goal, the shortest first, with hold, tucks and spins.
 * Like the chain solver, it searches a limited number of nodes in each call. */
#pragma once

#include "otoshimono/solver.h"

enum { LINES_SOLVER_MOST_PIECES = 7 };

typedef struct {
    Piece piece; /* at rest */
    Spin spin;   /* SPIN_FULL when it must be turned into that place */
} LinesPlacement;

typedef struct {
    int length;
    LinesPlacement moves[LINES_SOLVER_MOST_PIECES];
} LinesSolution;

/* Two that put the same pieces in the same places, in another order, count as one. */
typedef struct {
    int count;
    LinesSolution items[SOLVER_MOST_SOLUTIONS];
    bool more;
} LinesSolutions;

typedef struct LinesSolver LinesSolver;

/* `game` says where the piece in hand is, and what it may still do. Sets `*opened` only when it
 * reports SOLVER_READY. */
SolverStatus lines_solver_open(LinesSolver **opened, const Position *position,
                               const GoalProgress *so_far, const LinesGame *game);
void lines_solver_close(LinesSolver *solver); /* accepts NULL */

/* Tries so many placements, and says whether the search has ended. 200 take a few ms at most. */
bool lines_solver_think(LinesSolver *solver, int nodes);
int lines_solver_percent(const LinesSolver *solver);
const LinesSolutions *lines_solver_solutions(const LinesSolver *solver); /* so far */
