/* Replays and saved games: one that opens can be stored again, filed, shared, reviewed, watched
 * and continued. */
#include "fuzz.h"

#include "otoshimono/game_history.h"
#include "otoshimono/highlights.h"
#include "otoshimono/journey.h"
#include "otoshimono/playback.h"
#include "otoshimono/records.h"
#include "otoshimono/replay_link.h"
#include "otoshimono/review.h"
#include "otoshimono/session.h"

/* A few bytes can claim a day of play, which would only slow the search. */
enum { LONGEST_PLAYED_MS = 5 * 60 * 1000 };

static void file_away(const Replay *replay, const Match *played, int side)
{
    PastGame game;
    if (past_game_of(&game, replay, side, "")) {
        const Bytes row = game_history_encode(&game);
        assert(row.data && row.size <= GAME_ROW_MOST_BYTES);
        free(row.data);
    }
    const JourneyChange change = journey_change_of(played);
    Journeys journeys = {0};
    journeys_apply(&journeys, &change);
    const Bytes file = journeys_encode(&journeys);
    const StoredStatus status = journeys_decode(file, &journeys);
    assert(status == STORED_OK);
    free(file.data);
}

/* Only the review's first pieces, since it searches for each. */
static void study(const Replay *replay, int side)
{
    Highlights highlights = {0};
    Cursor cursor;
    cursor_start(&cursor, replay, highlights_observer(&highlights));
    cursor_advance(&cursor, replay, replay->result.time / 2, highlights_observer(&highlights));
    highlights_free(&highlights);
    free(replay_link_moves(replay, &cursor.match, side).written.text);
    Review *const review = review_open(replay, side);
    review_think(review, 2);
    review_close(review);
}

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
            const int side = (int)(size % (size_t)again.setup.side_count);
            file_away(&again, &played, side);
            study(&again, side);
            carry_on(&again);
        }
    }
    replay_free(&replay);
    replay_free(&again);
    free(bytes.data);
    return 0;
}
