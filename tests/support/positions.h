/* Seeded positions for the tests of links and of the solver. */
#pragma once

#include "otoshimono/puzzle.h"

/* Settled columns of up to `height`. The colours are the first so many, and `garbage` is the last
 * kind of garbage among them, or CELL_EMPTY for none. */
void random_chain_position(Position *position, Random *random, int height, int colours,
                           Cell garbage, int pairs);

PuzzleGoal random_chain_goal(Random *random, GoalKind kind);
