/* Words and numbers that a game's events bring up. */
#pragma once

#include "win32/paint/painter.h"

/* The latest callout, and the banner of an all clear. */
void paint_callouts(Canvas *canvas, Well well, const SideView *view);

/* Large, drawn figures, centred on a point. */
void paint_numeral(Canvas *canvas, POINT centre, int height_px, int number, Rgb colour);

void paint_sum(Canvas *canvas, RECT box, const Sum *sum, Lettering lettering);
