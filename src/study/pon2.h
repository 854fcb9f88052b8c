/* The parts of the pon2 format that its reader and its writer both need. */
#pragma once

#include "chain_link.h"

#define PON2_COLOURS "rgbyp"

/* A placement is the axis's column, and then N or S for a child above or below it, or else the
 * child's column. */
static inline char pon2_child_mark(char column, Facing facing)
{
    if (facing == CHILD_UP || facing == CHILD_DOWN)
        return facing == CHILD_UP ? 'N' : 'S';
    return (char)(facing == CHILD_RIGHT ? column + 1 : column - 1);
}

enum { PON2_GOAL_KINDS = 7 };

/* These are in the order of pon2's numbers for them. */
extern const GoalKind pon2_goal_kinds[PON2_GOAL_KINDS];
extern const GoalTarget pon2_targets[TARGET_COUNT];

enum { PON2_ABSENT = -1, PON2_MOST_GOAL_PARTS = 5 };

/* The numbers of a goal as its link lists them. What they mean depends on the link's version. */
typedef struct {
    int parts[PON2_MOST_GOAL_PARTS];
    int count;
} Pon2Goal;

/* `has_old_colours` is for links before 0.28, which number the targets as IPS does. */
LinkFault pon2_goal_meaning(const Pon2Goal *numbers, bool has_old_colours, PuzzleGoal *goal);
