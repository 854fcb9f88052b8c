#include "solver_puzzle.h"

#include "bit_tools.h"
#include "goal.h"

#include <string.h>

static void read_queue(SolverPuzzle *puzzle, const Position *position)
{
    for (const Step *step = position->steps;
         step < position->steps + position->step_count && puzzle->pairs < SOLVER_MOST_PAIRS;
         step++) {
        SolverPair *const pair = &puzzle->queue[puzzle->pairs];
        int garbage = 0;
        for (int x = 0; x < FIELD_WIDTH; x++) {
            pair->garbage[x] = (uint8_t)min_int(pair->garbage[x] + step->garbage[x], FIELD_HEIGHT);
            garbage += pair->garbage[x];
        }
        if (step->kind != STEP_PAIR)
            continue;
        pair->colours = step->colours;
        pair->has_garbage = garbage > 0;
        for (SolverPair *earlier = puzzle->queue; earlier <= pair; earlier++) {
            earlier->to_come[step->colours.axis]++;
            earlier->to_come[step->colours.child]++;
            earlier->garbage_to_come += earlier < pair ? garbage : 0;
        }
        puzzle->pairs++;
    }
}

static void note_colours(SolverPuzzle *puzzle)
{
    for (int cell = CELL_RED; cell <= CELL_KATA; cell++) {
        if (goal_targets(&puzzle->goal, (Cell)cell))
            puzzle->targets |= 1U << cell;
        if (cell_is_colour((Cell)cell) &&
            (puzzle->queue[0].to_come[cell] ||
             bits_any(planes_colour(&puzzle->start.field, (Cell)cell))))
            puzzle->colours |= 1U << cell;
    }
}

static void drop_garbage(const SolverPair *pair, FieldPlanes *field)
{
    for (int x = 0; x < FIELD_WIDTH; x++)
        for (int i = 0; i < pair->garbage[x]; i++)
            planes_drop_jama(field, x);
}

void solver_puzzle_read(SolverPuzzle *puzzle, const Position *position, const GoalProgress *so_far)
{
    const PopRules rules = tsu_pop_rules();
    *puzzle = (SolverPuzzle){.goal = position->goal, .rules = planes_rules(&rules)};
    Field field = position->field;
    field_settle(&field);
    puzzle->start.field = planes_of(&field);
    if (so_far)
        puzzle->start.progress = *so_far;
    read_queue(puzzle, position);
    note_colours(puzzle);
    drop_garbage(&puzzle->queue[0], &puzzle->start.field);
}

/* Removes the duplicate placements of a one-colour pair. Child down fills the same cells as child
 * up, and child left the same as child right one column further left. */
static PlacementSet without_repeats(PlacementSet moves)
{
    const PlacementSet ups = moves & EVERY_COLUMN << CHILD_UP,
                       rights = moves & EVERY_COLUMN << CHILD_RIGHT;
    return moves & ~(ups << CHILD_DOWN | rights << (PAIR_FACINGS + CHILD_LEFT - CHILD_RIGHT));
}

PlacementSet solver_node_moves(const SolverPuzzle *puzzle, const SolverNode *node)
{
    if (planes_are_fatal(&node->field))
        return 0;
    const PairColours colours = puzzle->queue[node->depth].colours;
    const PlacementSet moves = planes_placements(&node->field);
    return colours.axis == colours.child ? without_repeats(moves) : moves;
}

FieldBits solver_node_targets(const SolverPuzzle *puzzle, const SolverNode *node)
{
    FieldBits blocks =
        puzzle->targets >> CELL_JAMA & 1 ? planes_garbage(&node->field) : (FieldBits){0};
    if (!(puzzle->colours & ~puzzle->targets))
        return blocks | node->field.coloured;
    for (unsigned left = puzzle->targets & puzzle->colours; left; left &= left - 1)
        blocks |= planes_colour(&node->field, (Cell)__builtin_ctz(left));
    return blocks;
}

/* Pops one step, and tells the goal of each group in it. */
static void pop_in_detail(const SolverPuzzle *puzzle, SolverNode *node, Joins joins,
                          FieldBits popping)
{
    PopSummary popped;
    popped.groups = 0;
    for (unsigned left = puzzle->colours; left; left &= left - 1) {
        const Cell colour = (Cell)__builtin_ctz(left);
        for (FieldBits blocks = popping & planes_colour(&node->field, colour); bits_any(blocks);) {
            const FieldBits group = joins_first_group(joins, blocks);
            popped.sizes[popped.groups] = (uint8_t)bits_count(group);
            popped.colours[popped.groups++] = colour;
            blocks &= ~group;
        }
    }
    const FieldBits garbage_before = planes_garbage(&node->field);
    planes_pop(&node->field, &puzzle->rules, popping);
    popped.garbage = bits_count(garbage_before) - bits_count(planes_garbage(&node->field));
    node->step_miss =
        min_int(node->step_miss, goal_progress_add_step(&node->progress, &puzzle->goal, &popped));
}

bool solver_node_play(const SolverPuzzle *puzzle, SolverNode *node, int move)
{
    const PuzzleGoal *const goal = &puzzle->goal;
    const bool needs_detail = goal->kind != GOAL_CHAIN && !goal_wants_clear(goal);
    FieldPlanes field = node->field;
    planes_drop_pair(&field, puzzle->queue[node->depth++].colours, move / PAIR_FACINGS,
                     (Facing)(move % PAIR_FACINGS));
    node->progress.chain = 0;
    node->step_miss = goal->number;
    for (;;) {
        const Joins joins = planes_joins(&field, &puzzle->rules);
        const FieldBits popping = joins_popping(joins, USUAL_MINIMUM);
        if (!bits_any(popping))
            break;
        if (needs_detail) {
            node->field = field;
            pop_in_detail(puzzle, node, joins, popping);
            field = node->field;
        } else {
            planes_pop(&field, &puzzle->rules, popping);
            node->progress.chain++;
        }
    }
    node->field = field;
    if (goal_is_met(goal, &node->progress,
                    goal_wants_clear(goal) && !bits_any(solver_node_targets(puzzle, node))))
        return true;
    if (node->depth < puzzle->pairs && puzzle->queue[node->depth].has_garbage)
        drop_garbage(&puzzle->queue[node->depth], &node->field);
    return false;
}

uint64_t solver_node_key(const SolverPuzzle *puzzle, const SolverNode *node)
{
    const uint64_t counted = puzzle->goal.kind == GOAL_BLOCKS    ? (uint64_t)node->progress.removed
                             : puzzle->goal.kind == GOAL_COLOURS ? node->progress.colours
                                                                 : 0;
    uint64_t words[sizeof node->field / sizeof(uint64_t)];
    memcpy(words, &node->field, sizeof words);
    uint64_t key = counted << 8 | (uint64_t)node->depth;
    for (int i = 0; i < COUNT_OF(words); i += 2)
        key = hash_mix(words[i], words[i + 1] ^ hash_mix(key, 0));
    return hash_mix(key, 0);
}
