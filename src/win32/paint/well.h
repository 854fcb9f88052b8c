/* A field's place on the screen. */
#pragma once

#include "win32/paint/widgets.h"

typedef struct {
    RECT box;
    int cell;
} Well;

/* A place in a field, in cells. (0, 0) is the middle of the bottom left one. */
typedef struct {
    float x, y;
} CellPoint;

/* The largest well of so many cells that stands on the bottom of `room`. */
Well well_in(RECT room, int columns, int rows);
RECT well_cell(Well well, float x, float y);
POINT well_point(Well well, CellPoint at);
