/* net: all that a room and its clients say to each other. A message is its length and then its
 * fields, in the encoding of the stored files. docs/protocol.md says when each is sent. */
#pragma once

#include "otoshimono/invitation.h"
#include "otoshimono/referee.h"
#include "otoshimono/roster.h"
#include "otoshimono/session.h"

enum {
    MESSAGE_MOST_BYTES = 4096,
    MATCH_MOST_BYTES = 8 * 1024 * 1024, /* of a match's log */
    SECRET_BYTES = 16,
    VERSION_CAPACITY = 24,
    PHRASE_COUNT = 12,
    FORFEIT_AFTER_MS = 30000,
    LONGEST_DELAY_MS = 9999,
};

typedef enum {
    /* These two never change their numbers or their first fields, so that any two versions can
     * name each other. */
    SAY_HELLO,
    SAY_GOODBYE,

    /* From a client. */
    SAY_PONG,
    SAY_PROFILE,
    SAY_READY,
    SAY_GIVE_UP,
    SAY_LEAVE,

    /* From the host's client. */
    SAY_RULES,
    SAY_TERMS,
    SAY_CPU,
    SAY_ADMIT,
    SAY_REMOVE,

    /* Both ways. */
    SAY_PHRASE,
    SAY_PART,

    /* From the room. These four and the parts make up a match's log. */
    SAY_MATCH,
    SAY_ROUND,
    SAY_FORFEIT,
    SAY_STOP,

    SAY_WELCOME,
    SAY_ROSTER,
    SAY_PING,

    /* Datagrams, for the list of rooms on a network. */
    SAY_SEARCH,
    SAY_NOTICE,
    SAY_KINDS
} SayKind;

typedef struct {
    uint8_t bytes[SECRET_BYTES];
} Secret;

typedef struct {
    uint32_t fingerprint;
    char name[VERSION_CAPACITY];
} Version;

typedef enum { WISH_TO_PLAY, WISH_TO_PLAY_OR_WATCH, WISH_TO_WATCH } Wish;

typedef struct {
    Version version; /* if it is another, nothing more is read */
    char code[CODE_CAPACITY];
    Wish wish;
    Profile profile;
    bool makes_room; /* if there is none with this code */
    RoomRules rules;

    bool is_returning;
    Secret secret;
    int dial_number; /* counts up, since a dial that was given up may yet arrive after the next */
    int match_number, log_bytes; /* how far it had heard */
} Hello;

typedef struct {
    int number; /* from 1 in each room */
    Setup setup;
    int member_ids[MOST_SIDES];
    int driver_ids[MOST_SIDES]; /* who sends each side's stream. For a seated CPU, the host. */
} Fixture;

typedef struct {
    Version version;
    char host_name[NAME_CAPACITY];
    uint32_t room_id; /* tells one room from another, when it answers at two addresses */
    int port, players, watchers;
    bool is_playing;
} RoomNotice;

typedef struct {
    SayKind kind;
    int id; /* the member that it is about, if any */
    union {
        Hello hello;
        struct {
            Reason reason;
            Version version; /* in a goodbye */
            int side;        /* in a forfeit */
        } end;
        struct {
            Profile profile;
            bool is_watching;
        } choice;
        struct {
            bool is_ready;
            int revision;
        } ready;
        RoomRules rules;
        Terms terms;
        int phrase;
        StreamPart part;
        Fixture fixture;
        struct {
            int id;
            WallMillis starts_at; /* by the room's clock */
        } round;
        struct {
            Secret secret;
            char code[CODE_CAPACITY]; /* empty while the guest is knocking */
            bool resumes_log;         /* if not, the rest of the guest's match will never come */
        } welcome;
        Roster roster;
        struct {
            WallMillis room_time;               /* a pong repeats it */
            int delays_ms[MOST_MEMBERS], count; /* in the roster's order */
        } ping;
        RoomNotice notice;
    };
} Message;

/* Its fingerprint changes with the messages, the rules, and the tables that messages index. */
Version version_here(void);

void message_write(Fifo *out, const Message *message);

typedef enum { READ_WHOLE, READ_NEEDS_MORE, READ_NONSENSE } ReadStatus;

/* Reads the message at the front, and leaves it there. Every field is then within its range. */
ReadStatus message_read(const Fifo *in, Message *message, size_t *size);
