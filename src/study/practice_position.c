/* Hands the position to the queue's dialog, the solver, the CPU and the writers of links. */
#include "practice_state.h"

void snapshot_position(const Practice *practice, const Snapshot *moment, Position *position)
{
    *position = (Position){.family = play_family(&moment->play), .goal = practice->goal};
    snapshot_family(moment)->describe(practice, moment, position);
}

/* Returns what had been done by then towards its goal. */
static const Tally *still_position(const Practice *practice, Position *position)
{
    const Snapshot *const moment = practice_still_moment(practice);
    snapshot_position(practice, moment, position);
    return &moment->tally;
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
    const Tally *const tally = still_position(practice, &position);
    return solver_open(solver, &position, tally);
}

SolverStatus practice_solve_lines(const Practice *practice, LinesSolver **solver)
{
    Position position;
    const Tally *const tally = still_position(practice, &position);
    if (position.family != FAMILY_LINES)
        return SOLVER_NO_GOAL;
    return lines_solver_open(solver, &position, tally,
                             &practice_still_moment(practice)->play.engine.lines);
}

void practice_as_ordinary_play(const Practice *practice, Play *play)
{
    *play = practice->now.play;
    snapshot_family(&practice->now)->make_ordinary(practice, play);
}

Written practice_copy_position(const Practice *practice)
{
    Position position;
    const Tally *const tally = still_position(practice, &position);
    if (position.goal.kind == GOAL_BLOCKS)
        position.goal.number = max_int(position.goal.number - tally->removed, 0);
    return link_write(&position);
}

Written practice_copy_game(const Practice *practice)
{
    Position position;
    still_position(practice, &position);
    return snapshot_family(&practice->now)->copy_game(practice, &position);
}
