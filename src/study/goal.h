/* Judging a goal. The solver and practice both use this, so that they cannot disagree. */
#pragma once

#include "otoshimono/puzzle.h"

/* The facts about one step of a chain that goals ask about. */
typedef struct {
    int groups;
    uint8_t sizes[MOST_CHAIN_STEPS];
    Cell colours[MOST_CHAIN_STEPS];
    int garbage; /* JAMA and KATA that vanish */
} PopSummary;

static inline bool goal_wants_clear(const PuzzleGoal *goal)
{
    return goal->kind == GOAL_CLEAR || goal->kind == GOAL_CHAIN_AND_CLEAR;
}

bool goal_targets(const PuzzleGoal *goal, Cell cell);

/* How far a count is from one that the goal accepts. For "4 or more", 3 misses by 1 and 5 by 0. */
int goal_miss(const PuzzleGoal *goal, int number);

/* Counts one step of a chain. For a goal that a single step can meet, it returns that step's
 * goal_miss. */
int goal_progress_add_step(GoalProgress *progress, const PuzzleGoal *goal,
                           const PopSummary *popped);
void goal_progress_add_pop(GoalProgress *progress, const PuzzleGoal *goal, const Pop *pop);
/* Handles every event but a pop, which goes to goal_progress_add_pop. */
void goal_progress_add_event(GoalProgress *progress, const PuzzleGoal *goal, const Event *event);

/* Call this when the field is still. `cleared` means that no target block is left on it. */
bool goal_is_met(const PuzzleGoal *goal, const GoalProgress *progress, bool cleared);
bool position_meets_goal(const Position *position, const GoalProgress *progress);
