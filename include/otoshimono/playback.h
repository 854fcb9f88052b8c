/* play: moving about in a replay, for the viewer: at any speed, to any moment, or piece by piece.
 */
#pragma once

#include "otoshimono/replay.h"

enum { PLAYBACK_BOOKMARKS = 64 };

typedef struct {
    Replay replay;
    Cursor cursor;
    Cursor *bookmarks;  /* evenly spaced, so that a seek replays only a short stretch */
    Millis *lock_times; /* of every piece of every side, in order */
    int lock_count, lock_capacity;
    bool faithful; /* playing it gives the result that it states */
} Playback;

/* Takes the replay over, even when it fails for lack of memory. */
bool playback_open(Playback *playback, Replay *replay);
void playback_close(Playback *playback);

/* Forwards only, with every event heard. */
void playback_advance(Playback *playback, Millis until, Observer observer);

/* Forwards or backwards. No event is reported. */
void playback_seek(Playback *playback, Millis to);

/* To the next or the previous moment at which a piece locks, or else to that end. */
void playback_step(Playback *playback, bool forwards);

bool playback_at_end(const Playback *playback);
