#include "otoshimono/chain_task.h"

int field_cover_of_present(const Field *field)
{
    int covered = 0;
    for (int y = 0; y < PRESENT_SIZE; y++)
        for (int x = PRESENT_X; x < PRESENT_X + PRESENT_SIZE; x++)
            covered += field->cells[y][x] == CELL_JAMA || field->cells[y][x] == CELL_KATA;
    return covered;
}

bool aim_is_met(Aim aim, const Field *field, int steps, int pairs)
{
    switch (aim.kind) {
    case AIM_CHAIN:
        return steps >= aim.steps;
    case AIM_EMPTY_FIELD:
        return field_is_empty(field);
    case AIM_DIG:
        return field_cover_of_present(field) == 0;
    case AIM_LAST:
        return pairs >= aim.most_pairs && !field_is_fatal(field);
    default:
        return false;
    }
}

/* Turns the pair where it enters, slides it across and drops it. False if something is in the
 * way. */
static bool steer(Pair *pair, const Field *field, int x, Facing facing)
{
    while (pair->facing != facing)
        if (pair_turn(pair, field, TURN_CLOCKWISE) > PAIR_LIFTED)
            return false;
    while (pair->x != x)
        if (!pair_move(pair, field, x > pair->x ? 1 : -1, 0))
            return false;
    *pair = pair_dropped(*pair, field);
    return true;
}

/* Each call goes one pair deeper. NOLINTNEXTLINE(misc-no-recursion) */
bool task_find_move(const Task *task, const PopRules *rules, const Field *field, int pairs_placed,
                    Pair *move)
{
    static const int nearest_first[FIELD_WIDTH] = {2, 3, 1, 4, 0, 5};
    if (pairs_placed >= task->given_count || field_is_fatal(field))
        return false;
    for (Facing facing = CHILD_UP; facing <= CHILD_LEFT; facing++) {
        for (int i = 0; i < FIELD_WIDTH; i++) {
            const int x = nearest_first[i];
            Pair pair = pair_entering(task->given[pairs_placed]), next;
            if (!steer(&pair, field, x, facing))
                continue;
            Field after = *field;
            Chain chain;
            pair_lock(&pair, &after);
            field_run_chain(&after, rules, &chain);
            if (aim_is_met(task->aim, &after, chain.steps, pairs_placed + 1) ||
                task_find_move(task, rules, &after, pairs_placed + 1, &next)) {
                *move = pair;
                return true;
            }
        }
    }
    return false;
}
