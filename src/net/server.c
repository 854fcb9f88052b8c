#include "doorman.h"
#include "room.h"

#include <stdlib.h>
#include <string.h>

/* A host who plays beside three CPUs sends a quarter of this. The burst is what piles up while a
 * line is cut. */
static const Pace byte_pace = {.per_minute = 4096 * 60, .burst = 64 * 1024};

struct Server {
    ServerPlan plan;
    bool is_closed;
    Peer *peers[MOST_PEERS + SPARE_PEERS];
    Room *rooms[MOST_ROOMS];
    int peer_count, room_count, last_room_number;
    Doorman doorman;
};

Server *server_new(const ServerPlan *plan)
{
    Server *const server = calloc(1, sizeof *server);
    if (server)
        server->plan = *plan;
    return server;
}

static void free_peer(Server *server, Peer *peer)
{
    doorman_let_out(&server->doorman, &peer->origin);
    Peer *const last = server->peers[--server->peer_count];
    last->place = peer->place;
    server->peers[peer->place] = last;
    fifo_free(&peer->unsent);
    fifo_free(&peer->received);
    free(peer);
}

void server_free(Server *server)
{
    while (server && server->peer_count > 0)
        free_peer(server, server->peers[server->peer_count - 1]);
    while (server && server->room_count > 0)
        room_free(server->rooms[--server->room_count]);
    free(server);
}

static void drop(Server *server, Peer *peer, Reason reason)
{
    if (peer->room) {
        room_drop(peer->room, peer->member_id, reason);
    } else {
        plan_tell(&server->plan, (ServerNews){NEWS_REFUSED, .reason = reason});
        peer_say_goodbye(peer, reason);
    }
}

Peer *server_accept(Server *server, Origin origin, WallMillis now)
{
    const int from_there = doorman_let_in(&server->doorman, &origin, now);
    if (from_there == 0)
        return NULL;
    const bool has_place = server->peer_count < COUNT_OF(server->peers) &&
                           from_there <= MOST_PEERS_PER_ORIGIN + SPARE_PEERS_PER_ORIGIN;
    Peer *const peer = has_place ? malloc(sizeof *peer) : NULL;
    if (!peer) {
        doorman_let_out(&server->doorman, &origin);
        return NULL;
    }
    *peer = (Peer){.origin = origin, .connected_at = now, .place = server->peer_count};
    server->peers[server->peer_count++] = peer;
    if (server->is_closed)
        drop(server, peer, REASON_CLOSED);
    else if (from_there > MOST_PEERS_PER_ORIGIN)
        drop(server, peer, REASON_TOO_MANY_TRIES);
    else if (server->peer_count > MOST_PEERS)
        drop(server, peer, REASON_SERVER_FULL);
    return peer;
}

static Room *find_room(const Server *server, const char *code, WallMillis now)
{
    for (int i = 0; i < server->room_count; i++) {
        Room *const room = server->rooms[i];
        if (room->roster.count > 0 && strcmp(room->code, code) == 0) {
            room->now = now;
            return room;
        }
    }
    return NULL;
}

/* A code that someone chose may really have an O, so the exact one comes first. */
static Room *find_invited_room(const Server *server, const Hello *hello, WallMillis now)
{
    Room *const room = find_room(server, hello->code, now);
    if (room || hello->makes_room)
        return room;
    char mended[CODE_CAPACITY];
    memcpy(mended, hello->code, sizeof mended);
    code_mend(mended);
    return find_room(server, mended, now);
}

static Reason open_room(Server *server, Peer *peer, const Hello *hello, WallMillis now)
{
    const char *const only_code = server->plan.only_code;
    if (!hello->makes_room || !hello->code[0] ||
        (only_code[0] && (strcmp(hello->code, only_code) != 0 || server->last_room_number > 0)))
        return REASON_WRONG_CODE;
    Room *const room = server->room_count < MOST_ROOMS
                           ? room_new(&server->plan, ++server->last_room_number, hello, now)
                           : NULL;
    if (!room)
        return REASON_SERVER_FULL;
    server->rooms[server->room_count++] = room;
    return room_enter(room, peer, hello, false);
}

/* An address that has used up its tries learns nothing more about any code. */
static Reason hear_hello(Server *server, Peer *peer, const Hello *hello, WallMillis now)
{
    if (hello->version.fingerprint != version_here().fingerprint)
        return REASON_OTHER_VERSION;
    const bool is_knocking = !hello->code[0] && peer->origin.is_nearby;
    Room *const room = is_knocking ? find_room(server, server->plan.only_code, now)
                                   : find_invited_room(server, hello, now);
    if (hello->is_returning && room && room_return(room, peer, hello) == REASON_NONE)
        return REASON_NONE;
    if (!doorman_allows_try(&server->doorman, &peer->origin, now))
        return REASON_TOO_MANY_TRIES;
    if (hello->is_returning || !room || is_knocking)
        doorman_count_try(&server->doorman, &peer->origin, now);
    if (hello->is_returning)
        return REASON_SEAT_LOST;
    return room ? room_enter(room, peer, hello, is_knocking) : open_room(server, peer, hello, now);
}

/* False when there is no whole message. */
static bool hear_next(Server *server, Peer *peer, WallMillis now)
{
    Message message;
    size_t size;
    const ReadStatus status = message_read(&peer->received, &message, &size);
    if (status == READ_NEEDS_MORE)
        return false;
    Reason fault = REASON_NONSENSE;
    if (status == READ_WHOLE && peer->room) {
        fault = REASON_NONE;
        room_hear(peer->room, peer->member_id, &message);
    } else if (status == READ_WHOLE && message.kind == SAY_HELLO) {
        fault = hear_hello(server, peer, &message.hello, now);
    }
    if (fault)
        drop(server, peer, fault);
    else
        fifo_drop(&peer->received, size);
    return true;
}

void server_receive(Server *server, Peer *peer, const uint8_t *bytes, size_t size, WallMillis now)
{
    if (peer->is_closing)
        return;
    if (peer->room)
        peer->room->now = now;
    if (size > (size_t)byte_pace.burst ||
        !allowance_spend(&peer->bytes_allowed, byte_pace, (int)size, now)) {
        drop(server, peer, REASON_FLOOD);
        return;
    }
    fifo_add(&peer->received, bytes, size);
    if (peer->received.failed)
        drop(server, peer, REASON_NO_MEMORY);
    while (!peer->is_closing && hear_next(server, peer, now)) {
    }
}

void server_hang_up(Server *server, Peer *peer, WallMillis now)
{
    if (peer->room) {
        peer->room->now = now;
        room_lose_line(peer->room, peer->member_id);
    }
    free_peer(server, peer);
}

/* When all the logs and queues together are too large, the largest goes. False if they are not. */
static bool shed_memory(Server *server)
{
    size_t total = 0, largest = 0;
    Peer *slowest = NULL;
    Room *longest = NULL;
    for (int i = 0; i < server->room_count + server->peer_count; i++) {
        Room *const room = i < server->room_count ? server->rooms[i] : NULL;
        Peer *const peer = room ? NULL : server->peers[i - server->room_count];
        const size_t bytes = room ? room_match_bytes(room) : fifo_size(&peer->unsent);
        total += bytes;
        if (bytes >= largest) {
            largest = bytes;
            slowest = peer;
            longest = room;
        }
    }
    if (total <= server->plan.most_bytes)
        return false;
    if (slowest) {
        drop(server, slowest, REASON_NOT_READING);
        peer_hang_up(slowest); /* a host's drop closes its room, with goodbyes */
    } else if (longest) {
        room_match_stop(longest, REASON_NO_MEMORY);
        fifo_free(&longest->match.log);
    }
    return true;
}

void server_tick(Server *server, WallMillis now)
{
    for (int i = server->room_count - 1; i >= 0; i--) {
        Room *const room = server->rooms[i];
        room->now = now;
        room_tick(room);
        if (room->roster.count == 0) {
            room_tell(room, NEWS_ROOM_CLOSED, NULL, REASON_NONE);
            room_free(room);
            server->rooms[i] = server->rooms[--server->room_count];
        }
    }
    for (int i = 0; i < server->peer_count; i++) {
        Peer *const peer = server->peers[i];
        if (!peer->room && !peer->is_closing && now - peer->connected_at > HELLO_WITHIN_MS)
            drop(server, peer, REASON_SILENT);
    }
    while (shed_memory(server)) {
    }
}

void server_close(Server *server)
{
    server->is_closed = true;
    for (int i = 0; i < server->room_count; i++)
        room_close(server->rooms[i], REASON_CLOSED);
    for (int i = 0; i < server->peer_count; i++)
        peer_say_goodbye(server->peers[i], REASON_CLOSED);
}

bool server_describe(const Server *server, RoomNotice *notice)
{
    if (!server->plan.only_code[0] || server->room_count == 0)
        return false;
    const Roster *const roster = &server->rooms[0]->roster;
    const Member *const host = roster_find(roster, roster->host_id);
    if (!host)
        return false;
    notice->version = version_here();
    memcpy(notice->host_name, host->profile.name, sizeof notice->host_name);
    notice->players = roster_count(roster, ROLE_PLAYER);
    notice->watchers = roster_count(roster, ROLE_WATCHER);
    notice->is_playing = server->rooms[0]->match.is_on;
    return true;
}
