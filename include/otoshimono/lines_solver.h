/* study: finds a shortest way to a Lines puzzle's goal, with hold, tucks and spins. Like the chain
 * solver, it searches a limited number of nodes in each call. */
#pragma once

#include "otoshimono/solver.h"

enum { LINES_SOLVER_MOST_PIECES = 7 };

typedef struct {
    Piece piece; /* at rest */
    Spin spin;   /* SPIN_FULL when it must be turned into that place */
} LinesPlacement;

typedef struct {
    int length; /* 0 when there is none */
    bool holds_first;
    LinesPlacement moves[LINES_SOLVER_MOST_PIECES];
} LinesSolution;

typedef struct LinesSolver LinesSolver;

/* `game` says where the piece in hand is, and what it may still do. Sets `*opened` only when it
 * reports SOLVER_READY. */
SolverStatus lines_solver_open(LinesSolver **opened, const Position *position,
                               const GoalProgress *so_far, const LinesGame *game);
void lines_solver_close(LinesSolver *solver); /* accepts NULL */

/* Tries so many placements, and says whether the search has ended. 200 take a few ms at most. */
bool lines_solver_think(LinesSolver *solver, int nodes);
const LinesSolution *lines_solver_solution(const LinesSolver *solver);
