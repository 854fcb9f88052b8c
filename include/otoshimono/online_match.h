/* net: a room's match as one PC has it. The sides that are played here run at once, by this PC's
 * clock. The others are played back from their streams, a little behind. A Referee beside them
 * judges the rounds and records the replay, which is therefore the same on every PC. */
#pragma once

#include "otoshimono/cpu_players.h"
#include "otoshimono/message.h"

typedef enum {
    ONLINE_NO_MATCH,
    ONLINE_COUNTDOWN,
    ONLINE_ROUND,
    ONLINE_VERDICT, /* between two rounds */
    ONLINE_OVER,
} OnlinePhase;

/* Any of the functions may be NULL. */
typedef struct {
    Observer observer;              /* of the shown match */
    MoveSource sources[MOST_SIDES]; /* for CPUs. With a zeroed one it thinks on the spot. */
    void (*jumped)(void *context);  /* the shown match has changed without events */
    void (*count_down)(void *context, int beat);
    void (*ended)(void *context, Replay *whole);
    void *context;
} OnlineHost;

typedef struct {
    Exchange exchange;
    StreamPart part; /* being filled */
    Millis part_began;
    bool has_posted; /* a parcel, so the part is sent at once */
    bool has_sent_all;
    ButtonSet down; /* the keys that are held, between rounds too */
} OwnSide;

typedef struct {
    Fifo inputs;    /* of Input: those that are not yet shown */
    int hundredths; /* of a millisecond, left over by the speed of playback */
} RemoteSide;

/* It starts zeroed except for `host`, and must not move. */
typedef struct {
    OnlineHost host;
    OnlinePhase phase;
    Fixture fixture;
    Match shown;
    int beat;                    /* of the countdown, or 0 */
    Reason stop_reason;          /* if it ended without a winner */
    Reason forfeits[MOST_SIDES]; /* why each side that forfeited did */
    Referee referee;
    Replay replay;
    bool has_ended; /* by the referee. The shown match may be a moment behind. */

    int round_id;
    WallMillis starts_by_room, starts_at, now; /* the last two are by this PC's clock */
    Millis own_clock;
    SideSet own;
    OwnSide own_sides[MOST_SIDES];
    RemoteSide remote_sides[MOST_SIDES];
    CpuPlayers cpus;
    Fifo parts; /* of StreamPart: own ones that the room has not yet passed on */
    int parts_sent;
} OnlineMatch;

void online_match_free(OnlineMatch *match);

/* From its announcement until the referee has its result. */
bool online_match_is_on(const OnlineMatch *match);

/* Takes the next message of a log. Returns what is wrong with it. */
Reason online_match_hear(OnlineMatch *match, const Message *message, int own_id);

/* The room's clock is `room_lead` ahead of this PC's. */
void online_match_set_clock(OnlineMatch *match, WallMillis room_lead);
void online_match_advance(OnlineMatch *match, WallMillis now);

/* Ends it where it is, unless it has ended. */
void online_match_stop(OnlineMatch *match, Reason reason);

/* Writes the parts that are not yet sent. After a new dial, set `parts_sent` to 0. */
void online_match_send(OnlineMatch *match, Fifo *out);

/* The side of the person at this PC, or -1. */
int online_match_own_side(const OnlineMatch *match);

/* For that side, at the time of the last advance. A second key presses a held button afresh. */
void online_match_button(OnlineMatch *match, Button button, bool down);
void online_match_release(OnlineMatch *match);

/* How long a side that is played elsewhere has kept the round waiting. 0 for any usual delay. */
Millis online_match_wait(const OnlineMatch *match, int side);
