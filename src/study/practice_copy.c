/* Hands the position or the game to the writers of links. */
#include "chain_link.h"
#include "moment.h"

#include <stdlib.h>
#include <string.h>

Written practice_copy_position(const Practice *practice)
{
    const Moment *const moment = practice_still_moment(practice);
    Position position;
    moment_position(practice, moment, &position);
    if (position.goal.kind == GOAL_BLOCKS)
        position.goal.number = max_int(position.goal.number - moment->tally.removed, 0);
    return link_write(&position);
}

static Written copy_lines_game(const Practice *practice, const Position *last)
{
    LinesMove *const moves = malloc(((size_t)practice->current + 1) * sizeof *moves);
    if (!moves)
        return (Written){0};
    int count = 0;
    for (const Moment *at = practice->history; at < practice->history + practice->current; at++)
        if (at[1].placed)
            moves[count++] = (LinesMove){at->play.engine.lines.board, at[1].piece};
    const Written written = link_write_game(moves, count, last);
    free(moves);
    return written;
}

/* The garbage step that turns one field into the other, if IPS has one. */
static bool find_garbage(Field field, const Field *after, Step *step)
{
    *step = (Step){.kind = STEP_GARBAGE};
    int least = FIELD_HEIGHT, most = 0;
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int fallen = max_int(field_height(after, x) - field_height(&field, x), 0);
        step->garbage[x] = (uint8_t)fallen;
        least = min_int(least, fallen);
        most = max_int(most, fallen);
    }
    step_drop_garbage(step, &field);
    return most <= min_int(least + 1, IPS_MOST_GARBAGE) && memcmp(&field, after, sizeof field) == 0;
}

/* The one or two steps that a reader, who plays by the rules of Tsu, would see lead from the moment
 * before to this one. Returns how many: 0 when none would. */
static int express(const Moment *moment, Step steps[2])
{
    const Field *const after = &moment->play.engine.chains.field;
    const PopRules rules = tsu_pop_rules();
    Field field = moment[-1].play.engine.chains.field;
    Pair pair = moment->pair;
    steps[0] = (Step){STEP_PAIR, .colours = pair.colours, .placed = true, .x = (uint8_t)pair.x,
                      .side = (uint8_t)pair.side};
    if (!moment->placed || !step_landing(&steps[0], &field, &pair))
        return 0;
    pair_lock(&pair, &field);
    field_run_chain(&field, &rules, &(Chain){0});
    if (memcmp(&field, after, sizeof field) == 0)
        return 1;
    return find_garbage(field, after, &steps[1]) ? 2 : 0;
}

/* Works back from the present, putting each move in front of the queue. */
static Written copy_chain_game(const Practice *practice, Position *position)
{
    for (int i = practice->current; i > 0; i--) {
        Step steps[2];
        const int count = express(&practice->history[i], steps);
        if (count == 0 || position->step_count + count > MOST_STEPS)
            break;
        memmove(position->steps + count, position->steps,
                (size_t)position->step_count * sizeof *steps);
        memcpy(position->steps, steps, (size_t)count * sizeof *steps);
        position->step_count += count;
        position->field = practice->history[i - 1].play.engine.chains.field;
    }
    return position_has_extra_colours(position) ? practice_copy_position(practice)
                                                : link_write(position);
}

Written practice_copy_game(const Practice *practice)
{
    Position position;
    moment_position(practice, practice_still_moment(practice), &position);
    return position.family == FAMILY_LINES ? copy_lines_game(practice, &position)
                                           : copy_chain_game(practice, &position);
}
