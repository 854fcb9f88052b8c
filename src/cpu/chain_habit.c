#include "chain_habit.h"

#include "chain_rival.h"

enum {
    DANGER_HEIGHT = 9, /* of the fatal column, with the garbage that is coming */
    LONGEST_RUSH = 4,  /* in steps. No level's rusher waits for more. */
    HOARD_EXTRA_STEPS = 2,
    SAVING_HEIGHT = 11, /* a saver stacks no higher, so that pairs can still get past */
    SAVING_BLOCKS = 50, /* with so many on the field, a saver has no room to be choosy */
    SAVING_ROWS = 2,    /* nor with so many rows of garbage coming */
    WALL_COLUMNS = 2,   /* at the left, where they are in no pair's way */
    WALL_HEIGHT = 10,
    BESIDE_WALL_HEIGHT = 5, /* the wall waits while any other column is higher */
    TIDY_RISE = 4,          /* above the lowest column */
    /* A tidy field holds so many blocks, and so many more for each step of the goal. */
    TIDY_BLOCKS = 20,
    TIDY_BLOCKS_A_STEP = 5,
};

/* The first moves, sorted by what they would do. */
typedef struct {
    PlacementSet popping, worthy, digging;
    PlacementSet saving, on_wall, flat; /* none of these pops anything */
} MoveKinds;

int habit_goal_steps(Habit habit, int level_steps)
{
    if (habit == HABIT_HOARDS)
        return level_steps + HOARD_EXTRA_STEPS;
    return habit == HABIT_COUNTERS ? max_int(level_steps, 2) : level_steps;
}

/* The shortest chain that is worth firing. A character that fires early still builds towards its
 * level's goal, so some of its pops become longer chains. */
static int worthy_steps(Habit habit, int goal_steps)
{
    if (habit == HABIT_RUSHES)
        return min_int((goal_steps + 1) / 2, LONGEST_RUSH);
    return habit == HABIT_TIDIES ? goal_steps - goal_steps / 4 : goal_steps;
}

bool habit_saves(Habit habit)
{
    return habit == HABIT_HOARDS || habit == HABIT_COUNTERS;
}

static int lowest_height(const Field *field)
{
    int lowest = FIELD_HEIGHT;
    for (int x = 0; x < FIELD_WIDTH; x++)
        lowest = min_int(lowest, field_height(field, x));
    return lowest;
}

static MoveKinds kinds_of(const ChainSearchInput *input, int least_steps)
{
    const PlaneRules rules = planes_rules(&input->rules);
    const FieldPlanes before = planes_of(&input->field);
    const int flat_height = lowest_height(&input->field) + TIDY_RISE;
    MoveKinds kinds = {0};
    for (PlacementSet left = input->first_moves; left; left &= left - 1) {
        const PlacementSet bit = left & -left;
        const Pair pair = placement_pair(input->queue[0], __builtin_ctz(left));
        const PairBlocks blocks = pair_blocks(&pair);
        FieldPlanes board = before;
        planes_drop_pair(&board, pair.colours, pair.x, pair.facing);
        const Lanes heights = bits_count_by_column(planes_occupied(&board));
        int top = 0, rightmost = 0;
        for (int i = 0; i < blocks.count; i++) {
            top = max_int(top, heights[blocks.at[i].x]);
            rightmost = max_int(rightmost, blocks.at[i].x);
        }
        const int steps = planes_run_chain(&board, &rules).steps;
        if (steps > 0) {
            const bool digs =
                bits_count(planes_garbage(&board)) < bits_count(planes_garbage(&before));
            kinds.popping |= bit;
            kinds.worthy |= steps >= least_steps ? bit : 0;
            kinds.digging |= digs ? bit : 0;
        } else {
            const bool at_side = rightmost < WALL_COLUMNS;
            kinds.saving |= top <= SAVING_HEIGHT ? bit : 0;
            kinds.on_wall |= at_side && top <= WALL_HEIGHT ? bit : 0;
            kinds.flat |= top <= flat_height ? bit : 0;
        }
    }
    return kinds;
}

static bool is_low_beside_wall(const Field *field)
{
    for (int x = WALL_COLUMNS; x < FIELD_WIDTH; x++)
        if (field_height(field, x) > BESIDE_WALL_HEIGHT)
            return false;
    return true;
}

/* Garbage that lies uncovered counts too, since a slow player may never see it in the tray. */
static bool is_attacked(const Match *match, int side)
{
    const Field *const field = &match->plays[side].engine.chains.field;
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int height = field_height(field, x);
        if (height > 0 && !cell_is_colour(field->cells[height - 1][x]))
            return true;
    }
    return match->setup.side_count > 1 && rival_threat(match, side, NEVER, true).blocks > 0;
}

/* Keeps to these moves, unless that would leave none. An earlier call thus outranks a later one. */
static void prefer(ChainSearchInput *input, PlacementSet moves)
{
    if (input->first_moves & moves)
        input->first_moves &= moves;
}

static void keep_tidy(ChainSearchInput *input, const MoveKinds *kinds, bool is_cluttered)
{
    prefer(input, kinds->worthy | kinds->digging);
    prefer(input, is_cluttered ? kinds->popping : 0);
    prefer(input, kinds->popping | kinds->flat);
}

void habit_narrow(Habit habit, int goal_steps, const Match *match, int side,
                  ChainSearchInput *input)
{
    const int coming_rows = input->threat.blocks / FIELD_WIDTH;
    if (habit == HABIT_NONE ||
        field_fatal_height(&input->field, input->fatal_columns) + coming_rows >= DANGER_HEIGHT)
        return;
    const MoveKinds kinds = kinds_of(input, worthy_steps(habit, goal_steps));
    const FieldPlanes board = planes_of(&input->field);
    const int blocks = planes_count_blocks(&board);
    const bool can_save = blocks < SAVING_BLOCKS && coming_rows < SAVING_ROWS;
    switch (habit) {
    case HABIT_RUSHES:
        prefer(input, kinds.worthy);
        break;
    case HABIT_HOARDS:
        if (can_save)
            prefer(input, kinds.saving | kinds.worthy);
        break;
    case HABIT_WALLS:
        if (coming_rows == 0 && is_low_beside_wall(&input->field))
            prefer(input, kinds.on_wall);
        break;
    case HABIT_COUNTERS:
        if (is_attacked(match, side))
            prefer(input, kinds.worthy);
        if (can_save)
            prefer(input, kinds.saving);
        break;
    case HABIT_TIDIES:
        if (coming_rows == 0)
            keep_tidy(input, &kinds, blocks > TIDY_BLOCKS + TIDY_BLOCKS_A_STEP * goal_steps);
        break;
    default:
        break;
    }
}
