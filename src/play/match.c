#include "otoshimono/match.h"

/* A match and whoever observes it, for the length of one call. */
typedef struct {
    Match *match;
    Observer observer;
} Observed;

static void hear_side(void *context, const Play *play, const Event *event)
{
    const Observed *const observed = context;
    Match *const match = observed->match;
    const int side = (int)(play - match->plays);
    if (!match->setup.is_online)
        router_hear(&match->router, &match->setup, side, play->now, event);
    if (observed->observer.hear)
        observed->observer.hear(observed->observer.context, match, side, event);
}

static void apply(Observed *observed, int side, SideInput input)
{
    Match *const match = observed->match;
    side_apply(&match->plays[side], &match->setup, side, input, (Listener){hear_side, observed});
    if (observed->observer.follow)
        observed->observer.follow(observed->observer.context, match, side, input);
}

static void press(Observed *observed, int side, Button button, bool down)
{
    apply(observed, side,
          (SideInput){SIDE_PRESSES, observed->match->plays[side].now, .button = button,
                      .down = down});
}

/* Within a millisecond, sides are advanced from left to right. If side 0 attacks at 500, side 1
 * gets the message before it has reached 500 itself, so its stream records the message at 499. */
static void deliver_oldest(Observed *observed, int side)
{
    Match *const match = observed->match;
    const Millis at = max_int(match->plays[side].now, match->now - match->round_began - 1);
    apply(observed, side,
          (SideInput){SIDE_RECEIVES, at, .message = inbox_take(&match->router.inboxes[side])});
}

static void deliver(Observed *observed)
{
    for (int side = 0; side < observed->match->setup.side_count; side++)
        while (observed->match->router.inboxes[side].count > 0)
            deliver_oldest(observed, side);
}

static void begin_round(Observed *observed)
{
    Match *const match = observed->match;
    match->round_began = match->now;
    match->phase = ROUND_ON;
    match->phase_ends = NEVER;
    router_begin_round(&match->router, &match->setup, match->forfeited);
    for (int side = 0; side < match->setup.side_count; side++) {
        match->faults[side] = BOT_IS_SOUND;
        apply(observed, side,
              (SideInput){SIDE_BEGINS_ROUND, match->plays[side].now, .round = match->round});
        if (sides_have(match->forfeited, side))
            apply(observed, side, (SideInput){SIDE_IS_STOPPED, .ending = ENDING_QUIT});
    }
    deliver(observed);
    for (int side = 0; side < match->setup.side_count; side++)
        for (Button button = 0; button != BUTTON_COUNT; button++)
            if (buttons_have(match->held[side] & LASTING_BUTTONS, button))
                press(observed, side, button, true);
}

/* Bit t is set for each team t that has a side still playing. */
static unsigned teams_standing(const Match *match)
{
    unsigned teams = 0;
    for (int side = 0; side < match->setup.side_count; side++)
        if (!play_is_over(&match->plays[side]))
            teams |= 1U << match->setup.sides[side].team;
    return teams;
}

/* A team whose opponents have all forfeited wins the match, with all the wins that it needed. */
static void judge_walkover(Match *match)
{
    const Setup *const setup = &match->setup;
    unsigned teams = 0;
    for (int side = 0; side < setup->side_count; side++)
        if (!sides_have(match->forfeited, side))
            teams |= 1U << setup->sides[side].team;
    if (match->ending != ENDING_NONE || __builtin_popcount(teams) > 1)
        return;
    match->ending = teams ? ENDING_GOAL : ENDING_QUIT;
    match->winning_team = teams ? __builtin_ctz(teams) : DRAWN;
    for (int side = 0; side < setup->side_count; side++)
        if (setup->sides[side].team == match->winning_team)
            match->wins[side] = setup->rounds_to_win;
}

static void judge_round(Match *match)
{
    const unsigned teams = teams_standing(match);
    match->phase = ROUND_OVER;
    match->phase_ends = match->now + BETWEEN_ROUNDS_MS;
    match->winning_team = teams ? __builtin_ctz(teams) : DRAWN;
    for (int side = 0; side < match->setup.side_count; side++)
        if (teams && match->setup.sides[side].team == match->winning_team &&
            ++match->wins[side] == match->setup.rounds_to_win)
            match->ending = ENDING_GOAL;
    judge_walkover(match);
}

static void judge_task(Match *match)
{
    const Play *const play = &match->plays[0];
    match->phase = ROUND_OVER;
    match->phase_ends = match->now + BETWEEN_TASKS_MS;
    match->wins[0] = play->stats.goals;
    if (match->wins[0] == match->setup.rounds_to_win ||
        (match->setup.most_misses > 0 && match_misses(match) == match->setup.most_misses))
        match->ending = play->engine.common.ending;
}

static void end(Observed *observed, Ending ending)
{
    Match *const match = observed->match;
    match->ending = ending;
    if (match->setup.side_count == 1)
        apply(observed, 0, (SideInput){SIDE_IS_STOPPED, match->plays[0].now, .ending = ending});
}

static bool may_run_over(const Play *play)
{
    return games[play->game].has_overtime && !play_has_piece(play);
}

static void check_ends(Observed *observed)
{
    Match *const match = observed->match;
    const bool alone = match->setup.side_count == 1;
    if (match->setup.mode == MODE_STAGE) {
        if (match->phase == ROUND_ON && play_is_over(&match->plays[0]))
            judge_task(match);
    } else if (alone) {
        match->ending = match->plays[0].engine.common.ending;
    } else if (match->phase == ROUND_ON && __builtin_popcount(teams_standing(match)) <= 1) {
        match->phase = ROUND_JUDGING;
        match->phase_ends = match->now + 1;
    }
    if (match->ending == ENDING_NONE && match->now >= modes[match->setup.mode].time_limit &&
        !(alone && may_run_over(&match->plays[0])))
        end(observed, ENDING_TIME_UP);
}

void match_start(Match *match, const Setup *setup, Observer observer)
{
    *match = (Match){.setup = *setup};
    begin_round(&(Observed){match, observer});
}

Millis match_deadline(const Match *match)
{
    if (match->ending != ENDING_NONE)
        return NEVER;
    const Millis limit = modes[match->setup.mode].time_limit;
    Millis due = min_int(match->phase_ends, limit > match->now ? limit : NEVER);
    for (int side = 0; side < match->setup.side_count && match->phase == ROUND_ON; side++) {
        const Millis in_round = play_deadline(&match->plays[side]);
        if (in_round != NEVER)
            due = min_int(due, match->round_began + in_round);
    }
    return due;
}

static void step_to(Observed *observed, Millis now)
{
    Match *const match = observed->match;
    match->now = now;
    if (match->phase == ROUND_ON) {
        for (int side = 0; side < match->setup.side_count; side++) {
            play_advance(&match->plays[side], now - match->round_began,
                         (Listener){hear_side, observed});
            deliver(observed);
        }
    } else if (now == match->phase_ends && match->phase == ROUND_JUDGING) {
        judge_round(match);
    } else if (now == match->phase_ends) {
        for (int side = 0; side < match->setup.side_count; side++)
            match->played_before[side] = match_time_played(match, side);
        match->round++;
        begin_round(observed);
    }
    check_ends(observed);
}

void match_advance(Match *match, Millis until, Observer observer)
{
    Observed observed = {match, observer};
    while (match->ending == ENDING_NONE && match->now < until)
        step_to(&observed, min_int(match_deadline(match), until));
}

SideInput input_for_side(const Setup *setup, Input input, Millis round_time)
{
    SideMessage message = {MESSAGE_GARBAGE, input.other, .count = input.count,
                           .live_at = router_live_time(setup, input.side, round_time)};
    switch (input.kind) {
    case INPUT_BUTTON:
        return (SideInput){SIDE_PRESSES, round_time, .button = input.button, .down = input.down};
    case INPUT_FORFEIT:
    case INPUT_FAULT:
        return (SideInput){SIDE_IS_STOPPED, round_time, .ending = ENDING_QUIT};
    case INPUT_HELD_GARBAGE:
        message.live_at = NEVER;
        break;
    case INPUT_RELEASE:
        message.kind = MESSAGE_RELEASE;
        break;
    case INPUT_TARGET:
        message = router_target_message(setup, input.side, input.other);
        break;
    default:
        break;
    }
    return (SideInput){SIDE_RECEIVES, round_time, .message = message};
}

void match_input(Match *match, Input input, Observer observer)
{
    Observed observed = {match, observer};
    match_advance(match, input.at, observer);
    if (match->ending != ENDING_NONE)
        return;
    if (input.kind == INPUT_BUTTON)
        match->held[input.side] = buttons_with(match->held[input.side], input.button, input.down);
    if (input.kind == INPUT_FORFEIT)
        match->forfeited |= 1U << input.side;
    if (match->phase == ROUND_OVER) {
        if (input.kind == INPUT_FORFEIT)
            judge_walkover(match);
        return;
    }

    if (input.kind == INPUT_FAULT)
        match->faults[input.side] = (BotFault)input.count;
    else if (input.count > 0)
        router_count_sent(&match->router, input.other, input.count);
    apply(&observed, input.side,
          input_for_side(&match->setup, input, match->plays[input.side].now));
    deliver(&observed);
    check_ends(&observed);
}

void match_quit(Match *match, Observer observer)
{
    if (match->ending == ENDING_NONE)
        end(&(Observed){match, observer}, ENDING_QUIT);
}

Millis match_round_time(const Match *match)
{
    Millis latest = 0;
    for (int side = 0; side < match->setup.side_count; side++)
        latest = max_int(latest, match->plays[side].now);
    return latest;
}

Millis match_time_played(const Match *match, int side)
{
    return match->played_before[side] + match->plays[side].now;
}

int match_task(const Match *match)
{
    const Play *const play = &match->plays[0];
    return play->stats.goals - (play->engine.common.ending == ENDING_GOAL);
}

int match_misses(const Match *match)
{
    return match->round + (match->phase == ROUND_OVER) - match->plays[0].stats.goals;
}

Result match_result(const Match *match)
{
    Result result = {.ending = match->ending, .time = match->now};
    for (int side = 0; side < match->setup.side_count; side++) {
        const Play *const play = &match->plays[side];
        result.sides[side] =
            (SideResult){play->engine.common.score, play->stats.pieces, play->stats.lines,
                         play->stats.longest_chain, match->wins[side]};
    }
    return result;
}
