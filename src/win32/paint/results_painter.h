/* The results of a game, without their buttons. */
#pragma once

#include "otoshimono/records.h"
#include "win32/paint/canvas.h"

/* How a game stands among the records. The store works it out, since that takes reading. */
typedef struct {
    RecordTable table;
    Record record;
    bool is_ranked;
    int place; /* in the top ten, or UNPLACED */
    bool has_best, has_best_curve;
    Record best; /* of the other games */
    ProgressCurve best_curve;
} Comparison;

typedef struct {
    Match match;
    Record record;
    bool unranked;
    ProgressCurve curve;
    Comparison comparison;
} FinishedGame;

void paint_results(Canvas *canvas, const FinishedGame *game, const Settings *settings);
