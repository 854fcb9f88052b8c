/* Hands the position to the queue's dialog, the solvers and the writers of links. */
#include "practice_state.h"

void snapshot_position(const Practice *practice, const Snapshot *snapshot, Position *position)
{
    *position = (Position){.family = play_family(&snapshot->play), .goal = snapshot->goal};
    snapshot_family(snapshot)->describe(practice, snapshot, position);
}

/* Fills in the latest still position, and returns the progress towards its goal at that time. */
static const GoalProgress *still_position(const Practice *practice, Position *position)
{
    const Snapshot *const snapshot = practice_still_snapshot(practice);
    snapshot_position(practice, snapshot, position);
    return &snapshot->progress;
}

void practice_position(const Practice *practice, Position *position)
{
    still_position(practice, position);
}

QueueText practice_queue(const Practice *practice)
{
    Position position;
    still_position(practice, &position);
    return position_spell_queue(&position);
}

SolverStatus practice_solve(const Practice *practice, Solver **solver)
{
    Position position;
    const GoalProgress *const progress = still_position(practice, &position);
    return solver_open(solver, &position, progress);
}

SolverStatus practice_solve_lines(const Practice *practice, LinesSolver **solver)
{
    Position position;
    const GoalProgress *const progress = still_position(practice, &position);
    if (position.family != FAMILY_LINES)
        return SOLVER_NO_GOAL;
    return lines_solver_open(solver, &position, progress,
                             &practice_still_snapshot(practice)->play.engine.lines);
}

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
    still_position(practice, &position);
    return snapshot_family(&practice->now)->copy_game(practice, &position);
}
