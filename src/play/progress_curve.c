#include "otoshimono/progress_curve.h"

double match_progress(const Match *match)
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
        curve->progress[i] = match_progress(&cursor.match);
    }
}

Millis progress_curve_time_of(const ProgressCurve *curve, double progress)
{
    if (progress <= curve->progress[0])
        return 0;
    for (int i = 1; i < CURVE_SAMPLES; i++) {
        const double before = curve->progress[i - 1], after = curve->progress[i];
        if (after >= progress)
            return (Millis)((i - 1 + (progress - before) / (after - before)) * curve->time /
                            (CURVE_SAMPLES - 1));
    }
    return NEVER;
}
