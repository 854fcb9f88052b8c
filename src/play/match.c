#include "otoshimono/match.h"

/* Carries a side's events to the other side, and on to the observer. */
typedef struct {
    Match *match;
    Observer observer;
} Relay;

static void relay_event(void *context, const Play *play, const Event *event)
{
    const Relay *const relay = context;
    Match *const match = relay->match;
    const int side = (int)(play - match->plays);
    if (match->side_count > 1)
        attack_hear(&match->attackers[side], &match->plays[side], &match->plays[1 - side], event);
    if (relay->observer.hear)
        relay->observer.hear(relay->observer.context, match, side, event);
}

static void begin_round(Match *match, Listener listener)
{
    const uint32_t seed = match->setup.seed + (uint32_t)match->round * 0x9E3779B9U;
    match->round_began = match->now;
    match->phase = ROUND_ON;
    match->phase_ends = NEVER;
    for (int side = 0; side < match->side_count; side++) {
        Play *const play = &match->plays[side];
        const Stats earlier_rounds = play->stats;
        match->attackers[side] =
            (Attacker){.sent = match->attackers[side].sent,
                       .sent_percent = match->setup.sides[1 - side].garbage_percent};
        play_start(play, &match->setup, side, seed, listener);
        if (match->round > 0)
            play->stats = earlier_rounds;
        for (Button button = 0; button != BUTTON_COUNT; button++)
            if (buttons_have(match->held[side] & LASTING_BUTTONS, button))
                play_button(play, button, true, listener);
    }
}

static void judge_round(Match *match)
{
    const bool lost[] = {play_is_over(&match->plays[0]), play_is_over(&match->plays[1])};
    match->phase = ROUND_OVER;
    match->phase_ends = match->now + BETWEEN_ROUNDS_MS;
    match->round_winner = lost[0] && lost[1] ? DRAWN : lost[0];
    if (match->round_winner != DRAWN &&
        ++match->wins[match->round_winner] == match->setup.rounds_to_win)
        match->ending = ENDING_GOAL;
}

static void end(Match *match, Ending ending, Listener listener)
{
    match->ending = ending;
    if (match->side_count == 1)
        play_end(&match->plays[0], ending, listener);
}

static bool may_run_over(const Play *play)
{
    return games[play->game].has_overtime && !play_has_piece(play);
}

static void check_ends(Match *match, Listener listener)
{
    const bool alone = match->side_count == 1;
    if (alone) {
        match->ending = match->plays[0].engine.standing.ending;
    } else if (match->phase == ROUND_ON &&
               (play_is_over(&match->plays[0]) || play_is_over(&match->plays[1]))) {
        match->phase = ROUND_JUDGING;
        match->phase_ends = match->now + 1;
    }
    if (match->ending == ENDING_NONE && match->now >= modes[match->setup.mode].time_limit &&
        !(alone && may_run_over(&match->plays[0])))
        end(match, ENDING_TIME_UP, listener);
}

void match_start(Match *match, const Setup *setup, Observer observer)
{
    *match = (Match){.setup = *setup, .side_count = modes[setup->mode].side_count};
    begin_round(match, (Listener){relay_event, &(Relay){match, observer}});
}

Millis match_deadline(const Match *match)
{
    if (match->ending != ENDING_NONE)
        return NEVER;
    const Millis limit = modes[match->setup.mode].time_limit;
    Millis due = min_int(match->phase_ends, limit > match->now ? limit : NEVER);
    for (int side = 0; side < match->side_count && match->phase == ROUND_ON; side++) {
        const Millis in_round = play_deadline(&match->plays[side]);
        if (in_round != NEVER)
            due = min_int(due, match->round_began + in_round);
    }
    return due;
}

static void step_to(Match *match, Millis now, Listener listener)
{
    match->now = now;
    if (match->phase == ROUND_ON) {
        for (int side = 0; side < match->side_count; side++)
            play_advance(&match->plays[side], now - match->round_began, listener);
    } else if (now == match->phase_ends && match->phase == ROUND_JUDGING) {
        judge_round(match);
    } else if (now == match->phase_ends) {
        match->round++;
        begin_round(match, listener);
    }
    check_ends(match, listener);
}

void match_advance(Match *match, Millis until, Observer observer)
{
    const Listener listener = {relay_event, &(Relay){match, observer}};
    while (match->ending == ENDING_NONE && match->now < until)
        step_to(match, min_int(match_deadline(match), until), listener);
}

void match_input(Match *match, Input input, Observer observer)
{
    const Listener listener = {relay_event, &(Relay){match, observer}};
    match_advance(match, input.at, observer);
    if (match->ending != ENDING_NONE)
        return;
    match->held[input.side] = buttons_with(match->held[input.side], input.button, input.down);
    if (match->phase != ROUND_OVER)
        play_button(&match->plays[input.side], input.button, input.down, listener);
    check_ends(match, listener);
}

void match_quit(Match *match, Observer observer)
{
    if (match->ending == ENDING_NONE)
        end(match, ENDING_QUIT, (Listener){relay_event, &(Relay){match, observer}});
}

Result match_result(const Match *match)
{
    Result result = {.ending = match->ending, .time = match->now};
    for (int side = 0; side < match->side_count; side++) {
        const Play *const play = &match->plays[side];
        result.sides[side] =
            (SideResult){play->engine.standing.score, play->stats.pieces, play->stats.lines,
                         play->stats.longest_chain, match->wins[side]};
    }
    return result;
}
