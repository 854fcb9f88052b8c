/* The solver against a search that prunes nothing and remembers nothing. */
#include "study/solver_tree.h"
#include "study/solver_walk.h"
#include "support/check.h"
#include "support/plain_puzzle.h"
#include "support/positions.h"

#include <string.h>

enum { PUZZLES = 720 };
enum { CHAIN_GOALS = GOAL_GROUP_SIZE - GOAL_CLEAR + 1 };

/* One more than the solver lists, to show whether there are more. */
typedef struct {
    SolverPath items[SOLVER_MOST_SOLUTIONS + 1];
    int count;
} Paths;

static bool is_full(const Paths *paths)
{
    return paths->count == COUNT_OF(paths->items);
}

static bool same_path(const SolverPath *a, const SolverPath *b)
{
    return a->length == b->length && memcmp(a->moves, b->moves, (size_t)a->length) == 0;
}

static bool same_paths(const Paths *a, const Paths *b)
{
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++)
        same = same_path(&a->items[i], &b->items[i]);
    return same;
}

static void search_plainly(const Position *position, const PlainState *state, SolverPath path,
                           Paths *found)
{
    const PlacementSet moves = plain_moves(position, state);
    const PairColours colours = position->steps[state->step].colours;
    path.length++;
    for (int move = 0; move < PLACEMENTS && !is_full(found); move++) {
        const Facing facing = (Facing)(move % PAIR_FACINGS);
        if (!(moves >> move & 1) || (colours.axis == colours.child && facing >= CHILD_DOWN))
            continue;
        path.moves[path.length - 1] = (uint8_t)move;
        PlainState next = *state;
        if (plain_play(position, &next, move / PAIR_FACINGS, facing))
            found->items[found->count++] = path;
        else
            search_plainly(position, &next, path, found);
    }
}

static Paths plain_paths(const Position *position)
{
    Paths found = {0};
    const PlainState start = plain_start(position);
    search_plainly(position, &start, (SolverPath){0}, &found);
    return found;
}

static Paths tree_paths(const SolverPuzzle *puzzle)
{
    Paths found = {0};
    SolverTree tree;
    CHECK(solver_tree_open(&tree, puzzle));
    int nodes = INT32_MAX;
    while (!is_full(&found) && solver_tree_search(&tree, puzzle, &nodes, &found.items[found.count]))
        found.count++;
    solver_tree_close(&tree);
    return found;
}

static void check_solver_lists(const Position *position, const Paths *expected)
{
    Solver *solver = NULL;
    CHECK_EQUAL(solver_open(&solver, position, NULL), SOLVER_READY);
    while (!solver_think(solver, 777)) {
    }
    const Solutions listed = *solver_solutions(solver);
    solver_close(solver);
    CHECK_EQUAL(listed.count, min_int(expected->count, SOLVER_MOST_SOLUTIONS));
    CHECK_EQUAL(listed.more, is_full(expected));
    for (int i = 0; i < listed.count; i++) {
        const Solution *const solution = &listed.items[i];
        CHECK_EQUAL(solution->length, expected->items[i].length);
        for (int n = 0; n < solution->length; n++)
            CHECK_EQUAL(PAIR_FACINGS * solution->moves[n].x + solution->moves[n].facing,
                        expected->items[i].moves[n]);
    }
}

/* Raises the blocks on garbage, until some columns are out of reach or lose a block off the top. */
static void raise_field(Field *field, Random *random)
{
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int height =
            x == FATAL_X ? 8 + random_below(random, 4) : 10 + random_below(random, 4);
        const int rows = height - field_height(field, x);
        for (int y = height - 1; y >= 0; y--)
            field->cells[y][x] = y >= rows ? field->cells[y - rows][x] : CELL_JAMA;
    }
}

static void add_garbage_step(Position *position, Random *random)
{
    Step *const step = &position->steps[random_below(random, position->step_count)];
    memmove(step + 1, step,
            (size_t)(position->steps + position->step_count++ - step) * sizeof *step);
    *step = (Step){.kind = STEP_GARBAGE};
    for (int x = 0; x < FIELD_WIDTH; x++)
        step->garbage[x] = (uint8_t)random_below(random, 2);
}

/* Few blocks, so that the bounds are often tight. A high field has fewer moves, and more pairs. */
static void random_puzzle(Position *position, Random *random, GoalKind kind)
{
    const bool is_sparse = kind == GOAL_CLEAR || kind == GOAL_CHAIN_AND_CLEAR;
    const bool is_high = random_below(random, 3) == 0;
    const int pairs =
        random_below(random, is_high ? 2 : 12) == 0 ? 3 : 1 + (random_below(random, 6) > 0);
    random_chain_position(position, random, is_sparse ? 2 : 2 + random_below(random, 3),
                          2 + random_below(random, 2),
                          random_below(random, 2) ? CELL_KATA : CELL_EMPTY, pairs);
    if (is_high)
        raise_field(&position->field, random);
    if (random_below(random, 3) == 0)
        add_garbage_step(position, random);
    position->goal = random_chain_goal(random, kind);
    if (position->goal.target >= TARGET_BLUE && position->goal.target <= TARGET_PURPLE)
        position->goal.target = (GoalTarget)position->steps[position->step_count - 1].colours.axis;
}

/* The bounds matter most at the highest number that can be met, so this asks for it. Should the
 * solver miss that one, the comparison at the next number finds it out. */
static void raise_goal(Position *position)
{
    enum { BEYOND_ANY = 24 };
    SolverPuzzle puzzle;
    solver_puzzle_read(&puzzle, position, NULL);
    puzzle.goal.number = position->goal.kind == GOAL_CLEAR ? 0 : BEYOND_ANY;
    while (puzzle.goal.number > 0 && tree_paths(&puzzle).count == 0)
        puzzle.goal.number--;
    position->goal.number = puzzle.goal.number;
}

/* Makes the bounds unsound by the least amount: they overlook one block of the last pair. */
static SolverPuzzle miscounted(SolverPuzzle puzzle)
{
    for (int i = 0; i < puzzle.pairs; i++)
        puzzle.queue[i].to_come[puzzle.queue[puzzle.pairs - 1].colours.axis]--;
    return puzzle;
}

static int check_walk(const SolverPuzzle *puzzle, const Paths *all)
{
    if (puzzle->pairs < 2)
        return 0;
    SolverWalk walk;
    solver_walk_start(&walk, puzzle);
    SolverPath path;
    int found = 0;
    for (int nodes = 300; !is_full(all) && solver_walk_search(&walk, puzzle, &nodes, &path);) {
        int i = 0;
        while (i < all->count && !same_path(&path, &all->items[i]))
            i++;
        CHECK(i < all->count);
        found = 1;
    }
    return found;
}

TEST(solver_pruning_loses_no_solution)
{
    Random random = random_start(16, STREAM_PIECES);
    int noticed[CHAIN_GOALS] = {0}, walked = 0;
    for (int i = 0; i < PUZZLES; i++) {
        Position position;
        random_puzzle(&position, &random, (GoalKind)(GOAL_CLEAR + i % CHAIN_GOALS));
        raise_goal(&position);
        const Paths all = plain_paths(&position);
        check_solver_lists(&position, &all);

        SolverPuzzle puzzle;
        solver_puzzle_read(&puzzle, &position, NULL);
        walked += check_walk(&puzzle, &all);
        puzzle = miscounted(puzzle);
        const Paths unsound = tree_paths(&puzzle);
        noticed[i % CHAIN_GOALS] += !same_paths(&all, &unsound);

        if (position.goal.kind == GOAL_CLEAR)
            continue;
        position.goal.number++;
        const Paths beyond = plain_paths(&position);
        check_solver_lists(&position, &beyond);
        position.goal.number = 0;
        const Paths at_zero = plain_paths(&position);
        check_solver_lists(&position, &at_zero);
    }
    for (int kind = 0; kind < CHAIN_GOALS; kind++)
        if (noticed[kind] < 3)
            FAIL("an unsound bound for goal %d shows in %d puzzles", GOAL_CLEAR + kind,
                 noticed[kind]);
    CHECK(walked > PUZZLES / 3);
}

static uint64_t key_of(GoalKind kind, SolverNode node)
{
    return solver_node_key(&(SolverPuzzle){.goal.kind = kind}, &node);
}

/* Random puzzles seldom reach one field in two ways that differ in these. */
TEST(solver_remembers_more_than_the_field)
{
    const SolverNode start = {0};
    CHECK(key_of(GOAL_CHAIN, start) != key_of(GOAL_CHAIN, (SolverNode){.depth = 2}));
    CHECK(key_of(GOAL_BLOCKS, start) != key_of(GOAL_BLOCKS, (SolverNode){.progress.removed = 4}));
    CHECK(key_of(GOAL_COLOURS, start) != key_of(GOAL_COLOURS, (SolverNode){.progress.colours = 2}));
}

/* With six pairs the walk adds solutions out of order, and many of them twice. */
TEST(solver_lists_the_same_solutions_with_the_walk_as_without)
{
    Random random = random_start(17, STREAM_PIECES);
    int few = 0, many = 0;
    for (int i = 0; i < 12; i++) {
        Position position;
        random_chain_position(&position, &random, 2, 2, CELL_EMPTY, 6);
        for (int n = 0; n < position.step_count; n++)
            position.steps[n].colours.child = position.steps[n].colours.axis;
        position.goal = (PuzzleGoal){GOAL_CHAIN, .number = 3 + i % 2};
        SolverPuzzle puzzle;
        solver_puzzle_read(&puzzle, &position, NULL);
        const Paths all = tree_paths(&puzzle);
        check_solver_lists(&position, &all);
        few += all.count > 0 && !is_full(&all);
        many += is_full(&all);
    }
    CHECK(few > 0 && many > 0);
}
