#include "otoshimono/chain_reach.h"

ColumnSpan planes_reach(const FieldPlanes *board)
{
    const FieldBits occupied = planes_occupied(board);
    if (!bits_any(occupied >> FATAL_Y))
        return (ColumnSpan){0, FIELD_WIDTH - 1};
    const Lanes heights = bits_count_by_column(occupied);
    /* A pair can cross a column 12 high only after it has been lifted a row: by turning on top of a
     * column 11 high, or by a quick turn between two columns 12 high. */
    int highest = FATAL_Y + (heights[FATAL_X - 1] > FATAL_Y && heights[FATAL_X + 1] > FATAL_Y);
    ColumnSpan span = {FATAL_X, FATAL_X};
    for (int pass = 0; pass < 2; pass++) {
        while (span.left > 0 && heights[span.left - 1] <= highest)
            span.left--;
        while (span.right < FIELD_WIDTH - 1 && heights[span.right + 1] <= highest)
            span.right++;
        if (bits_any((FieldBits)(heights == FATAL_Y) & span_cells(span)))
            highest = FATAL_Y + 1;
    }
    return span;
}

PlacementSet planes_placements(const FieldPlanes *board)
{
    const ColumnSpan span = planes_reach(board);
    const PlacementSet within = (16U << 4 * span.right) - (1U << 4 * span.left);
    PlacementSet set =
        within & ~(1U << (4 * span.right + CHILD_RIGHT)) & ~(1U << (4 * span.left + CHILD_LEFT));
    /* On a column 12 high the child cannot go underneath, since the axis would have to be in row
     * 14. */
    unsigned high = bits_columns_used(planes_occupied(board) >> FATAL_Y);
    for (; high; high &= high - 1)
        set &= ~(1U << (2 * __builtin_ctz(high) + CHILD_DOWN));
    return set;
}
