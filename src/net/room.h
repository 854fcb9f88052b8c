/* One room. room.c keeps its members and their lines, room_requests.c does what they ask, and
 * room_match.c runs their match. */
#pragma once

#include "peer.h"

/* What the room knows of a member and tells nobody else. */
typedef struct {
    Peer *peer; /* NULL for a seated CPU, and while the member is away */
    Origin origin;
    Secret secret;
    Wish wish;
    bool awaits_pong;
    WallMillis pinged_at;
    WallMillis heard_at;    /* when its last pong came */
    WallMillis has_read_to; /* all that was sent before this has reached it */
    WallMillis back_at;     /* when it first came back after that pong, or 0 */
    int dial_number;
    Allowance returns, phrases;
} Guest;

/* The parcels that a side had been sent at a ping. The pong shows that it has them, and it must
 * then take them soon. */
typedef struct {
    int at_last_ping[MOST_SIDES], owed[MOST_SIDES];
    Millis due; /* round time, or NEVER */
} Debt;

typedef struct {
    bool is_on;
    Fixture fixture;
    Referee referee;
    Fifo log; /* all that has been said of it, for those who come late or come back */
    int round_id;
    WallMillis round_starts_at;
    WallMillis decided_at; /* the last verdict, or the end */
    Debt debts[MOST_SIDES];
    Allowance moves_allowed[MOST_SIDES];
    int move_count;
} RoomMatch;

struct Room {
    const ServerPlan *plan;
    int number;
    char code[CODE_CAPACITY];
    WallMillis now, active_at;
    Roster roster;
    Guest guests[MOST_MEMBERS]; /* in the roster's order */
    bool is_roster_stale;
    int last_id;
    Fifo banned; /* of Origin */
    RoomMatch match;
};

/* room.c. The server sets `now` before each call. */

Room *room_new(const ServerPlan *plan, int number, const Hello *hello, WallMillis now);
void room_free(Room *room);

/* Both return why the peer is refused, if it is. room_return may instead just hang up on it. */
Reason room_enter(Room *room, Peer *peer, const Hello *hello, bool is_knocking);
Reason room_return(Room *room, Peer *peer, const Hello *hello);

void room_lose_line(Room *room, int id);
void room_drop(Room *room, int id, Reason reason);
void room_close(Room *room, Reason reason);
void room_tick(Room *room);

int room_place_of(const Room *room, int id); /* in the roster, or -1 */
Member *room_add_member(Room *room, const Profile *profile);
void room_give_role(Room *room, Member *member, Role role);
void room_admit(Room *room, int place);
void room_send_roster(Room *room);

/* To all but those who are knocking. */
void room_send_bytes(Room *room, const uint8_t *bytes, size_t size);
void room_tell(const Room *room, NewsKind kind, const Member *member, Reason reason);

/* room_requests.c */

void room_hear(Room *room, int id, const Message *message);

/* room_match.c */

void room_match_begin(Room *room);
void room_match_stop(Room *room, Reason reason);
void room_match_tick(Room *room);
Reason room_match_take(Room *room, int id, const StreamPart *part);

/* It does nothing unless the member is playing in a match. */
void room_match_forfeit(Room *room, int id, Reason reason);

void room_match_note_ping(Room *room, int id);
void room_match_note_pong(Room *room, int id);
size_t room_match_bytes(const Room *room);
