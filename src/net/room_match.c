#include "room.h"

#include <string.h>

enum {
    ROUND_LEAD_MS = 2000, /* the countdown, and time for the news to arrive */
    VERDICT_SHOWN_MS = 3000,
    MOST_AHEAD_MS = 2000,
    TAKE_WITHIN_MS = 5000,
    LOG_KEPT_MS = 2 * FORFEIT_AFTER_MS, /* after the end. By then everyone has it or is gone. */
    MOVES_A_PART = 8, /* what a part costs of the pace below, besides its own moves */
    MOST_MOVES = REPLAY_MOST_INPUTS / 4, /* a move may bring a few inputs */
};

/* Far more than any hand, or a mouse that is shaken. It keeps one side from filling the log. */
static const Pace move_pace = {.per_minute = 400 * 60, .burst = 16000};

static Millis round_time(const Room *room)
{
    const WallMillis passed = room->now - room->match.round_starts_at;
    return passed < LONGEST_GAME_MS ? (Millis)passed : LONGEST_GAME_MS;
}

static void announce(Room *room, const Message *message)
{
    Fifo *const log = &room->match.log;
    const size_t before = fifo_size(log);
    message_write(log, message);
    if (!log->failed)
        room_send_bytes(room, fifo_at(log, before), fifo_size(log) - before);
}

static void announce_round(Room *room)
{
    RoomMatch *const match = &room->match;
    match->round_starts_at = room->now + ROUND_LEAD_MS;
    for (int side = 0; side < MOST_SIDES; side++)
        match->debts[side] = (Debt){.due = NEVER};
    announce(room, &(Message){SAY_ROUND, .round = {++match->round_id, match->round_starts_at}});
}

void room_match_begin(Room *room)
{
    RoomMatch *const match = &room->match;
    Fixture *const fixture = &match->fixture;
    uint32_t seed;
    room->plan->fill_random(room->plan->context, (uint8_t *)&seed, sizeof seed);
    *fixture = (Fixture){.number = fixture->number + 1};
    fixture->setup = roster_setup(&room->roster, seed, fixture->member_ids);
    for (int side = 0; side < fixture->setup.side_count; side++) {
        const Member *const member = roster_find(&room->roster, fixture->member_ids[side]);
        fixture->driver_ids[side] = member->is_seated_cpu ? room->roster.host_id : member->id;
    }
    for (int i = 0; i < room->roster.count; i++)
        room->roster.members[i].is_ready = false;
    room->is_roster_stale = match->is_on = true;
    room_send_roster(room);

    referee_start(&match->referee, &fixture->setup, (RefereeHost){0});
    fifo_free(&match->log);
    match->move_count = 0;
    announce(room, &(Message){SAY_MATCH, .fixture = *fixture});
    announce_round(room);
    room_tell(room, NEWS_MATCH_BEGAN, NULL, REASON_NONE);
}

static void end_match(Room *room, Reason reason)
{
    room->match.is_on = false;
    room->match.decided_at = room->now;
    referee_free(&room->match.referee);
    room_tell(room, NEWS_MATCH_ENDED, NULL, reason);
}

void room_match_stop(Room *room, Reason reason)
{
    if (!room->match.is_on)
        return;
    announce(room, &(Message){SAY_STOP, .end.reason = reason});
    end_match(room, reason);
    /* Without the end of the log, nobody would know that the match is over. */
    if (room->match.log.failed)
        room_close(room, REASON_NO_MEMORY);
}

static void count_win(Room *room)
{
    const Match *const settled = &room->match.referee.settled;
    for (int side = 0; side < settled->setup.side_count; side++) {
        const int place = room_place_of(room, room->match.fixture.member_ids[side]);
        if (place >= 0 && settled->wins[side] == settled->setup.rounds_to_win)
            room->roster.members[place].matches_won++;
    }
    room->is_roster_stale = true;
}

/* After the referee has heard something. Clients have referees too, so no verdict is sent. */
static void follow_referee(Room *room, bool was_in_round)
{
    const Referee *const referee = &room->match.referee;
    if (referee->settled.ending != ENDING_NONE) {
        count_win(room);
        end_match(room, REASON_NONE);
    } else if (was_in_round && !referee_is_in_round(referee)) {
        room->match.decided_at = room->now;
    }
}

void room_match_forfeit(Room *room, int id, Reason reason)
{
    RoomMatch *const match = &room->match;
    Referee *const referee = &match->referee;
    for (int side = 0; side < match->fixture.setup.side_count && match->is_on; side++) {
        if (match->fixture.member_ids[side] != id || sides_have(referee->forfeited, side))
            continue;
        if (referee->settled.round == 0 && round_time(room) < 0) {
            announce(room, &(Message){SAY_STOP, id, .end.reason = REASON_CALLED_OFF});
            end_match(room, REASON_CALLED_OFF);
            return;
        }
        const bool was_in_round = referee_is_in_round(referee);
        announce(room, &(Message){SAY_FORFEIT, id, .end = {reason, .side = side}});
        referee_forfeit(referee, side);
        follow_referee(room, was_in_round);
    }
}

void room_match_note_ping(Room *room, int id)
{
    RoomMatch *const match = &room->match;
    for (int side = 0; side < match->fixture.setup.side_count && match->is_on; side++) {
        const RefereedSide *const own = &match->referee.sides[side];
        Debt *const debt = &match->debts[side];
        if (match->fixture.driver_ids[side] != id)
            continue;
        for (int from = 0; from < MOST_SIDES; from++)
            debt->at_last_ping[from] = own->exchange.with[from].parcels_taken +
                                       (int)(fifo_size(&own->parcels[from]) / sizeof(Parcel));
    }
}

void room_match_note_pong(Room *room, int id)
{
    for (int side = 0; side < MOST_SIDES; side++) {
        Debt *const debt = &room->match.debts[side];
        if (room->match.fixture.driver_ids[side] == id && debt->due == NEVER) {
            memcpy(debt->owed, debt->at_last_ping, sizeof debt->owed);
            debt->due = round_time(room) + TAKE_WITHIN_MS;
        }
    }
}

/* Whether the side has taken in time the parcels that it is known to have. The deadline is by its
 * own clock, so a line that is slow or cut cannot make it late. */
static bool has_paid(RoomMatch *match, int side)
{
    Debt *const debt = &match->debts[side];
    const Millis clock = referee_clock(&match->referee, side);
    if (clock < debt->due || clock == NEVER)
        return true;
    debt->due = NEVER;
    for (int from = 0; from < MOST_SIDES; from++)
        if (match->referee.sides[side].exchange.with[from].parcels_taken < debt->owed[from])
            return false;
    return true;
}

Reason room_match_take(Room *room, int id, const StreamPart *part)
{
    RoomMatch *const match = &room->match;
    Referee *const referee = &match->referee;
    if (!match->is_on || part->round_id != match->round_id)
        return REASON_NONE; /* it was on its way as the round ended */
    if (match->fixture.driver_ids[part->side] != id)
        return REASON_ANOTHERS_SEAT;
    if (!referee_awaits(referee, part)) {
        const bool skips = referee_is_in_round(referee) &&
                           referee_clock(referee, part->side) != NEVER &&
                           part->number > referee->sides[part->side].part_count;
        return skips ? REASON_NONSENSE : REASON_NONE;
    }
    if (part->clock > round_time(room) + MOST_AHEAD_MS)
        return REASON_IMPOSSIBLE_TIME;
    if (!allowance_spend(&match->moves_allowed[part->side], move_pace,
                         MOVES_A_PART + part->move_count, room->now))
        return REASON_FLOOD;
    const Reason fault = referee_take(referee, part);
    if (fault)
        return fault;
    match->move_count += part->move_count;
    announce(room, &(Message){SAY_PART, .part = *part});
    follow_referee(room, true);
    return has_paid(match, part->side) ? REASON_NONE : REASON_GARBAGE_NOT_TAKEN;
}

static void drop_stalled(Room *room)
{
    const RoomMatch *const match = &room->match;
    for (int side = 0; side < match->fixture.setup.side_count; side++) {
        if (referee_clock(&match->referee, side) >= round_time(room) - FORFEIT_AFTER_MS)
            continue;
        const Member *const driver = roster_find(&room->roster, match->fixture.driver_ids[side]);
        room_drop(room, driver->id, driver->is_away ? REASON_SILENT : REASON_STALLED);
        return;
    }
}

/* No round starts while a player's line is down. */
static bool all_have_heard_verdict(const Room *room)
{
    const RoomMatch *const match = &room->match;
    for (int side = 0; side < match->fixture.setup.side_count; side++) {
        if (sides_have(match->referee.forfeited, side))
            continue;
        const Guest *const guest =
            &room->guests[room_place_of(room, match->fixture.driver_ids[side])];
        if (!guest->peer || guest->has_read_to <= match->decided_at)
            return false;
    }
    return true;
}

void room_match_tick(Room *room)
{
    RoomMatch *const match = &room->match;
    const WallMillis since_verdict = room->now - match->decided_at;
    if (!match->is_on) {
        if (since_verdict > LOG_KEPT_MS)
            fifo_free(&match->log);
    } else if (match->log.failed || referee_is_out_of_memory(&match->referee)) {
        room_match_stop(room, REASON_NO_MEMORY);
    } else if (fifo_size(&match->log) > MATCH_MOST_BYTES || match->move_count > MOST_MOVES) {
        room_match_stop(room, REASON_TOO_LONG);
    } else if (referee_is_in_round(&match->referee)) {
        drop_stalled(room);
    } else if (since_verdict >= VERDICT_SHOWN_MS && all_have_heard_verdict(room)) {
        referee_begin_next_round(&match->referee);
        announce_round(room);
        follow_referee(room, false); /* the time limit may fall between two rounds */
    }
}

size_t room_match_bytes(const Room *room)
{
    size_t bytes = fifo_size(&room->match.log);
    for (int side = 0; side < MOST_SIDES; side++)
        bytes += fifo_size(&room->match.referee.sides[side].unsettled);
    return bytes;
}
