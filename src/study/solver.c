/* Two searches take turns, and fill one list. The tree finds every solution and decides when the
 * search has ended. The walk only finds some of the same solutions sooner. */
#include "otoshimono/solver.h"

#include "solver_tree.h"
#include "solver_walk.h"

#include <stdlib.h>
#include <string.h>

enum {
    TURN_NODES = 4096,
    MOST_PAIRS_WITHOUT_WALK = 5, /* with so few, the tree alone is quick */
};

struct Solver {
    SolverPuzzle puzzle;
    SolverTree tree;
    SolverWalk walk;
    bool is_walking;
    int turn_nodes; /* left in this turn */
    Solutions solutions;
};

/* Orders solutions by their moves. None is the beginning of another, so two that agree for the
 * length of the shorter are the same. */
static int compare(const SolverPath *path, const Solution *solution)
{
    for (int i = 0; i < min_int(path->length, solution->length); i++) {
        const int move = PAIR_FACINGS * solution->moves[i].x + solution->moves[i].facing;
        if (path->moves[i] != move)
            return path->moves[i] - move;
    }
    return 0;
}

/* A full list keeps those that come first in order, whichever search found them. */
static void add_solution(Solver *solver, const SolverPath *path)
{
    Solutions *const solutions = &solver->solutions;
    int at = 0;
    while (at < solutions->count && compare(path, &solutions->items[at]) > 0)
        at++;
    if (at < solutions->count && compare(path, &solutions->items[at]) == 0)
        return;
    if (solutions->count == SOLVER_MOST_SOLUTIONS)
        solutions->more = true;
    else
        solutions->count++;
    if (at == SOLVER_MOST_SOLUTIONS)
        return;
    Solution *const solution = &solutions->items[at];
    memmove(solution + 1, solution, (size_t)(solutions->count - 1 - at) * sizeof *solution);
    *solution = (Solution){.length = path->length};
    for (int i = 0; i < path->length; i++)
        solution->moves[i] =
            (Step){STEP_PAIR, .colours = solver->puzzle.queue[i].colours, .placed = true,
                   .x = path->moves[i] / PAIR_FACINGS, .facing = path->moves[i] % PAIR_FACINGS};
}

static bool has_ended(const Solver *solver)
{
    return solver_tree_has_ended(&solver->tree) || solver->tree.solutions > SOLVER_MOST_SOLUTIONS;
}

/* The more pairs there are, the less likely the tree is to finish, so the walk gets a longer turn.
 * Once there is a solution to show, most of the time goes to the tree. */
static int walk_turn_nodes(const Solver *solver)
{
    const int extra_pairs = max_int(solver->puzzle.pairs - MOST_PAIRS_WITHOUT_WALK, 0);
    if (solver->solutions.more)
        return 0;
    return extra_pairs * TURN_NODES / (solver->solutions.count ? 16 : 3);
}

bool solver_think(Solver *solver, int nodes)
{
    while (nodes > 0 && !has_ended(solver)) {
        if (solver->turn_nodes <= 0) {
            solver->is_walking = !solver->is_walking;
            solver->turn_nodes = solver->is_walking ? walk_turn_nodes(solver) : TURN_NODES;
            continue;
        }
        const int given = min_int(nodes, solver->turn_nodes);
        int left = given;
        SolverPath path;
        if (solver->is_walking ? solver_walk_search(&solver->walk, &solver->puzzle, &left, &path)
                               : solver_tree_search(&solver->tree, &solver->puzzle, &left, &path))
            add_solution(solver, &path);
        nodes -= given - left;
        solver->turn_nodes -= given - left;
    }
    return has_ended(solver);
}

int solver_percent(const Solver *solver)
{
    return has_ended(solver) ? 100 : min_int(solver_tree_percent(&solver->tree), 99);
}

SolverStatus solver_open(Solver **opened, const Position *position, const GoalProgress *so_far)
{
    int pairs = 0;
    for (int i = 0; i < position->step_count; i++)
        pairs += position->steps[i].kind == STEP_PAIR;
    if (position->family != FAMILY_CHAINS || position->goal.kind == GOAL_NONE)
        return SOLVER_NO_GOAL;
    if (pairs == 0 || pairs > SOLVER_MOST_PAIRS)
        return pairs ? SOLVER_TOO_MANY_MOVES : SOLVER_NO_MOVES_LEFT;
    Solver *const solver = calloc(1, sizeof *solver);
    if (!solver)
        return SOLVER_NO_MEMORY;
    solver_puzzle_read(&solver->puzzle, position, so_far);
    if (!solver_tree_open(&solver->tree, &solver->puzzle)) {
        free(solver);
        return SOLVER_NO_MEMORY;
    }
    solver_walk_start(&solver->walk, &solver->puzzle);
    solver->turn_nodes = TURN_NODES;
    *opened = solver;
    return SOLVER_READY;
}

void solver_close(Solver *solver)
{
    if (solver)
        solver_tree_close(&solver->tree);
    free(solver);
}

const Solutions *solver_solutions(const Solver *solver)
{
    return &solver->solutions;
}
