#include "otoshimono/records.h"

static double progress_of(const Match *match)
{
    const Play *const play = &match->plays[0];
    return modes[match->setup.mode].ranking == RANK_BY_TIME
               ? games[play->game].progress(&play->engine)
               : score_approximate(&play->engine.common.score);
}

void progress_curve_measure(ProgressCurve *curve, const Replay *replay)
{
    curve->time = replay->result.time;
    Cursor cursor;
    cursor_start(&cursor, replay, NO_OBSERVER);
    for (int i = 0; i < CURVE_SAMPLES; i++) {
        const Millis until = (Millis)((int64_t)curve->time * i / (CURVE_SAMPLES - 1));
        cursor_advance(&cursor, replay, until, NO_OBSERVER);
        curve->progress[i] = progress_of(&cursor.match);
    }
}
