/* Painting, clearing and mirroring the field, and setting a queue or a goal. */
#include "mirror.h"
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
    now->target_verdict = TARGET_UNDER_WAY;
    now->origin = origin;
    practice->checkpoint.is_set = false;
    if (practice->in_stroke)
        history_replace(practice);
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

/* An attempt at a target depends on all its pieces, so changing them restarts the attempt. */
static void begin_change_of_pieces(Practice *practice)
{
    if (practice->has_target)
        practice_restart(practice, false);
    edit_begin(practice);
}

void practice_mirror(Practice *practice)
{
    Snapshot *const now = &practice->now;
    begin_change_of_pieces(practice);
    if (!queue_mirror(practice))
        return;
    snapshot_family(now)->mirror(&now->play.engine);
    mirror_tiles(now->garbage_row);
    now->mirrored = !now->mirrored;
    now->pattern_mirrored = !now->pattern_mirrored;
    edit_commit(practice, ORIGIN_EDIT);
}

/* Replaces the queue with the position's. False when memory runs out. */
static bool take_queue(Practice *practice, const Position *position)
{
    int first;
    if (!queue_keep(practice, position, &first))
        return false;
    queue_begin(practice, first, position->step_count);
    return true;
}

void practice_set_goal(Practice *practice, PuzzleGoal goal)
{
    if (goal.kind == GOAL_NONE && practice->now.goal.kind == GOAL_NONE)
        return;
    Position position;
    edit_begin(practice);
    snapshot_position(practice, &practice->now, &position);
    if (practice->now.cursor.end == 0)
        position.step_count = min_int(position.step_count, 1 + practice_pieces_in_sight(practice));
    const PuzzleGoal before = practice->now.goal;
    practice->now.goal = goal;
    if (take_queue(practice, &position))
        edit_commit(practice, ORIGIN_EDIT);
    else
        practice->now.goal = before;
}

static bool type_queue(Practice *practice, const Position *typed)
{
    begin_change_of_pieces(practice);
    if (!take_queue(practice, typed))
        return false;
    practice->now.queue_source = QUEUE_TYPED;
    return true;
}

QueueProblem practice_set_queue(Practice *practice, Text letters)
{
    Position typed = {.family = play_family(&practice->now.play),
                      .allows_shapes = practice_has_fever(practice)};
    const QueueProblem problem = position_read_queue(&typed, letters);
    if (problem.fault != QUEUE_OK)
        return problem;
    if (!type_queue(practice, &typed))
        return (QueueProblem){.fault = QUEUE_TOO_LONG};
    edit_commit(practice, ORIGIN_EDIT);
    return problem;
}

void practice_set_pieces(Practice *practice, const Tile *pieces, int count)
{
    Tile *const held = &practice->now.play.engine.lines.held;
    const bool holds_first = *held != TILE_NONE && count > 1;
    Position typed = {.family = FAMILY_LINES};
    position_set_pieces(&typed, pieces + holds_first, count - holds_first);
    if (!type_queue(practice, &typed))
        return;
    *held = holds_first ? pieces[0] : TILE_NONE;
    edit_commit(practice, ORIGIN_EDIT);
}

PatternProblem practice_set_pattern(Practice *practice, Text text)
{
    Snapshot *const now = &practice->now;
    if (text.length >= sizeof now->pattern.text)
        return (PatternProblem){PATTERN_TOO_LONG, sizeof now->pattern.text - 1};
    const PatternProblem problem = pattern_read(&(Pattern){0}, text);
    if (problem.fault != PATTERN_OK)
        return problem;
    begin_change_of_pieces(practice);
    memcpy(now->pattern.text, text.start, text.length);
    now->pattern.text[text.length] = '\0';
    now->pattern_mirrored = false;
    now->queue_source = QUEUE_FROM_PATTERN;
    queue_deal_anew(practice);
    edit_commit(practice, ORIGIN_EDIT);
    return problem;
}

PatternText practice_pattern(const Practice *practice)
{
    PatternText text = practice->now.pattern;
    if (practice->now.queue_source != QUEUE_FROM_PATTERN)
        text.text[0] = '\0';
    for (char *at = text.text; *at && practice->now.pattern_mirrored; at++)
        if (piece_kind_named(*at))
            *at = board_format.letters[tile_mirrored(piece_kind_named(*at))];
    return text;
}
