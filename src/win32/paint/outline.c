#include "win32/paint/outline.h"

void cell_set_add(CellSet *set, int x, int y)
{
    if (y < OUTLINE_ROWS)
        set->rows[y] |= (uint16_t)(1U << x);
}

static bool has(const CellSet *set, int x, int y)
{
    return x >= 0 && y >= 0 && y < OUTLINE_ROWS && set->rows[y] >> x & 1;
}

/* How far an edge runs past the cell's end: it stops short at an outer corner, joins the next
 * cell's edge, or runs on to meet the line of an inner corner. */
static int overshoot(bool has_next, bool has_diagonal, OutlinePen pen)
{
    return !has_next ? -pen.inset_px : has_diagonal ? pen.inset_px + pen.thickness_px : 0;
}

static void paint_edges(Canvas *canvas, RECT cell, const CellSet *set, POINT at, OutlinePen pen)
{
    const int x = at.x, y = at.y, far_px = pen.inset_px + pen.thickness_px;
    for (int way = -1; way <= 1; way += 2) {
        const int top = way > 0 ? cell.top + pen.inset_px : cell.bottom - far_px;
        const int left = way > 0 ? cell.right - far_px : cell.left + pen.inset_px;
        if (!has(set, x, y + way))
            canvas_fill(
                canvas,
                (RECT){cell.left - overshoot(has(set, x - 1, y), has(set, x - 1, y + way), pen),
                       top,
                       cell.right + overshoot(has(set, x + 1, y), has(set, x + 1, y + way), pen),
                       top + pen.thickness_px},
                pen.colour, OPAQUE_ALPHA);
        if (!has(set, x + way, y))
            canvas_fill(
                canvas,
                (RECT){left,
                       cell.top - overshoot(has(set, x, y + 1), has(set, x + way, y + 1), pen),
                       left + pen.thickness_px,
                       cell.bottom + overshoot(has(set, x, y - 1), has(set, x + way, y - 1), pen)},
                pen.colour, OPAQUE_ALPHA);
    }
}

void paint_outline(Canvas *canvas, Well well, const CellSet *set, OutlinePen pen)
{
    for (int y = 0; y < OUTLINE_ROWS; y++)
        for (int x = 0; set->rows[y] >> x; x++)
            if (has(set, x, y))
                paint_edges(canvas, well_cell(well, (float)x, (float)y), set, (POINT){x, y}, pen);
}
