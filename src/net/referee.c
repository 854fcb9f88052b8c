#include "otoshimono/referee.h"

bool referee_is_in_round(const Referee *referee)
{
    return referee->settled.ending == ENDING_NONE && referee->settled.phase != ROUND_OVER;
}

Millis referee_clock(const Referee *referee, int side)
{
    const Play *const play = &referee->sides[side].play;
    return play_is_over(play) ? NEVER : play->now;
}

void referee_free(Referee *referee)
{
    for (RefereedSide *side = referee->sides; side < referee->sides + MOST_SIDES; side++) {
        fifo_free(&side->unsettled);
        for (int from = 0; from < MOST_SIDES; from++)
            fifo_free(&side->parcels[from]);
    }
}

bool referee_is_out_of_memory(const Referee *referee)
{
    bool failed = false;
    for (const RefereedSide *side = referee->sides; side < referee->sides + MOST_SIDES; side++) {
        failed |= side->unsettled.failed;
        for (int from = 0; from < MOST_SIDES; from++)
            failed |= side->parcels[from].failed;
    }
    return failed;
}

static void begin_streams(Referee *referee)
{
    const Match *const match = &referee->settled;
    referee_free(referee);
    for (int side = 0; side < match->setup.side_count; side++)
        referee->sides[side] =
            (RefereedSide){.play = match->plays[side], .exchange = exchange_start(match, side)};
}

void referee_start(Referee *referee, const Setup *setup, RefereeHost host)
{
    *referee = (Referee){.host = host};
    match_start(&referee->settled, setup, NO_OBSERVER);
    begin_streams(referee);
}

void referee_begin_next_round(Referee *referee)
{
    match_advance(&referee->settled, referee->settled.phase_ends, NO_OBSERVER);
    begin_streams(referee);
}

static void give_to_match(Referee *referee, Input input)
{
    if (referee->settled.ending != ENDING_NONE)
        return;
    input.at = referee->settled.now;
    if (referee->host.settled)
        referee->host.settled(referee->host.context, input);
    match_input(&referee->settled, input, NO_OBSERVER);
}

/* After a verdict. Every round begins with no button held, since a player's stream stops here. */
static void close_round(Referee *referee)
{
    const Match *const match = &referee->settled;
    for (int side = 0; side < match->setup.side_count; side++) {
        for (Button button = 0; button != BUTTON_COUNT; button++)
            if (buttons_have(match->held[side], button))
                give_to_match(referee, (Input){.side = (uint8_t)side, .button = button});
        if (sides_have(referee->forfeited & ~match->forfeited, side))
            give_to_match(referee, (Input){.side = (uint8_t)side, .kind = INPUT_FORFEIT});
    }
}

/* Stops at the verdict, if that comes first. */
static void advance_match(Referee *referee, Millis round_time)
{
    Match *const match = &referee->settled;
    const Millis until = round_time == NEVER ? NEVER : match->round_began + round_time;
    while (referee_is_in_round(referee) && match->now < until)
        match_advance(match, min_int(match_deadline(match), until), NO_OBSERVER);
}

static const Input *earliest_unsettled(const Referee *referee)
{
    const Input *earliest = NULL;
    for (int side = 0; side < referee->settled.setup.side_count; side++) {
        const Input *const first = fifo_at(&referee->sides[side].unsettled, 0);
        if (first && (!earliest || first->at < earliest->at))
            earliest = first;
    }
    return earliest;
}

static void settle(Referee *referee)
{
    Millis passed_by_all = NEVER;
    for (int side = 0; side < referee->settled.setup.side_count; side++)
        passed_by_all = min_int(passed_by_all, referee_clock(referee, side));
    for (const Input *next; (next = earliest_unsettled(referee)) && next->at < passed_by_all;) {
        advance_match(referee, next->at);
        if (!referee_is_in_round(referee))
            break;
        give_to_match(referee, *next);
        fifo_drop(&referee->sides[next->side].unsettled, sizeof *next);
    }
    advance_match(referee, passed_by_all);
    if (!referee_is_in_round(referee))
        close_round(referee);
}

static void post(void *context, int from, int to, Parcel parcel)
{
    RefereedSide *const receiver = &((Referee *)context)->sides[to];
    if (!play_is_over(&receiver->play))
        fifo_add(&receiver->parcels[from], &parcel, sizeof parcel);
}

static void record(void *context, Input input)
{
    fifo_add(&((Referee *)context)->sides[input.side].unsettled, &input, sizeof input);
}

const Parcel *referee_parcel(const Referee *referee, int from, int to, int taken_before)
{
    const RefereedSide *const receiver = &referee->sides[to];
    const int place = taken_before - receiver->exchange.with[from].parcels_taken;
    return fifo_at(&receiver->parcels[from], (size_t)place * sizeof(Parcel));
}

/* A side is changed in a copy, so that a bad part can be undone. */
typedef struct {
    Play play;
    Exchange exchange;
    size_t unsettled_size, posted_sizes[MOST_SIDES];
} Attempt;

static Trader begin_attempt(Referee *referee, int side, Attempt *attempt)
{
    const RefereedSide *const own = &referee->sides[side];
    *attempt = (Attempt){own->play, own->exchange, .unsettled_size = fifo_size(&own->unsettled)};
    for (int to = 0; to < MOST_SIDES; to++)
        attempt->posted_sizes[to] = fifo_size(&referee->sides[to].parcels[side]);
    return (Trader){&referee->settled.setup, side,         &attempt->play,
                    &attempt->exchange,      .post = post, .record = record,
                    .context = referee};
}

static void undo_attempt(Referee *referee, int side, const Attempt *attempt)
{
    fifo_truncate(&referee->sides[side].unsettled, attempt->unsettled_size);
    for (int to = 0; to < MOST_SIDES; to++)
        fifo_truncate(&referee->sides[to].parcels[side], attempt->posted_sizes[to]);
}

static void keep_attempt(Referee *referee, int side, const Attempt *attempt)
{
    RefereedSide *const own = &referee->sides[side];
    for (int from = 0; from < MOST_SIDES; from++) {
        const int taken =
            attempt->exchange.with[from].parcels_taken - own->exchange.with[from].parcels_taken;
        fifo_drop(&own->parcels[from], (size_t)taken * sizeof(Parcel));
    }
    own->play = attempt->play;
    own->exchange = attempt->exchange;
    for (size_t at = attempt->unsettled_size;
         referee->host.accepted && at < fifo_size(&own->unsettled); at += sizeof(Input))
        referee->host.accepted(referee->host.context, *(const Input *)fifo_at(&own->unsettled, at));
    settle(referee);
}

static Reason play_move(const Referee *referee, Trader *trader, StreamMove move)
{
    if (move.at < trader->play->now)
        return REASON_IMPOSSIBLE_TIME;
    trader_advance(trader, move.at);
    if (play_is_over(trader->play))
        return REASON_OUT_OF_STEP;
    if (!move.is_taking) {
        trader_button(trader, move.button, move.down);
        return REASON_NONE;
    }
    const Parcel *const parcel = referee_parcel(referee, move.from, trader->side,
                                                trader->exchange->with[move.from].parcels_taken);
    if (!parcel || parcel->sent_at >= move.at)
        return REASON_IMPOSSIBLE_TIME;
    trader_take(trader, move.from, *parcel);
    return REASON_NONE;
}

static Reason play_part(const Referee *referee, Trader *trader, const StreamPart *part)
{
    const Play *const play = trader->play;
    if (part->clock < play->now || part->clock - play->now > PART_LONGEST_MS)
        return REASON_IMPOSSIBLE_TIME;
    for (const StreamMove *move = part->moves; move < part->moves + part->move_count; move++) {
        const Reason fault =
            move->at > part->clock ? REASON_IMPOSSIBLE_TIME : play_move(referee, trader, *move);
        if (fault)
            return fault;
    }
    trader_advance(trader, part->clock);
    return (uint32_t)side_hash(play) == part->hash ? REASON_NONE : REASON_OUT_OF_STEP;
}

bool referee_awaits(const Referee *referee, const StreamPart *part)
{
    return referee_is_in_round(referee) && part->side < referee->settled.setup.side_count &&
           referee_clock(referee, part->side) != NEVER &&
           part->number == referee->sides[part->side].part_count;
}

Reason referee_take(Referee *referee, const StreamPart *part)
{
    Attempt attempt;
    Trader trader = begin_attempt(referee, part->side, &attempt);
    const Reason fault = play_part(referee, &trader, part);
    if (fault) {
        undo_attempt(referee, part->side, &attempt);
        return fault;
    }
    referee->sides[part->side].part_count++;
    keep_attempt(referee, part->side, &attempt);
    return REASON_NONE;
}

void referee_forfeit(Referee *referee, int side)
{
    referee->forfeited |= 1U << side;
    if (!referee_is_in_round(referee)) {
        close_round(referee);
    } else if (referee_clock(referee, side) != NEVER) {
        Attempt attempt;
        Trader trader = begin_attempt(referee, side, &attempt);
        trader_forfeit(&trader);
        keep_attempt(referee, side, &attempt);
    }
}
