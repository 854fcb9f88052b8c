/* net: makes one match of the streams that the sides send. The room has a Referee, and so has every
 * client. All are given the same parts in the same order, and so reach the same result.
 *
 * It plays each side as far as that side's stream has come. Behind those it keeps the settled
 * Match, at the moment that every stream has passed. Only that Match judges a round. */
#pragma once

#include "otoshimono/exchange.h"
#include "otoshimono/fifo.h"
#include "otoshimono/reason.h"

enum { PART_MOST_MOVES = 64, PART_LONGEST_MS = 1000 };

/* A button, or the taking of the oldest parcel from a side. */
typedef struct {
    Millis at;
    bool is_taking, down;
    Button button;
    uint8_t from;
} StreamMove;

/* A piece of one side's stream. Its times are round times. */
typedef struct {
    int side;
    int round_id; /* the room counts its rounds, across all of its matches */
    int number;   /* from 0 in each round */
    StreamMove moves[PART_MOST_MOVES];
    int move_count;
    Millis clock;  /* nothing more will happen before this */
    uint32_t hash; /* of the side at that moment */
} StreamPart;

typedef struct {
    Play play;
    Exchange exchange;
    int part_count;
    Fifo unsettled;           /* of Input, in round time */
    Fifo parcels[MOST_SIDES]; /* of Parcel: those from each side that this one has not taken */
} RefereedSide;

/* Either function may be NULL. */
typedef struct {
    void (*accepted)(void *context, Input input); /* as a stream brings it, in round time */
    void (*settled)(void *context, Input input);  /* in match time, as a replay has it */
    void *context;
} RefereeHost;

typedef struct {
    Match settled;
    RefereedSide sides[MOST_SIDES];
    SideSet forfeited; /* the settled match hears of a forfeit later */
    RefereeHost host;
} Referee;

/* The first round is begun. The referee must be zeroed or freed. */
void referee_start(Referee *referee, const Setup *setup, RefereeHost host);
void referee_free(Referee *referee);

bool referee_is_in_round(const Referee *referee);

/* Only between two rounds. */
void referee_begin_next_round(Referee *referee);

/* How far the side's stream has come. NEVER once it is out of this round. */
Millis referee_clock(const Referee *referee, int side);

/* Whether the side is playing, and this is the part that comes next. */
bool referee_awaits(const Referee *referee, const StreamPart *part);

/* For a part that it awaits. Returns what is wrong with it, and then nothing has changed. */
Reason referee_take(Referee *referee, const StreamPart *part);

/* The side is out for the rest of the match, from where its stream has come to. */
void referee_forfeit(Referee *referee, int side);

/* The next parcel from `from` to `to`, once `to` has taken so many. NULL if it is not yet sent. */
const Parcel *referee_parcel(const Referee *referee, int from, int to, int taken_before);

bool referee_is_out_of_memory(const Referee *referee);
