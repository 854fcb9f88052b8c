/* The solver's full search: depth first, in the order of the placements' numbers, with its stack
 * kept here so that it can pause. */
#pragma once

#include "solver_puzzle.h"

typedef struct {
    SolverNode node;
    uint64_t key;
    int move;
    bool solves;
} TreeBranch;

/* The moves from one position. */
typedef struct {
    TreeBranch branches[PLACEMENTS];
    int count, begun;
    int solutions_before;
} TreeFrame;

typedef struct {
    TreeFrame frames[SOLVER_MOST_PAIRS];
    int depth; /* -1 once the search has ended */
    int solutions;
    /* The keys of positions that have no solution. A newer key takes an older one's slot. */
    uint64_t *dead_ends;
    int dead_end_bits;
} SolverTree;

bool solver_tree_open(SolverTree *tree, const SolverPuzzle *puzzle); /* false without memory */
void solver_tree_close(SolverTree *tree);

/* Searches until it has found a solution, which it reports, or has used up `*nodes`, or ends. */
bool solver_tree_search(SolverTree *tree, const SolverPuzzle *puzzle, int *nodes,
                        SolverPath *solution);

static inline bool solver_tree_has_ended(const SolverTree *tree)
{
    return tree->depth < 0;
}

/* The share of the tree that is behind the search, if all branches of a position were equal. */
int solver_tree_percent(const SolverTree *tree);
