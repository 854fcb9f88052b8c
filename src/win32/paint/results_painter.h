/* The results of a game, without their buttons. */
#pragma once

#include "otoshimono/records.h"
#include "win32/paint/canvas.h"

/* How a game stands among the records. The store works it out, since that takes reading. */
typedef struct {
    RecordTable table;
    Record record;
    bool is_ranked;
    int place;     /* in the top ten, or UNPLACED */
    BestGame best; /* of the other games */
} Comparison;

typedef struct {
    Match match;
    Record record;
    bool unranked;
    ProgressCurve curve;
    bool is_comparing; /* the store has yet to answer */
    Comparison comparison;
} FinishedGame;

bool is_new_best(const FinishedGame *game);

void paint_results(Canvas *canvas, const FinishedGame *game, const Settings *settings);
