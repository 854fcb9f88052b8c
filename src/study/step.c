/* What a recorded pair, or a drop of garbage, does to a chain game's field. */
#include "otoshimono/puzzle.h"

#include <string.h>

Step step_of_pair(const Pair *pair)
{
    return (Step){STEP_PAIR, .colours = pair->colours, .placed = true, .x = (uint8_t)pair->x,
                  .facing = (uint8_t)pair->facing};
}

bool step_landing(const Step *step, const Field *field, Pair *pair)
{
    Pair top = {step->colours, step->x, FIELD_TOP_Y, (Facing)step->facing};
    if (!pair_move(&top, field, 0, 0))
        return false;
    *pair = pair_dropped(top, field);
    return true;
}

bool step_play_pair(const Step *step, Field *field)
{
    const PopRules rules = tsu_pop_rules();
    Pair pair;
    if (!step_landing(step, field, &pair))
        return false;
    pair_lock(&pair, field);
    field_run_chain(field, &rules, &(Chain){0});
    return true;
}

void step_drop_garbage(const Step *step, Field *field)
{
    field_settle(field);
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int height = field_height(field, x);
        for (int y = height; y < min_int(height + step->garbage[x], FIELD_HEIGHT); y++)
            field->cells[y][x] = CELL_JAMA;
    }
}

/* What fell on a full column is unknown. It is given as much as any other, since an IPS link can
 * hold only drops that are nearly level. */
bool step_find_garbage(Field field, const Field *after, Step *step)
{
    *step = (Step){.kind = STEP_GARBAGE};
    uint8_t most = 0;
    for (int x = 0; x < FIELD_WIDTH; x++) {
        step->garbage[x] = (uint8_t)max_int(field_height(after, x) - field_height(&field, x), 0);
        most = (uint8_t)max_int(most, step->garbage[x]);
    }
    for (int x = 0; x < FIELD_WIDTH; x++)
        if (field_height(after, x) == FIELD_HEIGHT)
            step->garbage[x] = most;
    step_drop_garbage(step, &field);
    return memcmp(&field, after, sizeof field) == 0;
}
