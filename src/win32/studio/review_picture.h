/* The parts of the review screen's picture that its menu does not paint. */
#pragma once

#include "otoshimono/review.h"
#include "win32/paint/widgets.h"

Wide words_summary(const Findings *findings); /* a sentence, and after a stroke a second */
Wide words_tendency(const Findings *findings, int index); /* likewise, with its advice */
Wide words_mistake(const Mistake *mistake);
Wide words_side(const Setup *setup, int side);
Wide words_move(const MoveComparison *moves);

/* A button with a sentence, and its advice under that. */
void paint_tendency(Canvas *canvas, RECT box, Wide words, bool is_selected);

/* The field with both moves marked on it, over a caption. With wasted keys the two are one. */
void paint_comparison(Canvas *canvas, RECT box, const MoveComparison *moves, int wasted_keys,
                      const Settings *settings);
