#include "positions.h"

static Cell random_colour(Random *random, int colours)
{
    return (Cell)(CELL_RED + random_below(random, colours));
}

void random_chain_position(Position *position, Random *random, int height, int colours,
                           Cell garbage, int pairs)
{
    *position = (Position){.family = FAMILY_CHAINS, .step_count = pairs};
    for (int x = 0; x < FIELD_WIDTH; x++) {
        for (int y = max_int(height - random_below(random, 4), 0) - 1; y >= 0; y--) {
            Cell *const cell = &position->field.cells[y][x];
            *cell = random_colour(random, colours);
            if (garbage != CELL_EMPTY && random_below(random, 5) == 0)
                *cell = random_below(random, 2) ? garbage : CELL_JAMA;
        }
    }
    for (int i = 0; i < pairs; i++) {
        position->steps[i].colours.axis = random_colour(random, colours);
        position->steps[i].colours.child = random_colour(random, colours);
    }
}

PuzzleGoal random_chain_goal(Random *random, GoalKind kind)
{
    const bool counts_blocks =
        kind == GOAL_BLOCKS || kind == GOAL_BLOCKS_AT_ONCE || kind == GOAL_GROUP_SIZE;
    PuzzleGoal goal = {kind, .number = (counts_blocks ? 4 : 1) + random_below(random, 3)};
    goal.or_more = kind != GOAL_CLEAR && random_below(random, 2);
    goal.target = (GoalTarget)random_below(random, TARGET_COUNT);
    return goal;
}
