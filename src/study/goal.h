/* Judging a goal. The solver and practice both use this, so that they cannot disagree. */
#pragma once

#include "otoshimono/puzzle.h"

/* As much of a step of a chain as any goal asks about. */
typedef struct {
    int groups;
    uint8_t sizes[MOST_CHAIN_STEPS];
    Cell colours[MOST_CHAIN_STEPS];
    int garbage; /* JAMA and KATA that vanish */
} Popped;

static inline bool goal_wants_clear(const PuzzleGoal *goal)
{
    return goal->kind == GOAL_CLEAR || goal->kind == GOAL_CHAIN_AND_CLEAR;
}

bool goal_targets(const PuzzleGoal *goal, Cell cell);

void tally_step(Tally *tally, const PuzzleGoal *goal, const Popped *popped);
void tally_pop(Tally *tally, const PuzzleGoal *goal, const Pop *pop);
void tally_event(Tally *tally, const PuzzleGoal *goal, const Event *event); /* all but a pop */

/* Asked when the field is still. `cleared`: no target block is left on it. */
bool goal_is_met(const PuzzleGoal *goal, const Tally *tally, bool cleared);
bool position_meets_goal(const Position *position, const Tally *tally);
