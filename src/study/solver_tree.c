#include "solver_tree.h"

#include "solver_prune.h"

#include <stdlib.h>

enum { MOST_DEAD_END_BITS = 19, DEAD_END_BITS_PER_PAIR = 3 };

/* Positions with one pair left far outnumber the others, and save the least work when they are met
 * again. They are kept to one half of the table, so that they push no others out. */
static uint64_t *dead_end_slot(const SolverTree *tree, const SolverPuzzle *puzzle,
                               const TreeBranch *branch)
{
    const bool is_last = branch->node.depth + 1 == puzzle->pairs;
    const uint64_t half = (uint64_t)is_last << (tree->dead_end_bits - 1);
    return &tree->dead_ends[half | branch->key >> (65 - tree->dead_end_bits)];
}

/* Plays every move from the node into a new frame, and returns how many nodes that took. */
static int push_frame(SolverTree *tree, const SolverPuzzle *puzzle, const SolverNode *node)
{
    TreeFrame *const frame = &tree->frames[++tree->depth];
    frame->count = frame->begun = 0;
    frame->solutions_before = tree->solutions;
    const bool is_last = node->depth + 1 == puzzle->pairs;
    PlacementSet moves =
        is_last ? solver_finishing_moves(puzzle, node) : solver_node_moves(puzzle, node);
    if (!moves || solver_is_hopeless(puzzle, node))
        return 1;
    int nodes = 1;
    for (; moves; moves &= moves - 1) {
        TreeBranch *const branch = &frame->branches[frame->count];
        branch->node = *node;
        branch->move = __builtin_ctz(moves);
        branch->solves = solver_node_play(puzzle, &branch->node, branch->move);
        nodes += solver_node_work(&branch->node);
        frame->count += branch->solves || !is_last;
        if (is_last)
            continue;
        branch->key = solver_node_key(puzzle, &branch->node);
        __builtin_prefetch(dead_end_slot(tree, puzzle, branch));
    }
    return nodes;
}

static void pop_frame(SolverTree *tree, const SolverPuzzle *puzzle)
{
    const bool is_dead_end = tree->frames[tree->depth--].solutions_before == tree->solutions;
    if (!is_dead_end || tree->depth < 0)
        return;
    const TreeFrame *const parent = &tree->frames[tree->depth];
    const TreeBranch *const branch = &parent->branches[parent->begun - 1];
    *dead_end_slot(tree, puzzle, branch) = branch->key;
}

static SolverPath current_path(const SolverTree *tree)
{
    SolverPath path = {.length = tree->depth + 1};
    for (int i = 0; i < path.length; i++)
        path.moves[i] = (uint8_t)tree->frames[i].branches[tree->frames[i].begun - 1].move;
    return path;
}

bool solver_tree_open(SolverTree *tree, const SolverPuzzle *puzzle)
{
    tree->dead_end_bits = min_int(DEAD_END_BITS_PER_PAIR * puzzle->pairs + 1, MOST_DEAD_END_BITS);
    tree->dead_ends = calloc((size_t)1 << tree->dead_end_bits, sizeof *tree->dead_ends);
    if (!tree->dead_ends)
        return false;
    tree->depth = -1;
    tree->solutions = 0;
    push_frame(tree, puzzle, &puzzle->start);
    return true;
}

void solver_tree_close(SolverTree *tree)
{
    free(tree->dead_ends);
}

bool solver_tree_search(SolverTree *tree, const SolverPuzzle *puzzle, int *nodes,
                        SolverPath *solution)
{
    while (!solver_tree_has_ended(tree) && *nodes > 0) {
        TreeFrame *const frame = &tree->frames[tree->depth];
        if (frame->begun == frame->count) {
            pop_frame(tree, puzzle);
            continue;
        }
        const TreeBranch *const branch = &frame->branches[frame->begun++];
        if (branch->solves) {
            tree->solutions++;
            *solution = current_path(tree);
            return true;
        }
        if (*dead_end_slot(tree, puzzle, branch) != branch->key)
            *nodes -= push_frame(tree, puzzle, &branch->node);
    }
    return false;
}

int solver_tree_percent(const SolverTree *tree)
{
    /* A position has at most 22 moves, and 100 times 22 to the 12th power fits in 64 bits. */
    int64_t done = 0, whole = 1;
    for (int i = 0; i <= tree->depth && tree->frames[i].count; i++) {
        const TreeFrame *const frame = &tree->frames[i];
        done = done * frame->count + frame->begun - (i < tree->depth);
        whole *= frame->count;
    }
    return (int)(100 * done / whole);
}
