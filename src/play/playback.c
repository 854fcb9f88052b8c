#include "otoshimono/playback.h"

#include <stdlib.h>

enum { TAP_IS_SEEN_MS = 80 };

typedef struct {
    Playback *playback;
    Observer observer;
} FirstPass;

static void note_lock(void *context, const Match *match, int side, const Event *event)
{
    const FirstPass *const pass = context;
    Playback *const playback = pass->playback;
    if (event->kind == EVENT_LOCKED && playback->lock_count < playback->lock_capacity)
        playback->locks[playback->lock_count++] = (PieceLock){match->now, side};
    if (pass->observer.hear)
        pass->observer.hear(pass->observer.context, match, side, event);
}

static Millis bookmark_spacing(const Playback *playback)
{
    return playback->replay.result.time / PLAYBACK_BOOKMARKS + 1;
}

bool playback_open(Playback *playback, Replay *replay)
{
    return playback_open_observed(playback, replay, NO_OBSERVER);
}

bool playback_open_observed(Playback *playback, Replay *replay, Observer observer)
{
    int locks = 0;
    for (int side = 0; side < replay->setup.side_count; side++)
        locks += min_int(replay->result.sides[side].pieces, REPLAY_MOST_INPUTS);
    *playback = (Playback){
        .replay = *replay,
        .bookmarks = malloc(PLAYBACK_BOOKMARKS * sizeof(Cursor)),
        .locks = malloc((size_t)(locks + 1) * sizeof(PieceLock)),
        .lock_capacity = locks,
    };
    *replay = (Replay){0};
    if (!playback->bookmarks || !playback->locks) {
        playback_close(playback);
        return false;
    }
    const Observer first_pass = {note_lock, .context = &(FirstPass){playback, observer}};
    cursor_start(&playback->cursor, &playback->replay, first_pass);
    for (int i = 0; i < PLAYBACK_BOOKMARKS; i++) {
        playback_advance(playback, i * bookmark_spacing(playback), first_pass);
        playback->bookmarks[i] = playback->cursor;
    }
    playback_advance(playback, NEVER, first_pass);
    const Result result = match_result(&playback->cursor.match);
    playback->faithful = result_equal(&result, &playback->replay.result);
    playback_seek(playback, 0);
    return true;
}

void playback_close(Playback *playback)
{
    replay_free(&playback->replay);
    free(playback->bookmarks);
    free(playback->locks);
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
        if (playback->locks[i].at < now)
            earlier = playback->locks[i].at;
        else if (playback->locks[i].at > now)
            later = playback->locks[i].at;
    }
    playback_seek(playback, forwards ? later : earlier);
}

bool playback_at_end(const Playback *playback)
{
    const Match *const match = &playback->cursor.match;
    return match->ending != ENDING_NONE || match->now >= playback->replay.result.time;
}

/* The side's last lock before the present moment, or -1. */
static Millis last_lock(const Playback *playback, int side)
{
    for (int i = playback->lock_count - 1; i >= 0; i--)
        if (playback->locks[i].side == side && playback->locks[i].at < playback->cursor.match.now)
            return playback->locks[i].at;
    return -1;
}

PieceKeys playback_keys(const Playback *playback, int side)
{
    const Match *const match = &playback->cursor.match;
    const Millis locked = last_lock(playback, side), lately = match->now - TAP_IS_SEEN_MS;
    PieceKeys keys = {.down = match->held[side]};
    for (int i = playback->cursor.next_input - 1; i >= 0; i--) {
        const Input *const input = &playback->replay.inputs[i];
        if (input->at <= min_int(locked, lately))
            break;
        if (input->side != side || input->kind != INPUT_BUTTON || !input->down)
            continue;
        keys.presses[input->button] += input->at > locked;
        if (input->at > lately)
            keys.down = buttons_with(keys.down, input->button, true);
    }
    return keys;
}
