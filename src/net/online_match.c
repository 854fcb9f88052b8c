#include "online_sides.h"

enum {
    MOST_SLEW_MS = 2,
    /* A PC that is further behind than this has forfeited, and has only to hear of it. */
    MOST_CAUGHT_UP_MS = FORFEIT_AFTER_MS + 5000,
};

static void hear_shown(void *context, const Play *play, const Event *event)
{
    const OnlineMatch *const match = context;
    const Observer observer = match->host.observer;
    if (observer.hear)
        observer.hear(observer.context, &match->shown, (int)(play - match->shown.plays), event);
}

Listener shown_listener(OnlineMatch *match)
{
    return (Listener){hear_shown, match};
}

static void queue_for_showing(void *context, Input input)
{
    OnlineMatch *const match = context;
    if (!sides_have(match->own, input.side))
        fifo_add(&match->remote_sides[input.side].inputs, &input, sizeof input);
}

static void record(void *context, Input input)
{
    OnlineMatch *const match = context;
    if (!replay_add(&match->replay, input))
        match->stop_reason = REASON_NO_MEMORY;
}

void online_match_free(OnlineMatch *match)
{
    referee_free(&match->referee);
    replay_free(&match->replay);
    cpu_players_free(&match->cpus);
    fifo_free(&match->parts);
    remote_sides_begin_round(match);
    *match = (OnlineMatch){match->host, .now = match->now};
}

bool online_match_is_on(const OnlineMatch *match)
{
    return match->phase != ONLINE_NO_MATCH && !match->has_ended;
}

static void note_end(OnlineMatch *match)
{
    match->has_ended = true;
    match->replay.result = match_result(&match->referee.settled);
    if (match->host.ended)
        match->host.ended(match->host.context, &match->replay);
}

/* An own side that is still standing has played on past the verdict, and stays as it is seen. */
static void show_verdict(OnlineMatch *match)
{
    Match settled = match->referee.settled;
    for (int side = 0; side < settled.setup.side_count; side++)
        if (sides_have(match->own, side) && !play_is_over(&settled.plays[side]) &&
            !play_is_over(&match->shown.plays[side]))
            settled.plays[side] = match->shown.plays[side];
    match->shown = settled;
    match->phase = match->has_ended ? ONLINE_OVER : ONLINE_VERDICT;
    match->beat = 0;
}

void online_match_stop(OnlineMatch *match, Reason reason)
{
    if (!online_match_is_on(match))
        return;
    match->stop_reason = reason;
    match_quit(&match->referee.settled, NO_OBSERVER);
    note_end(match);
    show_verdict(match);
}

static Reason begin_match(OnlineMatch *match, const Fixture *fixture, int own_id)
{
    const Setup *const setup = &fixture->setup;
    if (online_match_is_on(match))
        return REASON_NONSENSE;
    online_match_free(match);
    match->fixture = *fixture;
    match->replay = (Replay){*setup, .unranked = true};
    match->phase = ONLINE_VERDICT;
    referee_start(&match->referee, setup, (RefereeHost){queue_for_showing, record, match});
    match->shown = match->referee.settled;
    for (int side = 0; side < setup->side_count; side++) {
        if (fixture->driver_ids[side] != own_id)
            continue;
        match->own |= 1U << side;
        if (setup->sides[side].cpu_level &&
            !cpu_players_add(&match->cpus, setup, side, match->host.sources[side]))
            return REASON_NO_MEMORY;
    }
    return REASON_NONE;
}

static Reason begin_round(OnlineMatch *match, const Message *message)
{
    Referee *const referee = &match->referee;
    if (message->round.id <= match->round_id || (match->round_id && referee_is_in_round(referee)))
        return REASON_NONSENSE;
    if (match->round_id)
        referee_begin_next_round(referee);
    match->round_id = message->round.id;
    match->starts_by_room = message->round.starts_at;
    match->shown = referee->settled;
    match->phase = ONLINE_COUNTDOWN;
    own_sides_begin_round(match);
    remote_sides_begin_round(match);
    if (match->host.jumped)
        match->host.jumped(match->host.context);
    return REASON_NONE;
}

static Reason hear_forfeit(OnlineMatch *match, int side, Reason reason)
{
    if (side >= match->shown.setup.side_count)
        return REASON_NONSENSE;
    match->forfeits[side] = reason;
    referee_forfeit(&match->referee, side);
    if (sides_have(match->own, side))
        play_end(&match->shown.plays[side], ENDING_QUIT, shown_listener(match));
    return REASON_NONE;
}

static Reason hear(OnlineMatch *match, const Message *message)
{
    if (message->kind == SAY_ROUND)
        return begin_round(match, message);
    if (message->kind == SAY_STOP) {
        online_match_stop(match, message->end.reason);
        return REASON_NONE;
    }
    if (!match->round_id)
        return REASON_NONSENSE;
    if (message->kind == SAY_FORFEIT)
        return hear_forfeit(match, message->end.side, message->end.reason);
    if (!referee_awaits(&match->referee, &message->part))
        return REASON_NONSENSE;
    return referee_take(&match->referee, &message->part) ? REASON_OUT_OF_STEP : REASON_NONE;
}

static bool is_out_of_memory(const OnlineMatch *match)
{
    bool failed = match->stop_reason == REASON_NO_MEMORY || match->parts.failed ||
                  referee_is_out_of_memory(&match->referee);
    for (int side = 0; side < MOST_SIDES; side++)
        failed |= match->remote_sides[side].inputs.failed;
    return failed;
}

Reason online_match_hear(OnlineMatch *match, const Message *message, int own_id)
{
    if (message->kind == SAY_MATCH)
        return begin_match(match, &message->fixture, own_id);
    const Reason fault = online_match_is_on(match) ? hear(match, message) : REASON_NONSENSE;
    if (fault || match->has_ended)
        return fault;
    if (is_out_of_memory(match))
        return REASON_NO_MEMORY;
    if (match->referee.settled.ending != ENDING_NONE)
        note_end(match);
    return REASON_NONE;
}

/* Once a round is on, its clock is corrected too gently to be felt. */
void online_match_set_clock(OnlineMatch *match, WallMillis room_lead)
{
    const WallMillis error = match->starts_by_room - room_lead - match->starts_at;
    const bool is_small = error >= -MOST_SLEW_MS && error <= MOST_SLEW_MS;
    if (match->phase != ONLINE_ROUND || is_small)
        match->starts_at += error;
    else
        match->starts_at += error < 0 ? -MOST_SLEW_MS : MOST_SLEW_MS;
}

static void count_down(OnlineMatch *match)
{
    const WallMillis left = match->starts_at - match->now;
    const bool is_counting = left > 0 && left <= (WallMillis)COUNTDOWN_BEATS * COUNTDOWN_BEAT_MS;
    const int beat = is_counting ? ((int)left + COUNTDOWN_BEAT_MS - 1) / COUNTDOWN_BEAT_MS : 0;
    if (beat != match->beat && match->host.count_down)
        match->host.count_down(match->host.context, beat);
    match->beat = beat;
    if (left > 0 && referee_is_in_round(&match->referee))
        return;
    match->phase = ONLINE_ROUND;
    match->beat = 0;
    own_sides_press_held(match);
}

void online_match_advance(OnlineMatch *match, WallMillis now)
{
    const Millis passed = now - match->now < LONG_GAP_MS ? (Millis)(now - match->now) : LONG_GAP_MS;
    match->now = now;
    if (match->phase == ONLINE_COUNTDOWN)
        count_down(match);
    if (match->phase == ONLINE_VERDICT && match->has_ended)
        show_verdict(match);
    if (match->phase != ONLINE_ROUND)
        return;
    const bool have_all_arrived = remote_sides_advance(match, passed);
    const WallMillis round_time = now - match->starts_at;
    if (round_time >= 0 && round_time - match->own_clock < MOST_CAUGHT_UP_MS &&
        round_time < LONGEST_GAME_MS)
        own_sides_advance(match, (Millis)round_time);
    match->shown.now = match->shown.round_began + match_round_time(&match->shown);
    if (have_all_arrived && !referee_is_in_round(&match->referee))
        show_verdict(match);
}
