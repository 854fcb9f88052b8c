#include "otoshimono/runner.h"

RunnerPlan runner_plan(const Setup *setup)
{
    RunnerPlan plan = {.may_pause = true};
    for (int side = 0; side < setup->side_count; side++)
        plan.players[side] = setup->sides[side].cpu_level ? PLAYER_CPU : PLAYER_PERSON;
    return plan;
}

static void follow_countdown(Runner *runner)
{
    const Session *const session = &runner->session;
    const RunnerHost *const host = &runner->plan.host;
    const int beat = session->state == SESSION_COUNTDOWN
                         ? (session->countdown_left + COUNTDOWN_BEAT_MS - 1) / COUNTDOWN_BEAT_MS
                         : 0;
    const bool is_new_beat = beat != runner->beat && !runner_is_paused(runner);
    runner->beat = beat;
    if (is_new_beat && host->count_down)
        host->count_down(host->context, beat);
}

static void note_saved(Runner *runner)
{
    runner->saved_at = runner->session.match.now;
    runner->saved_inputs = runner->session.replay.input_count;
}

static bool save_is_due(const Runner *runner)
{
    const Session *const session = &runner->session;
    if (runner_is_paused(runner))
        return session->match.now != runner->saved_at ||
               session->replay.input_count != runner->saved_inputs;
    return session->match.now - runner->saved_at >= SAVE_EVERY_MS;
}

/* Call it after any change to the session. It tells the host of a beat, the first piece, a save
 * that is due, or the end. */
static void follow_session(Runner *runner)
{
    Session *const session = &runner->session;
    const RunnerHost *const host = &runner->plan.host;
    follow_countdown(runner);
    if (runner->has_ended)
        return;
    if (!runner->has_begun && replay_has_begun(session_replay(session))) {
        runner->has_begun = true;
        if (host->begun)
            host->begun(host->context);
    }
    if (session->state == SESSION_OVER) {
        runner->has_ended = true;
        if (host->ended)
            host->ended(host->context, session_replay(session));
    } else if (runner->has_begun && save_is_due(runner)) {
        note_saved(runner);
        if (host->save)
            host->save(host->context, session_replay(session));
    }
}

static bool prepare(Runner *runner, const Setup *setup, const RunnerPlan *plan)
{
    *runner = (Runner){.plan = *plan};
    for (int side = 0; side < setup->side_count; side++)
        if (plan->players[side] == PLAYER_CPU &&
            !cpu_players_add(&runner->cpus, setup, side, plan->sources[side]))
            return false;
    return true;
}

bool runner_start(Runner *runner, const Setup *setup, const RunnerPlan *plan, WallMillis wall)
{
    if (!prepare(runner, setup, plan))
        return false;
    session_start(&runner->session, setup, wall, plan->observer);
    if (plan->may_pause && setup_count_people(setup) > 1)
        session_pause(&runner->session);
    follow_session(runner);
    return true;
}

ContinueStatus runner_continue(Runner *runner, Replay *saved, const RunnerPlan *plan)
{
    if (!prepare(runner, &saved->setup, plan))
        return CONTINUE_NO_MEMORY;
    if (!session_continue(&runner->session, saved, plan->observer))
        return CONTINUE_DIFFERS;
    runner->has_begun = true;
    note_saved(runner);
    follow_session(runner);
    return CONTINUE_OK;
}

void runner_close(Runner *runner)
{
    if (runner->has_begun) {
        session_pause(&runner->session);
        follow_session(runner);
    }
    cpu_players_free(&runner->cpus);
    replay_free(&runner->session.replay);
    runner->has_ended = runner->has_finished = true;
}

static bool has_placed_enough(const Runner *runner)
{
    const Play *const first = &runner->session.match.plays[0];
    return runner->plan.most_pieces > 0 && first->stats.pieces >= runner->plan.most_pieces &&
           play_has_piece(first);
}

/* Does what is due at this moment. Returns how long it is until anything more is. */
static Millis act_now(Runner *runner)
{
    Session *const session = &runner->session;
    const Match *const match = &session->match;
    if (session->state == SESSION_COUNTDOWN)
        return session->countdown_left;
    const bool pressed = cpu_players_act(&runner->cpus, session);
    if (has_placed_enough(runner))
        session_quit(session);
    if (pressed || session->state == SESSION_OVER)
        return 0;
    return min_int(cpu_players_deadline(&runner->cpus, match), match_deadline(match)) - match->now;
}

static void play_until(Runner *runner, WallMillis wall)
{
    Session *const session = &runner->session;
    while (session->state == SESSION_COUNTDOWN || session->state == SESSION_RUNNING) {
        const Millis wait = min_int(act_now(runner), LONG_GAP_MS);
        if (wait > 0 && session->wall >= wall)
            break;
        session_tick(session, session->wall + wait < wall ? session->wall + wait : wall);
    }
}

static void finish(Runner *runner)
{
    const RunnerHost *const host = &runner->plan.host;
    if (runner->has_finished)
        return;
    runner->has_finished = true;
    if (host->finished)
        host->finished(host->context);
}

void runner_tick(Runner *runner, WallMillis wall)
{
    Session *const session = &runner->session;
    const bool was_away = wall - session->wall > LONG_GAP_MS;
    if (was_away && runner->plan.may_pause)
        session_pause(session);
    play_until(runner, wall);
    if (session->state == SESSION_OVER && !was_away)
        runner->since_end += (Millis)(wall - session->wall);
    session->wall = wall;
    follow_session(runner);

    if (runner->since_end > ENDING_SHOWN_MS + runner->celebration_ms)
        finish(runner);
}

void runner_button(Runner *runner, int side, Button button, bool down)
{
    if (runner->plan.players[side] == PLAYER_CPU)
        return;
    session_button(&runner->session, side, button, down);
    follow_session(runner);
}

void runner_pause(Runner *runner)
{
    if (runner->plan.may_pause)
        session_pause(&runner->session);
    for (int side = 0; side < runner->session.match.setup.side_count; side++)
        if (runner->plan.players[side] == PLAYER_PERSON)
            session_release(&runner->session, side);
    follow_session(runner);
}

void runner_resume(Runner *runner, WallMillis wall)
{
    session_resume(&runner->session, wall, true);
    follow_session(runner);
}

void runner_quit(Runner *runner)
{
    session_quit(&runner->session);
    follow_session(runner);
}

void runner_skip_ending(Runner *runner)
{
    if (runner->since_end > ENDING_UNSKIPPED_MS)
        finish(runner);
}
