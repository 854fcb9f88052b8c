/* A request that comes too late, such as one about a member who has just left, is ignored. One that
 * no honest client would make gets its sender dropped. */
#include "room.h"

static const Pace phrase_pace = {.per_minute = 30, .burst = 3};

/* After a change by the host, so that nobody starts under rules that they have not seen. */
static void unready_everyone(Room *room)
{
    room->roster.revision++;
    for (int i = 0; i < room->roster.count; i++)
        room->roster.members[i].is_ready = false;
}

static void hear_pong(Room *room, int place, WallMillis pinged_at)
{
    Guest *const guest = &room->guests[place];
    Member *const member = &room->roster.members[place];
    if (!guest->awaits_pong || pinged_at != guest->pinged_at)
        return;
    guest->awaits_pong = false;
    guest->heard_at = room->now;
    guest->back_at = 0;
    guest->has_read_to = pinged_at;
    member->delay_ms =
        room->now - pinged_at < LONGEST_DELAY_MS ? (int)(room->now - pinged_at) : LONGEST_DELAY_MS;
    room_match_note_pong(room, member->id);
}

static void hear_profile(Room *room, Member *member, const Message *message)
{
    const Role role = message->choice.is_watching ? ROLE_WATCHER : ROLE_PLAYER;
    member->profile = message->choice.profile;
    if (role == member->role || !roster_has_place(&room->roster, role))
        return;
    room_give_role(room, member, role);
    room_match_forfeit(room, member->id, REASON_LEFT);
}

static void hear_ready(const Room *room, Member *member, const Message *message)
{
    const bool may_be_ready = member->role == ROLE_PLAYER || member->id == room->roster.host_id;
    member->is_ready = message->ready.is_ready && may_be_ready && !room->match.is_on &&
                       message->ready.revision == room->roster.revision;
}

static void hear_phrase(Room *room, int place, int phrase)
{
    if (!allowance_spend(&room->guests[place].phrases, phrase_pace, 1, room->now))
        return;
    const Message message = {SAY_PHRASE, room->roster.members[place].id, .phrase = phrase};
    for (int i = 0; i < room->roster.count; i++)
        if (room->roster.members[i].role != ROLE_KNOCKER)
            peer_say(room->guests[i].peer, &message);
}

static void hear_cpu(Room *room, Member *cpu, const Message *message)
{
    if (message->id == NOBODY && roster_has_place(&room->roster, ROLE_PLAYER)) {
        cpu = room_add_member(room, &message->choice.profile);
        cpu->is_seated_cpu = true;
        room_give_role(room, cpu, ROLE_PLAYER);
    }
    if (!cpu || !cpu->is_seated_cpu)
        return;
    cpu->profile = message->choice.profile;
    cpu->profile.cpu_level = max_int(cpu->profile.cpu_level, 1);
    unready_everyone(room);
}

static void hear_removal(Room *room, int place)
{
    const Member *const member = &room->roster.members[place];
    if (member->id == room->roster.host_id)
        return;
    if (!member->is_seated_cpu)
        fifo_add(&room->banned, &room->guests[place].origin, sizeof(Origin));
    if (member->role == ROLE_PLAYER)
        unready_everyone(room);
    room_drop(room, member->id, REASON_REMOVED);
}

static void hear_host(Room *room, const Message *message)
{
    Roster *const roster = &room->roster;
    const int place = room_place_of(room, message->id);
    Member *const subject = place < 0 ? NULL : &roster->members[place];
    if (message->kind == SAY_RULES &&
        message->rules.most_players >= roster_count(roster, ROLE_PLAYER)) {
        roster->rules = message->rules;
        unready_everyone(room);
    } else if (message->kind == SAY_TERMS && subject) {
        subject->terms = message->terms;
        unready_everyone(room);
    } else if (message->kind == SAY_CPU) {
        hear_cpu(room, subject, message);
    } else if (message->kind == SAY_ADMIT && subject && subject->role == ROLE_KNOCKER) {
        room_admit(room, place);
    } else if (message->kind == SAY_REMOVE && subject) {
        hear_removal(room, place);
    }
}

/* Returns why the member must go, if it must. */
static Reason hear(Room *room, int place, const Message *message)
{
    Member *const member = &room->roster.members[place];
    const SayKind kind = message->kind;
    if (kind == SAY_LEAVE)
        return REASON_LEFT;
    if (kind == SAY_PONG) {
        hear_pong(room, place, message->ping.room_time);
        return REASON_NONE;
    }
    if (member->role == ROLE_KNOCKER || kind < SAY_PONG || kind > SAY_PART)
        return REASON_NONSENSE;
    if (kind == SAY_PART)
        return room_match_take(room, member->id, &message->part);
    room->active_at = room->now;
    room->is_roster_stale |= kind != SAY_PHRASE;
    if (kind == SAY_PHRASE)
        hear_phrase(room, place, message->phrase);
    else if (kind == SAY_PROFILE)
        hear_profile(room, member, message);
    else if (kind == SAY_READY)
        hear_ready(room, member, message);
    else if (kind == SAY_GIVE_UP)
        room_match_forfeit(room, member->id, REASON_LEFT);
    else if (member->id == room->roster.host_id)
        hear_host(room, message);
    else
        return REASON_ANOTHERS_SEAT;
    return REASON_NONE;
}

void room_hear(Room *room, int id, const Message *message)
{
    const Reason fault = hear(room, room_place_of(room, id), message);
    if (fault)
        room_drop(room, id, fault);
}
