#include "solver_walk.h"

#include "goal.h"
#include "solver_prune.h"

#include <string.h>

/* Costs, and the heat, are in hundredths of a step of a chain. */
enum {
    STEP_COST = 100,
    BLOCK_COST = 25,
    LEFTOVER_COST = 10, /* a block that a chain should have cleared */
    JOIN_WORTH = 3,     /* for each two blocks of a colour that are left touching */
    NO_PATH = INT32_MAX / 2,
    HOTTEST = 38,
    COLDEST = 15,
    ROUND_TRIES = 50000,
};

/* How far the move that led to the node was from meeting the goal. */
static int cost_of(const SolverPuzzle *puzzle, const SolverNode *node)
{
    const PuzzleGoal *const goal = &puzzle->goal;
    const GoalProgress *const progress = &node->progress;
    const Joins joins = planes_joins(&node->field, &puzzle->rules);
    const int join_bonus = JOIN_WORTH * (bits_count(joins.up) + bits_count(joins.right));
    switch (goal->kind) {
    case GOAL_CLEAR:
        return BLOCK_COST * bits_count(solver_node_targets(puzzle, node)) - join_bonus;
    case GOAL_COLOURS:
        return STEP_COST * goal_miss(goal, __builtin_popcount(progress->colours)) - join_bonus;
    case GOAL_BLOCKS:
        return BLOCK_COST * goal_miss(goal, progress->removed) - join_bonus;
    case GOAL_CHAIN:
        return STEP_COST * goal_miss(goal, progress->chain) - join_bonus;
    case GOAL_CHAIN_AND_CLEAR:
        return STEP_COST * goal_miss(goal, progress->chain) +
               LEFTOVER_COST * bits_count(solver_node_targets(puzzle, node)) - join_bonus;
    case GOAL_BLOCKS_AT_ONCE:
    case GOAL_GROUP_SIZE:
        return BLOCK_COST * node->step_miss - join_bonus;
    default:
        return STEP_COST * node->step_miss - join_bonus;
    }
}

/* The placement that fills the same cells with the two blocks exchanged. */
static uint8_t turned_over(int move)
{
    static const int8_t change[PAIR_FACINGS] = {[CHILD_UP] = 2,
                                                [CHILD_RIGHT] = PAIR_FACINGS + 2,
                                                [CHILD_DOWN] = -2,
                                                [CHILD_LEFT] = -PAIR_FACINGS - 2};
    return (uint8_t)(move + change[move % PAIR_FACINGS]);
}

/* Any placement but the two whose child would be in a wall. */
static uint8_t random_move(Random *random)
{
    int move;
    do
        move = random_below(random, PLACEMENTS);
    while (move == CHILD_LEFT || move == PLACEMENTS - PAIR_FACINGS + CHILD_RIGHT);
    return (uint8_t)move;
}

/* One time in five it exchanges the places of two pairs, and one time in five it moves two.
 * Otherwise it moves one. Returns the first pair that it changed. */
static int change_path(SolverPath *path, Random *random)
{
    const int a = random_below(random, path->length), b = random_below(random, path->length);
    const int kind = random_below(random, 5);
    uint8_t *const moves = path->moves;
    if (kind == 0 && a != b) {
        const uint8_t at_a = moves[a], at_b = moves[b];
        moves[a] = random_below(random, 2) ? at_b : turned_over(at_b);
        moves[b] = random_below(random, 2) ? at_a : turned_over(at_a);
        return min_int(a, b);
    }
    moves[a] = random_move(random);
    if (kind > 1)
        return a;
    moves[b] = random_move(random);
    return min_int(a, b);
}

/* A changed path, while it is being played. */
typedef struct {
    SolverPath path;
    SolverNode nodes[SOLVER_MOST_PAIRS];
    int cost, work;
    bool solves; /* the path is then the whole solution */
} WalkTrial;

static bool play_move(WalkTrial *trial, const SolverPuzzle *puzzle, SolverNode *node, int move)
{
    trial->path.moves[node->depth] = (uint8_t)move;
    trial->solves = solver_node_play(puzzle, node, move);
    trial->work += solver_node_work(node);
    if (trial->solves)
        trial->path.length = node->depth;
    return trial->solves;
}

static void play_last_pair(WalkTrial *trial, const SolverPuzzle *puzzle)
{
    const SolverNode *const before = &trial->nodes[puzzle->pairs - 1];
    SolverNode node = *before; /* as if the last pair popped nothing */
    node.progress.chain = 0;
    node.step_miss = puzzle->goal.number;
    trial->cost = cost_of(puzzle, &node);
    for (PlacementSet moves = solver_finishing_moves(puzzle, before); moves; moves &= moves - 1) {
        node = *before;
        if (play_move(trial, puzzle, &node, __builtin_ctz(moves)))
            return;
        trial->cost = min_int(trial->cost, cost_of(puzzle, &node));
    }
}

/* Leaves the cost at NO_PATH if a pair cannot reach its place, or a pop wastes needed blocks. */
static void play_from(WalkTrial *trial, const SolverPuzzle *puzzle, int first)
{
    for (int i = first; i < puzzle->pairs - 1; i++) {
        SolverNode *const node = &trial->nodes[i + 1];
        *node = trial->nodes[i];
        const PlacementSet moves = solver_node_moves(puzzle, node);
        const int wanted = trial->path.moves[i];
        const int move = moves >> wanted & 1 ? wanted : turned_over(wanted);
        if (!(moves >> move & 1) || play_move(trial, puzzle, node, move) ||
            (node->progress.chain && solver_is_hopeless(puzzle, node)))
            return;
    }
    play_last_pair(trial, puzzle);
}

/* How much worse a changed path may be and still be kept. It is random: with a heat of 20, it is 20
 * or more half of the time, and 40 or more a quarter of the time. The heat falls through each round
 * of tries and then starts again, since no one heat suits every puzzle. */
static int tolerance(SolverWalk *walk)
{
    const int heat = HOTTEST - (HOTTEST - COLDEST) * walk->tries / ROUND_TRIES;
    return heat * __builtin_ctz(random_next(&walk->random) | 1U << 31) +
           random_below(&walk->random, heat);
}

void solver_walk_start(SolverWalk *walk, const SolverPuzzle *puzzle)
{
    *walk = (SolverWalk){.path.length = puzzle->pairs - 1,
                         .cost = NO_PATH,
                         .random = random_start(0, STREAM_PIECES)};
    walk->nodes[0] = puzzle->start;
}

bool solver_walk_search(SolverWalk *walk, const SolverPuzzle *puzzle, int *nodes,
                        SolverPath *solution)
{
    while (*nodes > 0) {
        WalkTrial trial;
        trial.path = walk->path;
        trial.cost = NO_PATH;
        trial.work = 1;
        trial.solves = false;
        int first = 0;
        if (walk->cost == NO_PATH)
            for (int i = 0; i < trial.path.length; i++)
                trial.path.moves[i] = random_move(&walk->random);
        else
            first = change_path(&trial.path, &walk->random);
        trial.nodes[first] = walk->nodes[first];
        play_from(&trial, puzzle, first);
        *nodes -= trial.work;
        if (trial.solves) {
            *solution = trial.path;
            return true;
        }
        if (trial.cost != NO_PATH && trial.cost <= walk->cost + tolerance(walk)) {
            walk->path = trial.path;
            walk->cost = trial.cost;
            memcpy(&walk->nodes[first], &trial.nodes[first],
                   (size_t)(puzzle->pairs - first) * sizeof *walk->nodes);
        }
        walk->tries = (walk->tries + 1) % ROUND_TRIES;
    }
    return false;
}
