#include "otoshimono/playback.h"

#include <stdlib.h>

static void note_lock(void *context, const Match *match, int side, const Event *event)
{
    Playback *const playback = context;
    (void)side;
    if (event->kind == EVENT_LOCKED && playback->lock_count < playback->lock_capacity)
        playback->lock_times[playback->lock_count++] = match->now;
}

static Millis bookmark_spacing(const Playback *playback)
{
    return playback->replay.result.time / PLAYBACK_BOOKMARKS + 1;
}

bool playback_open(Playback *playback, Replay *replay)
{
    int locks = 0;
    for (int side = 0; side < replay->setup.side_count; side++)
        locks += min_int(replay->result.sides[side].pieces, REPLAY_MOST_INPUTS);
    *playback = (Playback){
        .replay = *replay,
        .bookmarks = malloc(PLAYBACK_BOOKMARKS * sizeof(Cursor)),
        .lock_times = malloc((size_t)(locks + 1) * sizeof(Millis)),
        .lock_capacity = locks,
    };
    *replay = (Replay){0};
    if (!playback->bookmarks || !playback->lock_times) {
        playback_close(playback);
        return false;
    }
    const Observer observer = {note_lock, .context = playback};
    cursor_start(&playback->cursor, &playback->replay, observer);
    for (int i = 0; i < PLAYBACK_BOOKMARKS; i++) {
        playback_advance(playback, i * bookmark_spacing(playback), observer);
        playback->bookmarks[i] = playback->cursor;
    }
    playback_advance(playback, NEVER, observer);
    const Result result = match_result(&playback->cursor.match);
    playback->faithful = result_equal(&result, &playback->replay.result);
    playback_seek(playback, 0);
    return true;
}

void playback_close(Playback *playback)
{
    replay_free(&playback->replay);
    free(playback->bookmarks);
    free(playback->lock_times);
    *playback = (Playback){0};
}

void playback_advance(Playback *playback, Millis until, Observer observer)
{
    cursor_advance(&playback->cursor, &playback->replay, until, observer);
}

void playback_seek(Playback *playback, Millis to)
{
    to = clamp_int(to, 0, playback->replay.result.time);
    playback->cursor = playback->bookmarks[to / bookmark_spacing(playback)];
    playback_advance(playback, to, NO_OBSERVER);
}

void playback_step(Playback *playback, bool forwards)
{
    const Millis now = playback->cursor.match.now;
    Millis earlier = 0, later = NEVER;
    for (int i = 0; i < playback->lock_count && later == NEVER; i++) {
        if (playback->lock_times[i] < now)
            earlier = playback->lock_times[i];
        else if (playback->lock_times[i] > now)
            later = playback->lock_times[i];
    }
    playback_seek(playback, forwards ? later : earlier);
}

bool playback_at_end(const Playback *playback)
{
    const Match *const match = &playback->cursor.match;
    return match->ending != ENDING_NONE || match->now >= playback->replay.result.time;
}
