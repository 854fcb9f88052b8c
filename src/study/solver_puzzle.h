/* A chain puzzle in the form that the solver's two searches share, and one move of it. */
#pragma once

#include "otoshimono/chain_reach.h"
#include "otoshimono/solver.h"

enum { PAIR_FACINGS = 4 };

/* The position before a pair of the queue enters. */
typedef struct {
    FieldPlanes field;
    GoalProgress progress;
    int depth;     /* pairs played */
    int step_miss; /* the least goal_miss of any step of the latest move */
} SolverNode;

typedef struct {
    PairColours colours;
    bool has_garbage;
    uint8_t garbage[FIELD_WIDTH];    /* falls before the pair enters */
    uint8_t to_come[CELL_WHITE + 1]; /* blocks of each colour, in this pair and the later ones */
    int garbage_to_come;             /* before the later pairs */
} SolverPair;

typedef struct {
    SolverNode start;
    SolverPair queue[SOLVER_MOST_PAIRS];
    int pairs;
    PuzzleGoal goal;
    PlaneRules rules;
    unsigned colours, targets; /* bit c for Cell c */
} SolverPuzzle;

/* A placement, as numbered in a PlacementSet, for each pair in turn. */
typedef struct {
    uint8_t moves[SOLVER_MOST_PAIRS];
    int length;
} SolverPath;

/* The position must have from 1 to SOLVER_MOST_PAIRS pairs. */
void solver_puzzle_read(SolverPuzzle *puzzle, const Position *position, const GoalProgress *so_far);

/* Where the next pair can go: nowhere if the game is lost. Of two placements that fill the same
 * cells with the same colours, it gives the first. */
PlacementSet solver_node_moves(const SolverPuzzle *puzzle, const SolverNode *node);

/* Plays the next pair, and says whether that meets the goal. If it does not, the garbage that comes
 * before the pair after it has fallen too. */
bool solver_node_play(const SolverPuzzle *puzzle, SolverNode *node, int move);

/* The work of the latest move, in nodes. A step of a chain takes about as long as a placement. */
static inline int solver_node_work(const SolverNode *node)
{
    return 1 + node->progress.chain;
}

FieldBits solver_node_targets(const SolverPuzzle *puzzle, const SolverNode *node);

/* A hash of all that decides what can still be done from the node. */
uint64_t solver_node_key(const SolverPuzzle *puzzle, const SolverNode *node);
