#include "moment.h"

#include <stdlib.h>
#include <string.h>

/* An edited puzzle is a new one, so what was done towards its goal is forgotten. */
void edit_commit(Practice *practice)
{
    Moment *const now = &practice->now;
    moment_release_buttons(now);
    moment_enter_again(now);
    queue_feed(practice);
    practice_set_gravity(practice, practice->gravity);
    now->edited = true;
    now->placed = false;
    now->tally = (Tally){0};
    now->verdict = VERDICT_UNDER_WAY;
    practice_judge(practice);
    practice->on_record = false;
    if (practice->in_stroke)
        practice->history[practice->current] = *now;
    else
        history_add(practice);
}

/* NULL when there is no such cell, or no such block. */
static uint8_t *cell_for(Moment *moment, int x, int y, int block)
{
    Engine *const engine = &moment->play.engine;
    const bool lines = moment_is_lines(moment);
    const GridFormat *const format = lines ? &board_format : &field_format;
    if (x < 0 || x >= format->width || y < 0 || y >= format->height || block < 0 ||
        block >= (int)strlen(format->letters))
        return NULL;
    return lines ? (uint8_t *)&engine->lines.board.tiles[y][x]
                 : (uint8_t *)&engine->chains.field.cells[y][x];
}

void practice_paint(Practice *practice, int x, int y, int block)
{
    uint8_t *const cell = cell_for(&practice->now, x, y, block);
    if (!cell)
        return;
    practice_finish(practice);
    if (*cell == block)
        return;
    *cell = (uint8_t)block;
    edit_commit(practice);
    practice->in_stroke = true;
}

void practice_end_stroke(Practice *practice)
{
    practice->in_stroke = false;
}

static void begin_edit(Practice *practice)
{
    practice_finish(practice);
    practice_end_stroke(practice);
}

void practice_clear(Practice *practice)
{
    Engine *const engine = &practice->now.play.engine;
    begin_edit(practice);
    if (moment_is_lines(&practice->now)) {
        engine->lines.board = (Board){0};
        engine->lines.held = TILE_NONE;
    } else {
        engine->chains.field = (Field){0};
    }
    edit_commit(practice);
}

QueueProblem practice_set_queue(Practice *practice, Text letters)
{
    Position typed = {.family = games[practice->now.play.game].family};
    const QueueProblem problem = position_read_queue(&typed, letters);
    if (problem.fault != QUEUE_OK)
        return problem;
    const int first = practice->step_count, end = first + typed.step_count;
    if (end > MOST_STEPS) { /* there is always room for that many */
        Step *const grown = realloc(practice->steps, (size_t)end * sizeof *grown);
        if (!grown)
            return (QueueProblem){.fault = QUEUE_TOO_LONG};
        practice->steps = grown;
    }
    memcpy(practice->steps + first, typed.steps, (size_t)typed.step_count * sizeof *typed.steps);
    practice->step_count = end;
    begin_edit(practice);
    queue_begin(practice, first, end);
    edit_commit(practice);
    return problem;
}

bool practice_run_field(Practice *practice)
{
    if (moment_is_lines(&practice->now))
        return false;
    begin_edit(practice);
    Play *const play = &practice->now.play;
    ChainGame *const game = &play->engine.chains;
    Pop pop;
    if (!field_has_floating(&game->field) && !field_find_pop(&game->field, &game->rules.pop, &pop))
        return false;
    chain_game_run_field(game, play->now);
    practice->activity = ACTIVITY_FIELD_RUN;
    practice->chain = (Chain){0};
    practice->on_record = false;
    return true;
}
