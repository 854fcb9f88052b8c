/* The habits of the cast in the chain games. A habit changes the chain that the search aims for,
 * and narrows the first moves that it may choose from. The narrowing makes the habit show on every
 * move, however shallow the search is. */
#pragma once

#include "chain_input.h"
#include "otoshimono/match.h"

/* The steps that a player with this habit aims for, where its level aims for `level_steps`. */
int habit_goal_steps(Habit habit, int level_steps);

/* Whether it builds chains even at the lowest level. */
bool habit_saves(Habit habit);

/* Narrows the first moves of an input that is otherwise complete. A habit gives way when the field
 * is in danger. */
void habit_narrow(Habit habit, int goal_steps, const Match *match, int side,
                  ChainSearchInput *input);
