/* play: moving about in a replay, for the viewer: at any speed, to any moment, or piece by
 * piece. */
#pragma once

#include "otoshimono/replay.h"

enum { PLAYBACK_BOOKMARKS = 64 };

typedef struct {
    Millis at;
    int side;
} PieceLock;

typedef struct {
    Replay replay;
    Cursor cursor;
    Cursor *bookmarks; /* evenly spaced, so that a seek replays only a short stretch */
    PieceLock *locks;  /* of every piece of every side, in order */
    int lock_count, lock_capacity;
    bool faithful; /* playing it gives the result that it states */
} Playback;

/* Takes the replay over, even when it fails for lack of memory. */
bool playback_open(Playback *playback, Replay *replay);
/* The same. Opening plays the replay once through, and `observer` hears every event of that. */
bool playback_open_observed(Playback *playback, Replay *replay, Observer observer);
void playback_close(Playback *playback);

/* Forwards only, with every event heard. */
void playback_advance(Playback *playback, Millis until, Observer observer);

/* Forwards or backwards. No event is reported. */
void playback_seek(Playback *playback, Millis to);

/* To the next or the previous moment at which a piece locks, or else to that end. */
void playback_step(Playback *playback, bool forwards);

bool playback_at_end(const Playback *playback);

typedef struct {
    ButtonSet down;            /* or pressed so lately that a tap can be seen */
    int presses[BUTTON_COUNT]; /* for the piece in hand, or the one that locks at this moment */
} PieceKeys;

PieceKeys playback_keys(const Playback *playback, int side);
