/* How long an hour's replay takes to verify, to open with its marks, and to seek in. */
#include "bench/clocks.h"
#include "bench/figure.h"
#include "bench/hour_game.h"
#include "otoshimono/highlights.h"
#include "otoshimono/playback.h"

static bool time_verify(Bytes file)
{
    const double start = processor_ms();
    Replay replay = {0};
    Match final;
    const bool agrees = replay_decode(file, &replay) == STORED_OK && replay_verify(&replay, &final);
    print_figure("decode and verify", processor_ms() - start, 300, " ms");
    replay_free(&replay);
    return agrees;
}

static bool time_seeks(Replay *replay)
{
    Playback playback;
    Highlights highlights = {0};
    const double opened_at = processor_ms();
    const bool opened = playback_open_observed(&playback, replay, highlights_observer(&highlights));
    highlights_free(&highlights);
    if (!opened)
        return false;
    print_figure("open in the viewer, with its marks", processor_ms() - opened_at, 300, " ms");
    enum { SEEKS = 1000 };
    Times seeks = {0};
    for (Millis to = HOUR_MS; to > 0; to -= HOUR_MS / SEEKS) {
        const double start = processor_ms();
        playback_seek(&playback, to);
        times_add(&seeks, processor_ms() - start);
    }
    print_figure("slowest of 1000 seeks", times_percentile(&seeks, 100), 50, " ms");
    playback_close(&playback);
    return true;
}

int main(void)
{
    bool ok = true;
    for (GameId game = 0; game <= GAME_LINES && ok; game++) {
        Replay replay = hour_game(game);
        const Bytes file = replay_encode(&replay);
        printf("An hour of %s: %d pieces, %d inputs, %zu bytes\n", game_names[game],
               replay.result.sides[0].pieces, replay.input_count, file.size);
        ok = time_verify(file) && time_seeks(&replay);
        free(file.data);
    }
    if (!ok)
        fputs("the replay did not give its own result\n", stderr);
    return !ok;
}
