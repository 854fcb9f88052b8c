/* Fills the engine's previews. Pieces come from the link's or the player's queue while that lasts,
 * and then from the engine's own dealer, unless this is a puzzle. */
#include "mirror.h"
#include "practice_state.h"

#include <stdlib.h>
#include <string.h>

/* Returns the next piece, or a Step with no blocks when a puzzle's queue has run out. */
static Step draw(Practice *practice)
{
    QueueCursor *const cursor = &practice->now.cursor;
    while (cursor->fed < cursor->end)
        if (practice->steps[cursor->fed++].kind != STEP_GARBAGE)
            return practice->steps[cursor->fed - 1];
    if (practice->now.goal.kind != GOAL_NONE)
        return (Step){0};
    cursor->dealt++;
    return snapshot_family(&practice->now)->draw(&practice->now.play.engine);
}

static bool has_blocks(const Step *step)
{
    return step->kind == STEP_GARBAGE || step->piece || step->colours.axis;
}

static UpcomingPieces upcoming_of(const Snapshot *snapshot)
{
    return snapshot_family(snapshot)->upcoming_of(&snapshot->play.engine);
}

static void set_previews(Snapshot *snapshot, const Step *steps)
{
    snapshot_family(snapshot)->set_previews(&snapshot->play.engine, steps);
}

static void deal(Snapshot *snapshot)
{
    snapshot_family(snapshot)->deal(&snapshot->play.engine, snapshot->play.now);
    snapshot->piece_has_locked = false;
}

int play_previews(const Play *play)
{
    const UpcomingPieces upcoming = practice_family(play_family(play))->upcoming_of(&play->engine);
    int count = 0;
    while (count < upcoming.previews && has_blocks(&upcoming.steps[1 + count]))
        count++;
    return count;
}

int practice_previews(const Practice *practice)
{
    return play_previews(&practice->now.play);
}

int practice_pieces_in_sight(const Practice *practice)
{
    return min_int(practice_previews(practice), upcoming_of(&practice->now).shown);
}

void queue_feed(Practice *practice)
{
    UpcomingPieces upcoming = upcoming_of(&practice->now);
    for (int i = practice_previews(practice); i < upcoming.previews; i++)
        upcoming.steps[1 + i] = draw(practice);
    set_previews(&practice->now, upcoming.steps + 1);
}

void snapshot_enter_again(Snapshot *snapshot)
{
    if (snapshot->piece_has_locked) {
        deal(snapshot);
        return;
    }
    const UpcomingPieces upcoming = upcoming_of(snapshot);
    set_previews(snapshot, upcoming.steps);
    deal(snapshot);
    set_previews(snapshot, upcoming.steps + 1);
}

bool queue_keep(Practice *practice, const Position *position, int *first)
{
    const int end = practice->step_count + position->step_count;
    if (end > MOST_STEPS) { /* the array starts with room for MOST_STEPS */
        Step *const grown = realloc(practice->steps, (size_t)end * sizeof *grown);
        if (!grown)
            return false;
        practice->steps = grown;
    }
    *first = practice->step_count;
    memcpy(practice->steps + *first, position->steps, (size_t)position->step_count * sizeof(Step));
    practice->step_count = end;
    return true;
}

void queue_begin(Practice *practice, int first, int count)
{
    Snapshot *const now = &practice->now;
    now->cursor = count > 0 ? (QueueCursor){first, first, first + count, 0} : (QueueCursor){0};
    set_previews(now, (Step[MOST_PREVIEWS]){0});
    queue_feed(practice);
    deal(now);
    queue_feed(practice);
    practice_drop_due_garbage(practice);
}

static void mirror_steps(Position *position)
{
    for (Step *step = position->steps; step < position->steps + position->step_count; step++) {
        step->piece = tile_mirrored(step->piece);
        step->colours = pair_mirrored(step->colours);
        mirror_row(step->garbage, FIELD_WIDTH);
    }
}

bool queue_deal_anew(Practice *practice)
{
    Snapshot *const now = &practice->now;
    Position position;
    snapshot_position(practice, now, &position);
    if (now->queue_source == QUEUE_FROM_PATTERN) {
        Tile pieces[PATTERN_MOST_PIECES];
        Pattern pattern = {0};
        pattern_read(&pattern, text_of(now->pattern.text));
        pattern_draw(&pattern, &practice->deals, pieces);
        position_set_pieces(&position, pieces, pattern.length);
        if (now->pattern_mirrored)
            mirror_steps(&position);
    } else if (now->cursor.played == now->cursor.end) {
        position.step_count = 0;
    }
    int first;
    if (!queue_keep(practice, &position, &first))
        return false;
    snapshot_family(now)->reseed(&now->play.engine, random_next(&practice->deals));
    queue_begin(practice, first, position.step_count);
    return true;
}

bool queue_mirror(Practice *practice)
{
    QueueCursor *const cursor = &practice->now.cursor;
    if (cursor->end == 0)
        return true;
    Position rest = {0};
    queue_append_steps(practice, cursor->played, cursor->end, &rest);
    mirror_steps(&rest);
    int first;
    if (!queue_keep(practice, &rest, &first))
        return false;
    *cursor = (QueueCursor){first, first + cursor->fed - cursor->played, first + rest.step_count,
                            cursor->dealt};
    return true;
}

void queue_pass_piece(Practice *practice)
{
    QueueCursor *const cursor = &practice->now.cursor;
    cursor->played = min_int(cursor->played + 1, cursor->end);
    practice_drop_due_garbage(practice);
}

static void append_step(Step step, Position *position)
{
    step.placed = false;
    step.x = step.facing = 0;
    if (has_blocks(&step) && position->step_count < MOST_STEPS)
        position->steps[position->step_count++] = step;
}

void queue_append_steps(const Practice *practice, int first, int end, Position *position)
{
    for (int i = first; i < end; i++)
        append_step(practice->steps[i], position);
}

void queue_list_upcoming(const Snapshot *snapshot, Position *position)
{
    const UpcomingPieces upcoming = upcoming_of(snapshot);
    position->step_count = 0;
    for (int i = snapshot->piece_has_locked; i <= upcoming.previews; i++)
        append_step(upcoming.steps[i], position);
}
