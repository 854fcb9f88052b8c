/* study: finds the ways to reach a chain puzzle's goal under the rules of Tsu, among all the
 * placements that the buttons can reach. It thinks for so many nodes and returns, so the caller may
 * show progress, and cancels by not calling again. docs/solver.md tells how it searches. */
#pragma once

#include "otoshimono/puzzle.h"

enum { SOLVER_MOST_PAIRS = 12, SOLVER_MOST_SOLUTIONS = 100 };

typedef enum {
    SOLVER_READY,
    SOLVER_NO_GOAL, /* or not a chain position */
    SOLVER_NO_MOVES_LEFT,
    SOLVER_TOO_MANY_MOVES,
    SOLVER_NO_MEMORY,
} SolverStatus;

/* A solution ends with the move that reaches the goal, which need not use the last pair. Of two
 * placements of a one-colour pair that fill the same cells, only one is tried. */
typedef struct {
    int length;
    Step moves[SOLVER_MOST_PAIRS];
} Solution;

/* In order of the first move's column and then its facing, then the second move's, and so on. Until
 * the search has ended, a new solution may enter anywhere in the list. */
typedef struct {
    int count;
    Solution items[SOLVER_MOST_SOLUTIONS];
    bool more; /* there are more solutions than `items` holds */
} Solutions;

typedef struct Solver Solver;

/* Recorded placements are ignored, and floating blocks fall first. `so_far` is NULL for a puzzle
 * at its start. Sets `*opened` only when it reports SOLVER_READY. */
SolverStatus solver_open(Solver **opened, const Position *position, const GoalProgress *so_far);
void solver_close(Solver *solver); /* accepts NULL */

/* Plays about so many placements and steps of chains, and says whether the search has ended. 20,000
 * take a millisecond or two. Solutions are found in the same order whatever the size of a slice. */
bool solver_think(Solver *solver, int nodes);
int solver_percent(const Solver *solver); /* never falls, and is 100 only at the end */
const Solutions *solver_solutions(const Solver *solver); /* so far */
