/* Replays and saved games: one that opens can be stored again, watched and continued. */
#include "fuzz.h"

#include "otoshimono/playback.h"
#include "otoshimono/records.h"
#include "otoshimono/session.h"

/* A few bytes can claim a day of play, which would only slow the search. */
enum { LONGEST_PLAYED_MS = 5 * 60 * 1000 };

static void watch(Replay *replay)
{
    ProgressCurve pace;
    progress_curve_measure(&pace, replay);
    Playback playback;
    if (!playback_open(&playback, replay))
        return;
    playback_seek(&playback, playback.replay.result.time / 2);
    playback_step(&playback, false);
    playback_step(&playback, true);
    playback_advance(&playback, NEVER, NO_OBSERVER);
    assert(playback_at_end(&playback));
    playback_close(&playback);
}

static void carry_on(Replay *replay)
{
    Session session = {0};
    if (!session_continue(&session, replay, NO_OBSERVER))
        return;
    session_resume(&session, 0, false);
    session_button(&session, 0, BUTTON_HARD_DROP, true);
    session_tick(&session, 500);
    session_quit(&session);
    const Bytes stored = replay_encode(session_replay(&session));
    const StoredStatus status = replay_decode(stored, replay);
    assert(status == STORED_OK);
    Match match;
    const bool faithful = replay_verify(replay, &match);
    assert(faithful);
    free(stored.data);
    replay_free(&session.replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Bytes bytes = resealed_copy(data, size);
    Replay replay = {0}, again = {0};
    if (replay_decode(bytes, &replay) == STORED_OK) {
        const Bytes stored = replay_encode(&replay);
        const StoredStatus status = replay_decode(stored, &again);
        assert(status == STORED_OK && result_equal(&again.result, &replay.result));
        free(stored.data);
        if (replay.result.time <= LONGEST_PLAYED_MS) {
            watch(&replay);
            Match played; /* a stated result that is made up would hardly ever be continued */
            replay_verify(&again, &played);
            if (played.now == again.result.time)
                again.result = match_result(&played);
            carry_on(&again);
        }
    }
    replay_free(&replay);
    replay_free(&again);
    free(bytes.data);
    return 0;
}
