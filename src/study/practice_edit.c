/* Painting and clearing the field, and typing a queue. */
#include "practice_state.h"

#include <string.h>

/* An edited puzzle is a new one, so what was done towards its goal is forgotten. */
void edit_commit(Practice *practice, SnapshotOrigin origin)
{
    Snapshot *const now = &practice->now;
    snapshot_release_buttons(now);
    snapshot_enter_again(now);
    queue_feed(practice);
    practice_set_gravity(practice, practice->gravity);
    now->edited = true;
    now->placed = false;
    now->progress = (GoalProgress){0};
    now->verdict = VERDICT_UNDER_WAY;
    practice_judge(practice);
    now->origin = origin;
    practice->checkpoint.is_set = false;
    if (practice->in_stroke)
        practice->history[practice->current] = *now;
    else
        history_add(practice);
}

void practice_paint(Practice *practice, int x, int y, int block)
{
    Snapshot *const now = &practice->now;
    const GridFormat *const format = position_format(play_family(&now->play));
    if (x < 0 || x >= format->width || y < 0 || y >= format->height || block < 0 ||
        block >= (int)strlen(format->letters))
        return;
    practice_finish(practice);
    Position position;
    snapshot_position(practice, now, &position);
    uint8_t *const cell = &position.cells[y * format->width + x];
    if (*cell == block)
        return;
    *cell = (uint8_t)block;
    snapshot_family(now)->arrange(&now->play.engine, &position);
    edit_commit(practice, ORIGIN_EDIT);
    practice->in_stroke = true;
}

void practice_end_stroke(Practice *practice)
{
    practice->in_stroke = false;
}

void edit_begin(Practice *practice)
{
    practice_finish(practice);
    practice_end_stroke(practice);
}

void practice_clear(Practice *practice)
{
    edit_begin(practice);
    snapshot_family(&practice->now)->arrange(&practice->now.play.engine, &(Position){0});
    edit_commit(practice, ORIGIN_EDIT);
}

QueueProblem practice_set_queue(Practice *practice, Text letters)
{
    Position typed = {.family = play_family(&practice->now.play)};
    const QueueProblem problem = position_read_queue(&typed, letters);
    if (problem.fault != QUEUE_OK)
        return problem;
    int first;
    if (!queue_keep(practice, &typed, &first))
        return (QueueProblem){.fault = QUEUE_TOO_LONG};
    edit_begin(practice);
    queue_begin(practice, first, typed.step_count);
    edit_commit(practice, ORIGIN_EDIT);
    return problem;
}
