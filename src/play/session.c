#include "otoshimono/session.h"

static void check_over(Session *session)
{
    if (session->match.ending != ENDING_NONE)
        session->state = SESSION_OVER;
}

void session_input(Session *session, Input input)
{
    if (replay_add(&session->replay, input)) {
        match_input(&session->match, input, session->observer);
    } else {
        session->is_out_of_room = true;
        match_quit(&session->match, session->observer);
    }
    check_over(session);
}

static void record(Session *session, int side, Button button, bool down)
{
    if (session->state != SESSION_OVER && buttons_have(session->match.held[side], button) != down)
        session_input(session, (Input){session->match.now, (uint8_t)side, button, .down = down});
}

ButtonSet buttons_at_start(const Match *match, int side)
{
    const bool initial = match->now == 0 && match->plays[side].controls.handling.initial_actions;
    return LASTING_BUTTONS | (initial ? INITIAL_BUTTONS : 0U);
}

/* Keys that are already down count as pressed now, so a direction waits its full DAS. */
static void run(Session *session)
{
    session->state = SESSION_RUNNING;
    for (int side = 0; side < session->match.setup.side_count; side++) {
        const ButtonSet acting = buttons_at_start(&session->match, side);
        for (int button = BUTTON_COUNT - 1; button >= 0; button--) /* hold, turn, then shift */
            if (buttons_have(session->down[side] & acting, (Button)button))
                record(session, side, (Button)button, true);
    }
}

void session_start(Session *session, const Setup *setup, WallMillis wall, Observer observer)
{
    const Setup copy = *setup; /* on a restart, `setup` points into the session */
    replay_free(&session->replay);
    *session = (Session){.replay.setup = copy, .observer = observer, .state = SESSION_PAUSED};
    match_start(&session->match, &copy, observer);
    const bool falls_at_once = copy.mode == MODE_STAGE && copy.tasks[0].given_count == 0;
    session_resume(session, wall, modes[copy.mode].countdown || falls_at_once);
}

bool session_continue(Session *session, Replay *saved, Observer observer)
{
    Match match;
    if (!replay_verify(saved, &match))
        return false;
    replay_free(&session->replay);
    *session = (Session){match, *saved, observer, .state = SESSION_RUNNING};
    *saved = (Replay){0};
    check_over(session);
    session_pause(session);
    return true;
}

void session_tick(Session *session, WallMillis wall)
{
    const WallMillis gap = wall - session->wall;
    session->wall = wall;
    if (gap > LONG_GAP_MS) {
        session_pause(session);
        return;
    }
    Millis passed = (Millis)gap;
    if (session->state == SESSION_COUNTDOWN) {
        session->countdown_left -= passed;
        if (session->countdown_left > 0)
            return;
        passed = -session->countdown_left;
        run(session);
    }
    if (session->state == SESSION_RUNNING) {
        match_advance(&session->match, session->match.now + passed, session->observer);
        check_over(session);
    }
}

void session_button(Session *session, int side, Button button, bool down)
{
    session->down[side] = buttons_with(session->down[side], button, down);
    if (session->state != SESSION_RUNNING)
        return;
    record(session, side, button, false);
    if (down)
        record(session, side, button, true);
}

void session_release(Session *session, int side)
{
    session->down[side] = 0;
    /* If left and right are both held, the one that was pressed first is released first. Otherwise
     * it would move the piece in the instant between the two releases. */
    const Button later = session->match.plays[side].controls.direction;
    for (Button button = 0; button != BUTTON_COUNT; button++)
        if (button != later)
            record(session, side, button, false);
    record(session, side, later, false);
}

void session_pause(Session *session)
{
    for (int side = 0; side < session->match.setup.side_count; side++)
        session_release(session, side);
    if (session->state != SESSION_OVER)
        session->state = SESSION_PAUSED;
}

void session_resume(Session *session, WallMillis wall, bool after_countdown)
{
    if (session->state != SESSION_PAUSED)
        return;
    session->wall = wall;
    session->state = SESSION_COUNTDOWN;
    session->countdown_left = COUNTDOWN_BEATS * COUNTDOWN_BEAT_MS;
    if (!after_countdown)
        run(session);
}

void session_quit(Session *session)
{
    match_quit(&session->match, session->observer);
    check_over(session);
}

Replay *session_replay(Session *session)
{
    session->replay.result = match_result(&session->match);
    return &session->replay;
}
