/* A line round some cells of a well, for what is not there yet. It has no fill and no tiles, so it
 * cannot be taken for a block. */
#pragma once

#include "win32/paint/well.h"

enum { OUTLINE_ROWS = 24 };

typedef struct {
    uint16_t rows[OUTLINE_ROWS]; /* bit x for each cell */
} CellSet;

typedef struct {
    Rgb colour;
    int inset_px, thickness_px;
} OutlinePen;

void cell_set_add(CellSet *set, int x, int y); /* a cell above its rows is left out */
void paint_outline(Canvas *canvas, Well well, const CellSet *set, OutlinePen pen);
