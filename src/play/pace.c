#include "otoshimono/records.h"

static double progress_of(const Match *match)
{
    const Engine *const engine = &match->plays[0].engine;
    if (modes[match->setup.mode].ranking != RANK_BY_TIME)
        return score_approximate(&engine->standing.score);
    return engine->lines.rules.dig_lines ? engine->lines.dig_lines_cleared : engine->lines.lines;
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
