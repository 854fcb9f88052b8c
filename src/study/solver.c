/* A depth-first search on bit planes, with its stack kept in the Solver so that it can pause. */
#include "otoshimono/solver.h"

#include "goal.h"
#include "otoshimono/chain_reach.h"

#include <stdlib.h>

enum { FACINGS = 4, GROUP = 4 };

/* The position before one pair of the queue. */
typedef struct {
    FieldPlanes field;
    GoalProgress progress;
    PlacementSet moves, untried;
    int move; /* the one being tried */
} SolverFrame;

typedef struct {
    PairColours colours;
    uint8_t garbage[FIELD_WIDTH]; /* falls before the pair enters */
    int to_come[CELL_WHITE + 1];  /* blocks of each colour, in this pair and the later ones */
} SolverPair;

struct Solver {
    SolverFrame frames[SOLVER_MOST_PAIRS + 1];
    SolverPair queue[SOLVER_MOST_PAIRS + 1];
    int pairs;
    int depth; /* -1 once the search has ended */
    PuzzleGoal goal;
    PlaneRules rules;
    unsigned colours, targets; /* bit c for Cell c */
    Solutions solutions;
};

/* Removes the duplicate placements of a one-colour pair. Child down fills the same cells as child
 * up, and child left the same as child right one column further left. */
static PlacementSet without_repeats(PlacementSet moves)
{
    const PlacementSet ups = moves & EVERY_COLUMN << CHILD_UP,
                       rights = moves & EVERY_COLUMN << CHILD_RIGHT;
    return moves & ~(ups << CHILD_DOWN | rights << (FACINGS + CHILD_LEFT - CHILD_RIGHT));
}

/* Whether too few blocks are left to reach the goal. It may miss a hopeless position, but never
 * rejects one that can be solved. */
static bool is_hopeless(const Solver *solver, const SolverFrame *frame, const SolverPair *pair)
{
    const PuzzleGoal *const goal = &solver->goal;
    int groups = 0, colours = 0;
    for (unsigned left = solver->colours; left; left &= left - 1) {
        const Cell colour = (Cell)__builtin_ctz(left);
        const int placed = bits_count(planes_colour(&frame->field, colour));
        const int stock = placed + pair->to_come[colour];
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
        return !goal->or_more && frame->progress.removed > goal->number;
    default:
        return false;
    }
}

static void enter_frame(Solver *solver)
{
    SolverFrame *const frame = &solver->frames[++solver->depth];
    const SolverPair *const pair = &solver->queue[solver->depth];
    for (int x = 0; x < FIELD_WIDTH; x++)
        for (int i = 0; i < pair->garbage[x]; i++)
            planes_drop_jama(&frame->field, x);
    const bool is_dead = planes_are_fatal(&frame->field);
    frame->moves =
        is_dead || is_hopeless(solver, frame, pair) ? 0 : planes_placements(&frame->field);
    if (pair->colours.axis == pair->colours.child)
        frame->moves = without_repeats(frame->moves);
    frame->untried = frame->moves;
}

static bool is_cleared(const Solver *solver, const FieldPlanes *field)
{
    FieldBits blocks = solver->targets >> CELL_JAMA & 1 ? planes_garbage(field) : (FieldBits){0};
    for (unsigned left = solver->targets & solver->colours; left; left &= left - 1)
        blocks |= planes_colour(field, (Cell)__builtin_ctz(left));
    return !bits_any(blocks);
}

/* One step of a chain, and the fall after it. False when nothing pops. */
static bool pop_step(const Solver *solver, FieldPlanes *field, PopSummary *popped)
{
    const Joins joins = planes_joins(field, &solver->rules);
    const FieldBits popping = joins_popping(joins, GROUP);
    if (!bits_any(popping))
        return false;
    popped->groups = 0;
    for (unsigned left = solver->colours; left; left &= left - 1) {
        const Cell colour = (Cell)__builtin_ctz(left);
        for (FieldBits blocks = popping & planes_colour(field, colour); bits_any(blocks);) {
            const FieldBits group = joins_first_group(joins, blocks);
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
        solution->moves[i] = (Step){STEP_PAIR, .colours = solver->queue[i].colours, .placed = true,
                                    .x = (uint8_t)(solver->frames[i].move / FACINGS),
                                    .facing = (uint8_t)(solver->frames[i].move % FACINGS)};
}

static void try_move(Solver *solver)
{
    SolverFrame *const frame = &solver->frames[solver->depth], *const next = frame + 1;
    const PairColours colours = solver->queue[solver->depth].colours;
    frame->move = __builtin_ctz(frame->untried);
    frame->untried &= frame->untried - 1;
    next->field = frame->field;
    next->progress = frame->progress;
    next->progress.chain = 0;
    planes_drop_pair(&next->field, colours, frame->move / FACINGS, (Facing)(frame->move % FACINGS));
    for (PopSummary popped; pop_step(solver, &next->field, &popped);)
        goal_progress_add_step(&next->progress, &solver->goal, &popped);

    /* A move that pops nothing can meet the goal only if the goal's number is 0, or if it was met
     * before the first move. */
    const bool may_meet =
        next->progress.chain > 0 || solver->depth == 0 || solver->goal.number == 0;
    if (may_meet &&
        goal_is_met(&solver->goal, &next->progress,
                    goal_wants_clear(&solver->goal) && is_cleared(solver, &next->field)))
        add_solution(solver);
    else if (solver->depth + 1 < solver->pairs)
        enter_frame(solver);
}

bool solver_think(Solver *solver, int nodes)
{
    while (solver->depth >= 0 && nodes > 0) {
        if (solver->frames[solver->depth].untried) {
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
    for (int i = 0; i <= solver->depth && solver->frames[i].moves; i++) {
        const int moves = __builtin_popcount(solver->frames[i].moves);
        const int open = __builtin_popcount(solver->frames[i].untried) + (i < solver->depth);
        done = done * moves + moves - open;
        whole *= moves;
    }
    return min_int((int)(100 * done / whole), 99);
}

static void read_queue(Solver *solver, const Position *position)
{
    for (const Step *step = position->steps; step < position->steps + position->step_count;
         step++) {
        SolverPair *const pair = &solver->queue[solver->pairs];
        for (int x = 0; x < FIELD_WIDTH; x++)
            pair->garbage[x] = (uint8_t)min_int(pair->garbage[x] + step->garbage[x], FIELD_HEIGHT);
        if (step->kind != STEP_PAIR)
            continue;
        pair->colours = step->colours;
        solver->pairs++;
        for (int i = 0; i < solver->pairs; i++) {
            solver->queue[i].to_come[step->colours.axis]++;
            solver->queue[i].to_come[step->colours.child]++;
        }
    }
}

static void note_colours(Solver *solver)
{
    const FieldPlanes *const field = &solver->frames[0].field;
    for (int cell = CELL_RED; cell <= CELL_KATA; cell++) {
        if (goal_targets(&solver->goal, (Cell)cell))
            solver->targets |= 1U << cell;
        if (cell_is_colour((Cell)cell) &&
            (solver->queue[0].to_come[cell] || bits_any(planes_colour(field, (Cell)cell))))
            solver->colours |= 1U << cell;
    }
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

    SolverFrame *const first = &solver->frames[0];
    Field field = position->field;
    field_settle(&field);
    const PopRules rules = tsu_pop_rules();
    solver->rules = planes_rules(&rules);
    first->field = planes_of(&field);
    if (so_far)
        first->progress = *so_far;
    solver->goal = position->goal;
    read_queue(solver, position);
    note_colours(solver);
    solver->depth = -1;
    enter_frame(solver);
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
