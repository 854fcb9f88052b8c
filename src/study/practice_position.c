/* Makes a Position of a practice, for the queue's dialog and the solvers. */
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
