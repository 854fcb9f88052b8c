/* play: how far a solo game had got at each moment, so that another can be compared with it. */
#pragma once

#include "otoshimono/replay.h"

enum { CURVE_SAMPLES = 96 };

/* A game's progress at even steps from its start to its end: lines in a race, or else points. */
typedef struct {
    Millis time;
    double progress[CURVE_SAMPLES];
} ProgressCurve;

void progress_curve_measure(ProgressCurve *curve, const Replay *replay);

/* The same measure, of a solo game as it stands. */
double match_progress(const Match *match);

/* When the curve first reached so much, or NEVER. */
Millis progress_curve_time_of(const ProgressCurve *curve, double progress);
