#include "otoshimono/records.h"

static double progress_of(const Match *match)
{
    const Play *const play = &match->plays[0];
    return modes[match->setup.mode].ranking == RANK_BY_TIME
               ? games[play->game].progress(&play->engine)
               : score_approximate(&play->engine.standing.score);
}

void pace_measure(Pace *pace, const Replay *replay)
{
    pace->time = replay->result.time;
    Cursor cursor;
    cursor_start(&cursor, replay, NO_OBSERVER);
    for (int i = 0; i < PACE_SAMPLES; i++) {
        const Millis until = (Millis)((int64_t)pace->time * i / (PACE_SAMPLES - 1));
        cursor_advance(&cursor, replay, until, NO_OBSERVER);
        pace->progress[i] = progress_of(&cursor.match);
    }
}
