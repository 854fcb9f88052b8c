#include "goal.h"

bool goal_targets(const PuzzleGoal *goal, Cell cell)
{
    switch (goal->target) {
    case TARGET_ALL:
        return cell != CELL_EMPTY;
    case TARGET_GARBAGE:
        return cell == CELL_JAMA || cell == CELL_KATA;
    case TARGET_COLOURED:
        return cell_is_colour(cell);
    default:
        return cell == (Cell)goal->target;
    }
}

static bool field_has_target(const Field *field, const PuzzleGoal *goal)
{
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (goal_targets(goal, field->cells[y][x]))
                return true;
    return false;
}

int goal_miss(const PuzzleGoal *goal, int number)
{
    return max_int(goal->number - number, goal->or_more ? 0 : number - goal->number);
}

static bool satisfies(const PuzzleGoal *goal, int number)
{
    return goal_miss(goal, number) == 0;
}

int goal_progress_add_step(GoalProgress *progress, const PuzzleGoal *goal, const PopSummary *popped)
{
    unsigned colours = 0;
    int blocks = goal_targets(goal, CELL_JAMA) ? popped->garbage : 0, groups = 0;
    int miss = max_int(goal->number, 1);
    for (int i = 0; i < popped->groups; i++) {
        colours |= 1U << popped->colours[i];
        if (!goal_targets(goal, popped->colours[i]))
            continue;
        groups++;
        blocks += popped->sizes[i];
        if (goal->kind == GOAL_GROUP_SIZE)
            miss = min_int(miss, goal_miss(goal, popped->sizes[i]));
    }
    if (goal->kind == GOAL_COLOURS_AT_ONCE)
        miss = goal_miss(goal, __builtin_popcount(colours));
    else if (goal->kind == GOAL_BLOCKS_AT_ONCE)
        miss = goal_miss(goal, blocks);
    else if (goal->kind == GOAL_GROUPS_AT_ONCE)
        miss = goal_miss(goal, groups);
    progress->chain++;
    progress->colours |= colours;
    progress->removed += blocks;
    progress->met_at_once |= miss == 0;
    return miss;
}

void goal_progress_add_pop(GoalProgress *progress, const PuzzleGoal *goal, const Pop *pop)
{
    PopSummary popped = {.groups = pop->groups};
    for (int i = 0; i < pop->groups; i++) {
        popped.sizes[i] = pop->group_sizes[i];
        popped.colours[i] = pop->group_colours[i];
    }
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            popped.garbage += pop->fates[y][x] == FATE_VANISHES;
    goal_progress_add_step(progress, goal, &popped);
}

void goal_progress_add_event(GoalProgress *progress, const PuzzleGoal *goal, const Event *event)
{
    switch (event->kind) {
    case EVENT_LOCKED:
        progress->chain = 0;
        break;
    case EVENT_CLEARED:
        progress->removed += event->count;
        progress->met_at_once |=
            goal->kind == GOAL_SPIN && event->spin == SPIN_FULL && satisfies(goal, event->count);
        break;
    case EVENT_ALL_CLEAR:
        progress->met_at_once |= goal->kind == GOAL_PERFECT_CLEAR;
        break;
    default:
        break;
    }
}

bool goal_is_met(const PuzzleGoal *goal, const GoalProgress *progress, bool cleared)
{
    switch (goal->kind) {
    case GOAL_CLEAR:
        return cleared;
    case GOAL_COLOURS:
        return satisfies(goal, __builtin_popcount(progress->colours));
    case GOAL_BLOCKS:
    case GOAL_LINES:
        return satisfies(goal, progress->removed);
    case GOAL_CHAIN:
        return satisfies(goal, progress->chain);
    case GOAL_CHAIN_AND_CLEAR:
        return cleared && satisfies(goal, progress->chain);
    default:
        return progress->met_at_once;
    }
}

bool position_meets_goal(const Position *position, const GoalProgress *progress)
{
    const PuzzleGoal *const goal = &position->goal;
    return goal_is_met(goal, progress,
                       goal_wants_clear(goal) && !field_has_target(&position->field, goal));
}
