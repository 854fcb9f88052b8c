/* The parts of Fever's painter, which adds to those of the other chain games. */
#pragma once

#include "win32/paint/chain_painter.h"

/* fever_gauge.c: the lamps and the clock, where another game has its hold. */
RECT paint_fever_gauge(Canvas *canvas, Well well, const SideView *view, RECT next);
