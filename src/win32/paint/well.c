#include "win32/paint/well.h"

#include <math.h>

Well well_in(RECT room, int columns, int rows)
{
    const int cell = max_int(min_int(rect_width(room) / columns, rect_height(room) / rows), 1);
    const RECT centred = rect_centred(room, columns * cell, rows * cell);
    return (Well){rect_moved(centred, 0, room.bottom - centred.bottom), cell};
}

RECT well_cell(Well well, float x, float y)
{
    const float cell = (float)well.cell;
    return rect_at(well.box.left + (int)lroundf(x * cell),
                   well.box.bottom - (int)lroundf((y + 1) * cell), well.cell, well.cell);
}

POINT well_point(Well well, CellPoint at)
{
    return rect_middle(well_cell(well, at.x, at.y));
}
