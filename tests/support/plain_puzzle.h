/* A chain puzzle played cell by cell, by the game's own rules, to check the solver against. */
#pragma once

#include "otoshimono/chain_reach.h"
#include "otoshimono/solver.h"
#include "study/goal.h"

typedef struct {
    Field field;
    GoalProgress progress;
    int step; /* the next pair's place in the queue, or the queue's length */
} PlainState;

static inline void plain_drop_garbage(const Position *position, PlainState *state)
{
    for (; state->step < position->step_count && position->steps[state->step].kind != STEP_PAIR;
         state->step++)
        step_drop_garbage(&position->steps[state->step], &state->field);
}

static inline PlainState plain_start(const Position *position)
{
    PlainState state = {.field = position->field};
    field_settle(&state.field);
    plain_drop_garbage(position, &state);
    return state;
}

/* Other tests check planes_placements against the buttons. */
static inline PlacementSet plain_moves(const Position *position, const PlainState *state)
{
    if (state->step == position->step_count || field_is_fatal(&state->field))
        return 0;
    const FieldPlanes planes = planes_of(&state->field);
    return planes_placements(&planes);
}

static inline void plain_drop(Field *field, int x, Cell colour)
{
    const int height = field_height(field, x);
    if (height < FIELD_HEIGHT)
        field->cells[height][x] = colour;
}

/* Plays the next pair, and says whether that meets the goal. */
static inline bool plain_play(const Position *position, PlainState *state, int x, Facing facing)
{
    const Pair pair = {position->steps[state->step++].colours, x, 0, facing};
    if (facing == CHILD_DOWN)
        plain_drop(&state->field, x, pair.colours.child);
    plain_drop(&state->field, x, pair.colours.axis);
    if (facing != CHILD_DOWN)
        plain_drop(&state->field, pair_child_x(&pair), pair.colours.child);
    const PopRules rules = tsu_pop_rules();
    state->progress.chain = 0;
    for (Pop pop; field_find_pop(&state->field, &rules, &pop); field_settle(&state->field)) {
        goal_progress_add_pop(&state->progress, &position->goal, &pop);
        field_apply_pop(&state->field, &pop);
    }
    bool cleared = goal_wants_clear(&position->goal);
    for (int cell = 0; cleared && cell < FIELD_CELLS; cell++)
        cleared = !goal_targets(&position->goal,
                                state->field.cells[cell / FIELD_WIDTH][cell % FIELD_WIDTH]);
    plain_drop_garbage(position, state);
    return goal_is_met(&position->goal, &state->progress, cleared);
}

/* Whether each move can be reached, and the last is the first to meet the goal. */
static inline bool plain_is_solution(const Position *position, const Solution *solution)
{
    PlainState state = plain_start(position);
    for (int i = 0; i < solution->length; i++) {
        const Step *const move = &solution->moves[i];
        if (!(plain_moves(position, &state) >> (4 * move->x + move->facing) & 1))
            return false;
        if (plain_play(position, &state, move->x, (Facing)move->facing))
            return i + 1 == solution->length;
    }
    return false;
}
