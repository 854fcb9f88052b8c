/* Words and numbers that a game's events bring up. */
#pragma once

#include "win32/paint/painter.h"

/* The latest callout, and the banner of an all clear. Words over blocks are outlined. */
void paint_callouts(Canvas *canvas, Well well, const SideView *view, bool is_over_blocks);

void paint_sum(Canvas *canvas, RECT box, const Sum *sum, Lettering lettering);
