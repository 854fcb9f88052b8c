/* base: a field written as rows of text, from the top. Rows left out at the top are empty. Letter
 * case, blank lines, the kind of line end and spaces around a row make no difference. */
#pragma once

#include "otoshimono/text.h"

enum { GRID_MOST_CELLS = 400 };

typedef struct {
    int width, height;
    const char *letters; /* upper case; a cell's value is its letter's index, and 0 is empty */
} GridFormat;

typedef enum { GRID_OK, GRID_BAD_LETTER, GRID_BAD_WIDTH, GRID_TOO_TALL } GridFault;

typedef struct {
    GridFault fault;
    int line, column; /* from 1. For GRID_BAD_WIDTH the column is the row's width. */
    unsigned char letter;
} GridProblem;

/* Fills width x height cells, bottom row first, unless it reports a fault. */
GridProblem grid_read(Text text, const GridFormat *format, uint8_t *cells);
