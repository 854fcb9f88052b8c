#include "otoshimono/runner.h"

bool selfplay(Replay *replay, int most_pieces, Match *final)
{
    return selfplay_against(replay, most_pieces, (MoveSource){0}, final);
}

bool selfplay_against(Replay *replay, int most_pieces, MoveSource source, Match *final)
{
    RunnerPlan plan = runner_plan(&replay->setup);
    plan.sources[1] = source;
    plan.may_pause = false;
    plan.most_pieces = most_pieces;

    Runner runner;
    const bool started = runner_start(&runner, &replay->setup, &plan, 0);
    if (started) {
        runner_tick(&runner, NEVER); /* later than any game can last */
        Replay *const played = session_replay(&runner.session);
        played->unranked = replay->unranked;
        *replay = *played;
        *played = (Replay){0};
        *final = runner.session.match;
    }
    runner_close(&runner);
    return started && !runner.session.is_out_of_room;
}
