/* A server and its clients, joined by simulated lines, on a made-up clock. */
#pragma once

#include "otoshimono/client.h"
#include "otoshimono/random.h"
#include "otoshimono/server.h"

enum { PARTY_MOST_PCS = 24, PARTY_STEP_MS = 10 };

typedef struct Party Party;

/* One direction of a line. */
typedef struct {
    Fifo bytes;
    Fifo bursts; /* when each run of those bytes arrives */
    WallMillis last_arrival;
} Wire;

typedef enum { HANDS_IDLE, HANDS_SENSIBLE, HANDS_WILD } Hands;

typedef struct {
    Party *party;
    Client client;
    WallMillis clock_lead; /* every PC's clock has its own start */

    /* A test may change these at any time. */
    int delay_ms, jitter_ms; /* each way */
    WallMillis stalled_until, cut_until;
    bool is_frozen; /* its program does not run */
    Hands hands;
    Millis piece_every_ms;
    /* May change a message on its way to the room. If it returns false, that is not sent. */
    bool (*tamper)(Message *message);

    Origin origin;
    Peer *peer;
    Reason line_failure;
    Wire up, down;
    size_t bytes_sent;
    WallMillis next_piece_at;
    int matches_ended;
    Bytes replay; /* of the last of those */
} Pc;

struct Party {
    Server *server; /* NULL once it is killed */
    WallMillis now;
    Random random;
    Pc pcs[PARTY_MOST_PCS];
    int count;
    int news_counts[NEWS_ROOM_CLOSED + 1];
    Reason last_gone_reason;
};

#define PARTY_CODE "SLEIGH"

/* With `is_hosted`, the server is a hosting game's. */
Party *party_new(uint32_t seed, bool is_hosted);
void party_free(Party *party);

/* Replaces the server, before anyone has joined, with one that has only so much memory. */
void party_limit_memory(Party *party, size_t most_bytes);

/* A hello for the party's room, which it makes if there is none. One round wins. */
Hello party_hello(GameId game, Wish wish);
Pc *party_join(Party *party, const Hello *hello, int delay_ms);

/* A line for a client that runs elsewhere, such as in the window. Its own is never started. */
Pc *party_add_line(Party *party, int delay_ms);
Transport pc_transport(Pc *pc);

void party_step(Party *party);
void party_run(Party *party, Millis time);

/* False if the condition did not come true in that time. */
#define PARTY_UNTIL(party, condition, most_ms)             \
    __extension__({                                        \
        const WallMillis limit = (party)->now + (most_ms); \
        while (!(condition) && (party)->now < limit)       \
            party_step(party);                             \
        (bool)(condition);                                 \
    })

/* Once all are in the room, the players say that they are ready. False if no round then starts. */
bool party_start_match(Party *party);

void party_kill_server(Party *party);

/* Resets the connection, and turns new ones away for so long. */
void pc_cut(Pc *pc, Millis time);
void pc_tap(Pc *pc, Button button);

/* A match from a seed, over bad lines, with late watchers. Returns what went wrong, or NULL. */
const char *random_party_fault(uint32_t seed);
