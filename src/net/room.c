#include "room.h"

#include <stdlib.h>
#include <string.h>

enum { PING_EVERY_MS = 1000, MOST_UNSENT_BYTES = MATCH_MOST_BYTES + 256 * 1024 };

/* After a return, the next pong must first wait for the log. */
enum { RETURN_GRACE_MS = 5000 };

/* Each return may cost a copy of the log. */
static const Pace return_pace = {.per_minute = 30, .burst = 8};

Room *room_new(const ServerPlan *plan, int number, const Hello *hello, WallMillis now)
{
    Room *const room = calloc(1, sizeof *room);
    if (!room)
        return NULL;
    room->plan = plan;
    room->number = number;
    memcpy(room->code, hello->code, sizeof room->code);
    room->now = room->active_at = now;
    room->roster.rules = hello->rules;
    room_tell(room, NEWS_ROOM_OPENED, NULL, REASON_NONE);
    return room;
}

void room_free(Room *room)
{
    referee_free(&room->match.referee);
    fifo_free(&room->match.log);
    fifo_free(&room->banned);
    free(room);
}

void room_tell(const Room *room, NewsKind kind, const Member *member, Reason reason)
{
    plan_tell(room->plan,
              (ServerNews){kind, room->number, member ? member->profile.name : NULL, reason});
}

int room_place_of(const Room *room, int id)
{
    const Member *const member = roster_find(&room->roster, id);
    return member ? (int)(member - room->roster.members) : -1;
}

void room_send_bytes(Room *room, const uint8_t *bytes, size_t size)
{
    for (int i = 0; i < room->roster.count; i++)
        if (room->guests[i].peer && room->roster.members[i].role != ROLE_KNOCKER)
            fifo_add(&room->guests[i].peer->unsent, bytes, size);
}

void room_send_roster(Room *room)
{
    if (!room->is_roster_stale)
        return;
    Fifo bytes = {0};
    message_write(&bytes, &(Message){SAY_ROSTER, .roster = room->roster});
    room->is_roster_stale = bytes.failed;
    if (!bytes.failed)
        room_send_bytes(room, fifo_at(&bytes, 0), fifo_size(&bytes));
    fifo_free(&bytes);
}

static void ping(Room *room, int place)
{
    Guest *const guest = &room->guests[place];
    const Roster *const roster = &room->roster;
    Message message = {SAY_PING, .ping = {room->now, .count = roster->count}};
    for (int i = 0; i < roster->count; i++)
        message.ping.delays_ms[i] = roster->members[i].delay_ms;
    room_send_roster(room);
    peer_say(guest->peer, &message);
    guest->awaits_pong = true;
    guest->pinged_at = room->now;
    room_match_note_ping(room, roster->members[place].id);
}

static void send_welcome(Room *room, int place, bool resumes_log)
{
    const Member *const member = &room->roster.members[place];
    Message message = {SAY_WELCOME, member->id,
                       .welcome = {room->guests[place].secret, .resumes_log = resumes_log}};
    if (member->role != ROLE_KNOCKER)
        memcpy(message.welcome.code, room->code, sizeof room->code);
    peer_say(room->guests[place].peer, &message);
    room->is_roster_stale = true;
    room_send_roster(room);
}

static void send_log(const Room *room, Peer *peer, size_t from)
{
    const Fifo *const log = &room->match.log;
    if (from < fifo_size(log))
        fifo_add(&peer->unsent, fifo_at(log, from), fifo_size(log) - from);
}

Member *room_add_member(Room *room, const Profile *profile)
{
    Roster *const roster = &room->roster;
    room->guests[roster->count] = (Guest){.heard_at = room->now};
    roster->members[roster->count] = (Member){++room->last_id, ROLE_KNOCKER, .profile = *profile,
                                              .terms = {0, 100, .speed_percent = 100}};
    room->is_roster_stale = true;
    return &roster->members[roster->count++];
}

void room_give_role(Room *room, Member *member, Role role)
{
    if (role == ROLE_PLAYER)
        member->terms.team = roster_free_team(&room->roster);
    member->role = role;
    member->is_ready = false;
    room->is_roster_stale = true;
}

/* ROLE_KNOCKER if there is no place. */
static Role role_for(const Roster *roster, Wish wish)
{
    if (wish != WISH_TO_WATCH && roster_has_place(roster, ROLE_PLAYER))
        return ROLE_PLAYER;
    return wish != WISH_TO_PLAY && roster_has_place(roster, ROLE_WATCHER) ? ROLE_WATCHER
                                                                          : ROLE_KNOCKER;
}

/* The ping comes before the log, since it sets the clock by which rounds start. */
void room_admit(Room *room, int place)
{
    Member *const member = &room->roster.members[place];
    const Role role = role_for(&room->roster, room->guests[place].wish);
    if (role == ROLE_KNOCKER) {
        room_drop(room, member->id, REASON_ROOM_FULL);
        return;
    }
    room_give_role(room, member, role);
    if (room->roster.host_id == NOBODY)
        room->roster.host_id = member->id;
    send_welcome(room, place, false);
    ping(room, place);
    if (room->match.is_on)
        send_log(room, room->guests[place].peer, 0);
    room_tell(room, NEWS_JOINED, member, REASON_NONE);
}

static bool is_banned(const Room *room, const Origin *origin)
{
    for (size_t at = 0; at < fifo_size(&room->banned); at += sizeof *origin)
        if (origins_equal(fifo_at(&room->banned, at), origin))
            return true;
    return false;
}

static void connect_guest(Room *room, int place, Peer *peer)
{
    room->guests[place].peer = peer;
    room->guests[place].origin = peer->origin;
    peer->room = room;
    peer->member_id = room->roster.members[place].id;
}

Reason room_enter(Room *room, Peer *peer, const Hello *hello, bool is_knocking)
{
    if (is_banned(room, &peer->origin))
        return REASON_REMOVED;
    if (role_for(&room->roster, hello->wish) == ROLE_KNOCKER ||
        (is_knocking && !roster_has_place(&room->roster, ROLE_KNOCKER)))
        return REASON_ROOM_FULL;
    const int place = room->roster.count;
    Guest *const guest = &room->guests[place];
    room_add_member(room, &hello->profile);
    guest->wish = hello->wish;
    room->plan->fill_random(room->plan->context, guest->secret.bytes, SECRET_BYTES);
    connect_guest(room, place, peer);
    if (is_knocking)
        send_welcome(room, place, false);
    else
        room_admit(room, place);
    return REASON_NONE;
}

/* It takes the same time however many bytes agree. */
static bool secrets_equal(const Secret *a, const Secret *b)
{
    int difference = 0;
    for (int i = 0; i < SECRET_BYTES; i++)
        difference |= a->bytes[i] ^ b->bytes[i];
    return difference == 0;
}

static void take_back(Room *room, int place, Peer *peer, const Hello *hello)
{
    Guest *const guest = &room->guests[place];
    const RoomMatch *const match = &room->match;
    if (hello->dial_number <= guest->dial_number ||
        !allowance_spend(&guest->returns, return_pace, 1, room->now)) {
        peer_hang_up(peer);
        return;
    }
    peer_hang_up(guest->peer); /* the room may not yet have noticed that the old line is dead */
    connect_guest(room, place, peer);
    guest->dial_number = hello->dial_number;
    guest->back_at = guest->back_at ? guest->back_at : room->now;
    room->roster.members[place].is_away = false;
    const bool resumes = hello->match_number == match->fixture.number && fifo_size(&match->log) > 0;
    send_welcome(room, place, resumes);
    if (resumes || match->is_on)
        send_log(room, peer, resumes ? (size_t)hello->log_bytes : 0);
    ping(room, place);
    room_tell(room, NEWS_RETURNED, &room->roster.members[place], REASON_NONE);
}

Reason room_return(Room *room, Peer *peer, const Hello *hello)
{
    for (int place = 0; place < room->roster.count; place++) {
        const Member *const member = &room->roster.members[place];
        if (!member->is_seated_cpu && member->role != ROLE_KNOCKER &&
            secrets_equal(&room->guests[place].secret, &hello->secret)) {
            take_back(room, place, peer, hello);
            return REASON_NONE;
        }
    }
    return REASON_SEAT_LOST;
}

void room_lose_line(Room *room, int id)
{
    const int place = room_place_of(room, id);
    Member *const member = &room->roster.members[place];
    room->guests[place].peer = NULL;
    member->is_away = room->is_roster_stale = true;
    member->is_ready = false;
    if (member->role == ROLE_KNOCKER)
        room_drop(room, id, REASON_LEFT);
    else
        room_tell(room, NEWS_AWAY, member, REASON_NONE);
}

static void remove_member(Room *room, int place, Reason reason)
{
    Roster *const roster = &room->roster;
    room_match_forfeit(room, roster->members[place].id, reason);
    room_tell(room, NEWS_GONE, &roster->members[place], reason);
    peer_say_goodbye(room->guests[place].peer, reason);
    roster->count--;
    for (int i = place; i < roster->count; i++) {
        roster->members[i] = roster->members[i + 1];
        room->guests[i] = room->guests[i + 1];
    }
    room->is_roster_stale = true;
}

/* The seated CPUs go with the host, whose PC played them. Whoever has been here longest is next. */
static void replace_host(Room *room, Reason reason)
{
    Roster *const roster = &room->roster;
    roster->host_id = NOBODY;
    for (int i = roster->count - 1; i >= 0; i--) {
        if (roster->members[i].is_seated_cpu)
            remove_member(room, i, reason);
        else if (roster->members[i].role != ROLE_KNOCKER)
            roster->host_id = roster->members[i].id;
    }
}

void room_drop(Room *room, int id, Reason reason)
{
    const bool is_host = id == room->roster.host_id;
    if (is_host && room->plan->only_code[0]) {
        room_close(room, REASON_CLOSED);
        return;
    }
    remove_member(room, room_place_of(room, id), reason);
    if (is_host)
        replace_host(room, reason);
}

void room_close(Room *room, Reason reason)
{
    room_match_stop(room, reason);
    while (room->roster.count > 0)
        remove_member(room, room->roster.count - 1, reason);
}

static Reason fault_of_line(const Room *room, const Guest *guest)
{
    if (guest->peer && guest->peer->unsent.failed)
        return REASON_NO_MEMORY;
    if (guest->peer && fifo_size(&guest->peer->unsent) > MOST_UNSENT_BYTES)
        return REASON_NOT_READING;
    const bool is_silent = room->now - guest->heard_at > FORFEIT_AFTER_MS + PING_EVERY_MS &&
                           room->now - guest->back_at > RETURN_GRACE_MS;
    return is_silent ? REASON_SILENT : REASON_NONE;
}

/* Dropping one member may remove others too, so it stops at the first. */
static void look_after_lines(Room *room)
{
    for (int i = 0; i < room->roster.count; i++) {
        const Guest *const guest = &room->guests[i];
        if (room->roster.members[i].is_seated_cpu)
            continue;
        const Reason fault = fault_of_line(room, guest);
        if (fault) {
            room_drop(room, room->roster.members[i].id, fault);
            return;
        }
        if (guest->peer && !guest->awaits_pong && room->now - guest->heard_at >= PING_EVERY_MS)
            ping(room, i);
    }
}

void room_tick(Room *room)
{
    room_match_tick(room);
    look_after_lines(room);
    if (room->match.is_on)
        room->active_at = room->now;
    else if (room->now - room->active_at >= IDLE_ROOM_MS)
        room_close(room, REASON_IDLE);
    else if (roster_start_state(&room->roster) == START_NOW)
        room_match_begin(room);
    room_send_roster(room);
}
