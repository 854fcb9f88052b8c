/* A field's place on the screen. */
#pragma once

#include "win32/paint/widgets.h"

typedef struct {
    RECT box;
    int cell;
} Well;

/* The largest well of so many cells that stands on the bottom of `room`. */
Well well_in(RECT room, int columns, int rows);
RECT well_cell(Well well, float x, float y);
