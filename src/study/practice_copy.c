/* Copying a practice as a link: its position, its present page, or its whole game. */
#include "practice_state.h"

void snapshot_position_to_copy(const Practice *practice, const Snapshot *snapshot,
                               Position *position)
{
    snapshot_position(practice, snapshot, position);
    if (position->goal.kind == GOAL_BLOCKS || position->goal.kind == GOAL_LINES)
        position->goal.number = max_int(position->goal.number - snapshot->progress.removed, 0);
}

static WrittenLink copy_snapshot(const Practice *practice, const Snapshot *snapshot)
{
    Position position;
    snapshot_position_to_copy(practice, snapshot, &position);
    return link_write(&position);
}

WrittenLink practice_copy_page(const Practice *practice)
{
    return copy_snapshot(practice, practice_still_snapshot(practice));
}

/* A field that is too high for a page is copied as rows, by itself. */
static bool copies_pages(const Practice *practice)
{
    return practice->link.pages &&
           fumen_holds(&practice_still_snapshot(practice)->play.engine.lines.board);
}

WrittenLink practice_copy_position(const Practice *practice)
{
    if (copies_pages(practice))
        return practice_copy_pages(practice, false);
    if (practice->now.goal.kind == GOAL_NONE)
        return practice_copy_page(practice);
    return copy_snapshot(practice,
                         &practice->history[history_start_of_play(practice, practice->current)]);
}

WrittenLink practice_copy_game(const Practice *practice)
{
    if (copies_pages(practice))
        return practice_copy_pages(practice, true);
    Position position;
    practice_position(practice, &position);
    return snapshot_family(&practice->now)->copy_game(practice, &position);
}
