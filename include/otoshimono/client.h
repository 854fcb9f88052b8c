/* net: one member of a room, from the first dial to the goodbye. When its line is lost it dials
 * again by itself, and its own sides play on meanwhile. It has no socket or clock: its owner gives
 * it a Transport, and calls client_update often. */
#pragma once

#include "otoshimono/online_match.h"

enum { TRANSPORT_MOST_BYTES = 128 * 1024 };

/* Neither function may wait. */
typedef struct {
    void (*dial)(void *context); /* in place of any connection that there is */
    /* Sends what it can, and receives until `received` holds TRANSPORT_MOST_BYTES. Returns why the
     * dial failed, REASON_LINE_LOST when the connection has ended, and otherwise REASON_NONE. */
    Reason (*exchange)(void *context, Fifo *unsent, Fifo *received);
    void *context;
} Transport;

typedef enum {
    CLIENT_CONNECTING,
    CLIENT_KNOCKING,
    CLIENT_IN_ROOM,
    CLIENT_RETURNING,
    CLIENT_ENDED,
} ClientState;

/* A phrase, and when it was said. */
typedef struct {
    int member_id, phrase;
    WallMillis at;
} Remark;

enum { REMARKS_KEPT = 3 };

/* It must not move. */
typedef struct {
    ClientState state;
    Reason reason;        /* why it has ended */
    Version room_version; /* for REASON_OTHER_VERSION */
    int id;
    Roster roster;
    Remark remarks[REMARKS_KEPT]; /* the newest first */
    OnlineMatch match;

    Hello hello; /* its code is the room's, once a guest who knocked is let in */
    Transport transport;
    Fifo unsent, received;
    bool is_line_down;
    WallMillis now, dialled_at, heard_at;
    WallMillis refused_since; /* or -1 */
    bool knows_clock;
    WallMillis clock_lead; /* the room's clock less this PC's, as the quickest ping arrived */
    int least_delay_ms;
} Client;

/* Of `hello` it uses the code, the wish, the profile and what makes a room. */
void client_start(Client *client, const Hello *hello, Transport transport, const OnlineHost *host,
                  WallMillis now);
void client_update(Client *client, WallMillis now);

/* Tells the room, and ends any match where it is. */
void client_leave(Client *client);
void client_free(Client *client);

const Member *client_self(const Client *client); /* NULL until it is in the roster */
bool client_is_host(const Client *client);

/* Requests. This client's roster shows a change at once, until the room sends its own. */
void client_set_profile(Client *client, const Profile *profile, bool is_watching);
void client_set_ready(Client *client, bool is_ready);
void client_give_up(Client *client); /* forfeits the match, and keeps the seat */
void client_say_phrase(Client *client, int phrase);

/* The host's. With NOBODY, client_set_cpu seats a new one. */
void client_set_rules(Client *client, const RoomRules *rules);
void client_set_terms(Client *client, int id, Terms terms);
void client_set_cpu(Client *client, int id, const Profile *profile);
void client_admit(Client *client, int id);
void client_remove(Client *client, int id);
