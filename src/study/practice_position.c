/* Hands the position to the queue's dialog, the solver, the CPU and the writers of links. */
#include "practice_state.h"

void snapshot_position(const Practice *practice, const Snapshot *snapshot, Position *position)
{
    *position = (Position){.family = play_family(&snapshot->play), .goal = practice->goal};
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

void practice_as_ordinary_play(const Practice *practice, Play *play)
{
    *play = practice->now.play;
    snapshot_family(&practice->now)->make_ordinary(practice, play);
}

WrittenLink practice_copy_position(const Practice *practice)
{
    Position position;
    const GoalProgress *const progress = still_position(practice, &position);
    if (position.goal.kind == GOAL_BLOCKS)
        position.goal.number = max_int(position.goal.number - progress->removed, 0);
    return link_write(&position);
}

WrittenLink practice_copy_game(const Practice *practice)
{
    Position position;
    still_position(practice, &position);
    return snapshot_family(&practice->now)->copy_game(practice, &position);
}
