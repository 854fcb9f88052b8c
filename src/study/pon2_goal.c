/* What the numbers of a pon2 goal mean. A goal that cannot be held exactly is refused. */
#include "pon2.h"

enum { MOST_NUMBER = sizeof CHAIN_DIGITS - 2 }; /* the largest that one digit of a GoalCode holds */

const GoalKind pon2_goal_kinds[PON2_GOAL_KINDS] = {
    GOAL_CHAIN,      GOAL_COLOURS_AT_ONCE, GOAL_BLOCKS_AT_ONCE, GOAL_GROUPS_AT_ONCE,
    GOAL_GROUP_SIZE, GOAL_COLOURS,         GOAL_BLOCKS,
};

const GoalTarget pon2_targets[TARGET_COUNT] = {
    TARGET_ALL,   TARGET_GARBAGE, TARGET_COLOURED, TARGET_RED,
    TARGET_GREEN, TARGET_BLUE,    TARGET_YELLOW,   TARGET_PURPLE,
};

static bool is_below(int number, int count)
{
    return number >= 0 && number < count;
}

static GoalTarget target_numbered(int number, bool has_old_colours)
{
    return has_old_colours ? (GoalTarget)number : pon2_targets[number];
}

/* KIND_COLOUR_NUMBER, before version 0.26. Kind 0 is GOAL_CLEAR. The other GoalKinds follow in
 * order, with two numbers each: 1 and 2 are "exactly" and "or more" of GOAL_COLOURS. A part that
 * the kind does not use is left out. */
static LinkFault old_meaning(const int *parts, PuzzleGoal *goal)
{
    const int kind = GOAL_CLEAR + (parts[0] + 1) / 2, colour = parts[1], number = parts[2];
    const bool needs_colour =
        kind != GOAL_COLOURS && kind != GOAL_CHAIN && kind != GOAL_COLOURS_AT_ONCE;
    if (parts[0] == PON2_ABSENT || kind > GOAL_GROUP_SIZE || colour >= TARGET_COUNT)
        return LINK_BAD_GOAL;
    if ((needs_colour && colour == PON2_ABSENT) || (kind != GOAL_CLEAR && number == PON2_ABSENT))
        return LINK_CUT_SHORT;
    *goal = (PuzzleGoal){(GoalKind)kind, .target = (GoalTarget)max_int(colour, TARGET_ALL)};
    if (kind != GOAL_CLEAR) {
        goal->number = number;
        goal->or_more = parts[0] % 2 == 0;
    }
    return LINK_OK;
}

/* KIND_COLOUR_NUMBER_OPERATOR */
static LinkFault main_meaning(const int *parts, bool has_old_colours, PuzzleGoal *goal)
{
    if (!is_below(parts[0], PON2_GOAL_KINDS) || !is_below(parts[1], TARGET_COUNT) ||
        parts[2] == PON2_ABSENT || !is_below(parts[3], 2))
        return LINK_BAD_GOAL;
    *goal = (PuzzleGoal){pon2_goal_kinds[parts[0]], parts[2], parts[3] == 1,
                         target_numbered(parts[1], has_old_colours)};
    return LINK_OK;
}

/* Adds "clear all of this colour" to a goal. A PuzzleGoal has only one target, but a chain goal
 * does not use it, so those two can be combined. No other goal can. */
static LinkFault add_clearing(int colour, bool has_old_colours, PuzzleGoal *goal)
{
    if (colour == PON2_ABSENT)
        return LINK_OK;
    if (colour >= TARGET_COUNT)
        return LINK_BAD_GOAL;
    if (goal->kind != GOAL_NONE && goal->kind != GOAL_CHAIN)
        return LINK_DOUBLE_GOAL;
    goal->kind = goal->kind == GOAL_NONE ? GOAL_CLEAR : GOAL_CHAIN_AND_CLEAR;
    goal->target = target_numbered(colour, has_old_colours);
    return LINK_OK;
}

LinkFault pon2_goal_meaning(const Pon2Goal *numbers, bool has_old_colours, PuzzleGoal *goal)
{
    const int *const parts = numbers->parts;
    LinkFault fault = LINK_CUT_SHORT;
    if (numbers->count < 3 && parts[0] == PON2_ABSENT) {
        fault = add_clearing(parts[1], has_old_colours, goal);
    } else if (numbers->count == 3 && has_old_colours) {
        fault = old_meaning(parts, goal);
    } else if (numbers->count == PON2_MOST_GOAL_PARTS) {
        fault = main_meaning(parts, has_old_colours, goal);
        if (fault == LINK_OK)
            fault = add_clearing(parts[4], has_old_colours, goal);
    }
    return fault == LINK_OK && goal->number > MOST_NUMBER ? LINK_GOAL_TOO_BIG : fault;
}
