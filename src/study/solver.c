/* A depth-first search on bit planes, with its stack kept in the Solver so that it can pause. */
#include "otoshimono/solver.h"

#include "goal.h"
#include "otoshimono/chain_reach.h"

#include <stdlib.h>

enum { SIDES = 4, GROUP = 4 };

/* The position before one pair of the queue. */
typedef struct {
    Planes field;
    Tally tally;
    PlacementSet moves, untried;
    int move; /* the one being tried */
} SolverFrame;

typedef struct {
    PairColours colours;
    uint8_t garbage[FIELD_WIDTH]; /* falls before the pair enters */
    int to_come[CELL_WHITE + 1];  /* blocks of each colour, in this pair and the later ones */
} Deal;

struct Solver {
    SolverFrame levels[SOLVER_MOST_PAIRS + 1];
    Deal deals[SOLVER_MOST_PAIRS + 1];
    int pairs;
    int depth; /* -1 once the search has ended */
    PuzzleGoal goal;
    PlaneRules rules;
    unsigned colours, targets; /* bit c for Cell c */
    Solutions solutions;
};

/* Child down repeats child up, and child left repeats child right of the column before. */
static PlacementSet without_repeats(PlacementSet moves)
{
    const PlacementSet ups = moves & EVERY_COLUMN << CHILD_UP,
                       rights = moves & EVERY_COLUMN << CHILD_RIGHT;
    return moves & ~(ups << CHILD_DOWN | rights << (SIDES + CHILD_LEFT - CHILD_RIGHT));
}

/* Counts the blocks that are left. It may answer false for a lost cause, never true for a live. */
static bool is_hopeless(const Solver *solver, const SolverFrame *level, const Deal *deal)
{
    const PuzzleGoal *const goal = &solver->goal;
    int groups = 0, colours = 0;
    for (unsigned left = solver->colours; left; left &= left - 1) {
        const Cell colour = (Cell)__builtin_ctz(left);
        const int placed = bits_count(planes_colour(&level->field, colour));
        const int stock = placed + deal->to_come[colour];
        if (goal_wants_clear(goal) && solver->targets >> colour & 1 && placed && stock < GROUP)
            return true;
        groups += stock / GROUP;
        colours += stock >= GROUP;
    }
    switch (goal->kind) {
    case GOAL_CHAIN:
    case GOAL_CHAIN_AND_CLEAR:
    case GOAL_GROUPS_AT_ONCE:
        return groups < goal->number;
    case GOAL_COLOURS_AT_ONCE:
        return colours < goal->number;
    case GOAL_BLOCKS:
        return !goal->or_more && level->tally.removed > goal->number;
    default:
        return false;
    }
}

static void enter_level(Solver *solver)
{
    SolverFrame *const level = &solver->levels[++solver->depth];
    const Deal *const deal = &solver->deals[solver->depth];
    for (int x = 0; x < FIELD_WIDTH; x++)
        for (int i = 0; i < deal->garbage[x]; i++)
            planes_drop_jama(&level->field, x);
    const bool is_dead = planes_are_fatal(&level->field);
    level->moves =
        is_dead || is_hopeless(solver, level, deal) ? 0 : planes_placements(&level->field);
    if (deal->colours.axis == deal->colours.child)
        level->moves = without_repeats(level->moves);
    level->untried = level->moves;
}

static bool is_cleared(const Solver *solver, const Planes *field)
{
    Bits blocks = solver->targets >> CELL_JAMA & 1 ? planes_garbage(field) : (Bits){0};
    for (unsigned left = solver->targets & solver->colours; left; left &= left - 1)
        blocks |= planes_colour(field, (Cell)__builtin_ctz(left));
    return !bits_any(blocks);
}

/* One step of a chain, and the fall after it. False when nothing pops. */
static bool pop_step(const Solver *solver, Planes *field, Popped *popped)
{
    const Links links = planes_links(field, &solver->rules);
    const Bits popping = links_popping(links, GROUP);
    if (!bits_any(popping))
        return false;
    popped->groups = 0;
    for (unsigned left = solver->colours; left; left &= left - 1) {
        const Cell colour = (Cell)__builtin_ctz(left);
        for (Bits blocks = popping & planes_colour(field, colour); bits_any(blocks);) {
            const Bits group = links_first_group(links, blocks);
            popped->sizes[popped->groups] = (uint8_t)bits_count(group);
            popped->colours[popped->groups++] = colour;
            blocks &= ~group;
        }
    }
    const int garbage_before = bits_count(planes_garbage(field));
    planes_pop(field, &solver->rules, popping);
    popped->garbage = garbage_before - bits_count(planes_garbage(field));
    return true;
}

static void add_solution(Solver *solver)
{
    Solutions *const solutions = &solver->solutions;
    if (solutions->count == SOLVER_MOST_SOLUTIONS) {
        solutions->more = true;
        solver->depth = -1;
        return;
    }
    Solution *const solution = &solutions->items[solutions->count++];
    solution->length = solver->depth + 1;
    for (int i = 0; i < solution->length; i++)
        solution->moves[i] = (Step){STEP_PAIR, .colours = solver->deals[i].colours, .placed = true,
                                    .x = (uint8_t)(solver->levels[i].move / SIDES),
                                    .side = (uint8_t)(solver->levels[i].move % SIDES)};
}

static void try_move(Solver *solver)
{
    SolverFrame *const level = &solver->levels[solver->depth], *const next = level + 1;
    const PairColours colours = solver->deals[solver->depth].colours;
    level->move = __builtin_ctz(level->untried);
    level->untried &= level->untried - 1;
    next->field = level->field;
    next->tally = level->tally;
    next->tally.chain = 0;
    planes_drop_pair(&next->field, colours, level->move / SIDES, (ChildSide)(level->move % SIDES));
    for (Popped popped; pop_step(solver, &next->field, &popped);)
        tally_step(&next->tally, &solver->goal, &popped);

    /* A move that pops nothing can meet only a goal of no chain, or one that was met already. */
    const bool may_meet = next->tally.chain > 0 || solver->depth == 0 || solver->goal.number == 0;
    if (may_meet &&
        goal_is_met(&solver->goal, &next->tally,
                    goal_wants_clear(&solver->goal) && is_cleared(solver, &next->field)))
        add_solution(solver);
    else if (solver->depth + 1 < solver->pairs)
        enter_level(solver);
}

bool solver_think(Solver *solver, int nodes)
{
    while (solver->depth >= 0 && nodes > 0) {
        if (solver->levels[solver->depth].untried) {
            try_move(solver);
            nodes--;
        } else {
            solver->depth--;
        }
    }
    return solver->depth < 0;
}

int solver_percent(const Solver *solver)
{
    if (solver->depth < 0)
        return 100;
    int64_t done = 0, whole = 1;
    for (int i = 0; i <= solver->depth && solver->levels[i].moves; i++) {
        const int moves = __builtin_popcount(solver->levels[i].moves);
        const int open = __builtin_popcount(solver->levels[i].untried) + (i < solver->depth);
        done = done * moves + moves - open;
        whole *= moves;
    }
    return min_int((int)(100 * done / whole), 99);
}

static void read_queue(Solver *solver, const Position *position)
{
    for (const Step *step = position->steps; step < position->steps + position->step_count;
         step++) {
        Deal *const deal = &solver->deals[solver->pairs];
        for (int x = 0; x < FIELD_WIDTH; x++)
            deal->garbage[x] = (uint8_t)min_int(deal->garbage[x] + step->garbage[x], FIELD_HEIGHT);
        if (step->kind != STEP_PAIR)
            continue;
        deal->colours = step->colours;
        solver->pairs++;
        for (int i = 0; i < solver->pairs; i++) {
            solver->deals[i].to_come[step->colours.axis]++;
            solver->deals[i].to_come[step->colours.child]++;
        }
    }
}

static void note_colours(Solver *solver)
{
    const Planes *const field = &solver->levels[0].field;
    for (int cell = CELL_RED; cell <= CELL_KATA; cell++) {
        if (goal_targets(&solver->goal, (Cell)cell))
            solver->targets |= 1U << cell;
        if (cell_is_colour((Cell)cell) &&
            (solver->deals[0].to_come[cell] || bits_any(planes_colour(field, (Cell)cell))))
            solver->colours |= 1U << cell;
    }
}

SolverStatus solver_open(Solver **opened, const Position *position, const Tally *so_far)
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

    SolverFrame *const first = &solver->levels[0];
    Field field = position->field;
    field_settle(&field);
    const PopRules rules = tsu_pop_rules();
    solver->rules = planes_rules(&rules);
    first->field = planes_of(&field);
    if (so_far)
        first->tally = *so_far;
    solver->goal = position->goal;
    read_queue(solver, position);
    note_colours(solver);
    solver->depth = -1;
    enter_level(solver);
    *opened = solver;
    return SOLVER_READY;
}

void solver_close(Solver *solver)
{
    free(solver);
}

const Solutions *solver_solutions(const Solver *solver)
{
    return &solver->solutions;
}
