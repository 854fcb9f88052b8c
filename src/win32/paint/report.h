/* The parts of the results screen that are only painted. */
#pragma once

#include "otoshimono/records.h"
#include "win32/paint/widgets.h"

/* One side's figures, in so many columns. */
int count_figures(const Match *match, int side);
void paint_figures_table(Canvas *canvas, RECT box, const Match *match, int side, int columns);

/* This game as a filled curve, and the best, if there is one, as a line. */
void paint_progress_curve(Canvas *canvas, RECT box, const Setup *setup, const ProgressCurve *curve,
                          const ProgressCurve *best);

/* Every digit, on as many lines as it takes. */
void paint_full_score(Canvas *canvas, RECT box, const Score *score);
