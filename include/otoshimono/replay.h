/* play: a game as its setup and its timed buttons, which is enough to play it again exactly. A
 * saved game is a replay whose result has no ending yet. docs/formats.md describes the .otr
 * file. */
#pragma once

#include "otoshimono/match.h"

enum { REPLAY_MOST_INPUTS = 4000000, REPLAY_MOST_BYTES = 16 * 1024 * 1024 };

/* Seconds since 1970 in UTC. A file may not claim a date after the year 9999. */
#define LATEST_DATE INT64_C(253402300799)

typedef struct {
    Setup setup;
    Result result;
    int64_t date;
    bool unranked; /* played outside the records */
    bool kept;     /* the player asked that it never be pruned */
    Input *inputs; /* on the heap, in order of time */
    int input_count, input_capacity;
} Replay;

/* False when it is full, or memory has run out. */
bool replay_add(Replay *replay, Input input);
void replay_free(Replay *replay);

/* Whether a person has placed a piece, or the CPU has if it plays every side. Pieces that fell
 * while no key was ever pressed do not count: the game may have been started by mistake. */
bool replay_has_begun(const Replay *replay);

/* Whether it has begun, or has run to its end by itself. */
bool replay_is_worth_keeping(const Replay *replay);

Bytes replay_encode(const Replay *replay);

/* Touches `replay` only when the whole file is valid. */
StoredStatus replay_decode(Bytes bytes, Replay *replay);

/* A place in a replay. It is a value, so seeking is a matter of keeping copies. */
typedef struct {
    Match match;
    int next_input;
} Cursor;

void cursor_start(Cursor *cursor, const Replay *replay, Observer observer);

/* Applies every input up to and including `until`, and stops at the replay's end. */
void cursor_advance(Cursor *cursor, const Replay *replay, Millis until, Observer observer);

/* Plays it all again, and says whether that gave the stored result. */
bool replay_verify(const Replay *replay, Match *final);
