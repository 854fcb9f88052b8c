/* The sides that are played elsewhere. Their streams come in bursts, so each is shown a little
 * behind what is known of it, and its speed keeps that slack within bounds. */
#include "online_sides.h"

enum {
    LEAST_SLACK_MS = 60,
    MOST_SLACK_MS = 250,
    HURRY_FROM_MS = 600,
    JUMP_FROM_MS = 3000,
    WAIT_SHOWN_FROM_MS = 1500,
};

static int speed_percent(Millis slack, bool is_complete)
{
    if (slack > HURRY_FROM_MS)
        return 300;
    if (slack > MOST_SLACK_MS)
        return 110;
    return slack < LEAST_SLACK_MS && !is_complete ? 90 : 100;
}

static void play_to(OnlineMatch *match, int side, Millis until, Listener listener)
{
    Play *const play = &match->shown.plays[side];
    const Setup *const setup = &match->shown.setup;
    Fifo *const inputs = &match->remote_sides[side].inputs;
    for (const Input *next; (next = fifo_at(inputs, 0)) && next->at <= until;) {
        side_apply(play, setup, side, input_for_side(setup, *next, next->at), listener);
        fifo_drop(inputs, sizeof *next);
    }
    if (until > play->now)
        play_advance(play, until, listener);
}

/* Returns whether it has jumped. */
static bool advance_side(OnlineMatch *match, int side, Millis known_to, Millis passed)
{
    const Referee *const referee = &match->referee;
    RemoteSide *const remote = &match->remote_sides[side];
    const Millis now = match->shown.plays[side].now, slack = known_to - now;
    if (slack > JUMP_FROM_MS) {
        play_to(match, side, known_to - MOST_SLACK_MS / 2, NO_LISTENER);
        return true;
    }
    const bool is_complete = !referee_is_in_round(referee) || referee_clock(referee, side) == NEVER;
    remote->hundredths += passed * speed_percent(slack, is_complete);
    play_to(match, side, min_int(now + remote->hundredths / 100, known_to), shown_listener(match));
    remote->hundredths %= 100;
    return false;
}

bool remote_sides_advance(OnlineMatch *match, Millis passed)
{
    const Referee *const referee = &match->referee;
    bool has_jumped = false, have_all_arrived = true;
    for (int side = 0; side < match->shown.setup.side_count; side++) {
        const Play *const shown = &match->shown.plays[side];
        if (sides_have(match->own, side) || play_is_over(shown))
            continue;
        const Millis known_to = referee_is_in_round(referee) ? referee->sides[side].play.now
                                                             : referee->settled.plays[side].now;
        has_jumped |= advance_side(match, side, known_to, passed);
        have_all_arrived &= shown->now >= known_to || play_is_over(shown);
    }
    if (has_jumped && match->host.jumped)
        match->host.jumped(match->host.context);
    return have_all_arrived;
}

void remote_sides_begin_round(OnlineMatch *match)
{
    for (int side = 0; side < MOST_SIDES; side++)
        fifo_free(&match->remote_sides[side].inputs);
}

Millis online_match_wait(const OnlineMatch *match, int side)
{
    if (match->phase != ONLINE_ROUND || sides_have(match->own, side) ||
        !referee_is_in_round(&match->referee))
        return 0;
    const WallMillis wait = match->now - match->starts_at - referee_clock(&match->referee, side);
    if (wait < WAIT_SHOWN_FROM_MS)
        return 0;
    return wait < FORFEIT_AFTER_MS ? (Millis)wait : FORFEIT_AFTER_MS;
}
