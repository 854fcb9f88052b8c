/* net: rooms, and the connections that lead to them. It has no socket, clock or thread: its owner
 * gives it bytes and the time, and sends what it leaves in each Peer. The hosting game and `serve`
 * both run one. docs/online.md states its limits. */
#pragma once

#include "otoshimono/message.h"

enum {
    MOST_ROOMS = 2000,
    MOST_PEERS = 4096,
    MOST_PEERS_PER_ORIGIN = 64,
    /* Connections past those two limits are kept for long enough to be told so. */
    SPARE_PEERS = 256,
    SPARE_PEERS_PER_ORIGIN = 16,
    HELLO_WITHIN_MS = 10000,
    IDLE_ROOM_MS = 60 * 60 * 1000,
    SERVER_TICK_MS = 50,
};

/* Where a connection comes from. Of an IPv6 address on the internet only the first half counts,
 * since one household has all that follows. */
typedef struct {
    uint8_t address[16];
    bool is_nearby; /* on a private network, or this machine */
} Origin;

/* A rate with a burst. It starts zeroed, and full. */
typedef struct {
    int64_t full_at_us;
} Allowance;

typedef struct Room Room;

typedef struct {
    /* For the owner, who sends these bytes, and hangs up after them if the peer is closing. */
    Fifo unsent;
    bool is_closing;

    Fifo received;
    Origin origin;
    Allowance bytes_allowed;
    WallMillis connected_at;
    Room *room; /* NULL before its hello, and once it is closing */
    int member_id;
    int place; /* in the server's list */
} Peer;

typedef enum {
    NEWS_REFUSED,
    NEWS_ROOM_OPENED,
    NEWS_JOINED,
    NEWS_AWAY,
    NEWS_RETURNED,
    NEWS_GONE,
    NEWS_MATCH_BEGAN,
    NEWS_MATCH_ENDED,
    NEWS_ROOM_CLOSED,
} NewsKind;

typedef struct {
    NewsKind kind;
    int room;         /* its number, or 0. Its code is a secret. */
    const char *name; /* of the member, or NULL */
    Reason reason;
} ServerNews;

typedef struct {
    /* For a hosting game: there is one room, which has this code, and nearby guests may knock.
     * If it is empty, anyone may make a room. */
    char only_code[CODE_CAPACITY];
    size_t most_bytes; /* of all logs and queues together */
    void (*fill_random)(void *context, uint8_t *bytes, size_t size);
    void (*tell)(void *context, ServerNews news); /* may be NULL */
    void *context;
} ServerPlan;

#define USUAL_SERVER_BYTES ((size_t)160 * 1024 * 1024)

typedef struct Server Server;

Server *server_new(const ServerPlan *plan); /* NULL when memory runs out */
void server_free(Server *server);           /* with its peers */

/* NULL if the owner is to hang up at once, with no goodbye. */
Peer *server_accept(Server *server, Origin origin, WallMillis now);
void server_receive(Server *server, Peer *peer, const uint8_t *bytes, size_t size, WallMillis now);

/* The connection has ended, at either end. This frees the peer. */
void server_hang_up(Server *server, Peer *peer, WallMillis now);

/* About every SERVER_TICK_MS. */
void server_tick(Server *server, WallMillis now);

/* Says goodbye to everyone. */
void server_close(Server *server);

/* Fills in all but the port and the id. False unless it is a hosting game's, and has its room. */
bool server_describe(const Server *server, RoomNotice *notice);
