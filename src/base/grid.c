#include "otoshimono/grid.h"

#include <ctype.h>
#include <string.h>

static GridProblem read_row(Text row, const GridFormat *format, uint8_t *cells)
{
    for (int x = 0; x < (int)row.length; x++) {
        const unsigned char letter = (unsigned char)row.start[x];
        const char *const found = letter ? strchr(format->letters, toupper(letter)) : NULL;
        if (!found)
            return (GridProblem){GRID_BAD_LETTER, .column = x + 1, .letter = letter};
        if (x < format->width)
            cells[x] = (uint8_t)(found - format->letters);
    }
    if ((int)row.length != format->width)
        return (GridProblem){GRID_BAD_WIDTH, .column = (int)row.length};
    return (GridProblem){.fault = GRID_OK};
}

GridProblem grid_read(Text text, const GridFormat *format, uint8_t *cells)
{
    uint8_t from_top[GRID_MOST_CELLS];
    const int width = format->width;
    int rows = 0;
    Text row;
    for (int line = 1; text_take_line(&text, &row); line++) {
        row = text_trimmed(row);
        if (row.length == 0)
            continue;
        GridProblem problem = {.fault = GRID_TOO_TALL};
        if (rows < format->height)
            problem = read_row(row, format, &from_top[width * rows++]);
        problem.line = line;
        if (problem.fault != GRID_OK)
            return problem;
    }
    memset(cells, 0, (size_t)width * (size_t)format->height);
    for (int y = 0; y < rows; y++)
        memcpy(&cells[width * y], &from_top[width * (rows - 1 - y)], (size_t)width);
    return (GridProblem){.fault = GRID_OK};
}
