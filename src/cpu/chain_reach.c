#include "otoshimono/chain_reach.h"

Span planes_reach(const Planes *board)
{
    const Bits occupied = planes_occupied(board);
    if (!bits_any(occupied >> FATAL_Y))
        return (Span){0, FIELD_WIDTH - 1};
    const Lanes heights = bits_count_by_column(occupied);
    /* A pair gets over a column of twelve by a lift off one of eleven, or a swap between two. */
    int highest = FATAL_Y + (heights[FATAL_X - 1] > FATAL_Y && heights[FATAL_X + 1] > FATAL_Y);
    Span span = {FATAL_X, FATAL_X};
    for (int pass = 0; pass < 2; pass++) {
        while (span.left > 0 && heights[span.left - 1] <= highest)
            span.left--;
        while (span.right < FIELD_WIDTH - 1 && heights[span.right + 1] <= highest)
            span.right++;
        if (bits_any((Bits)(heights == FATAL_Y) & span_cells(span)))
            highest = FATAL_Y + 1;
    }
    return span;
}

PlacementSet planes_placements(const Planes *board)
{
    const Span span = planes_reach(board);
    const PlacementSet within = (16U << 4 * span.right) - (1U << 4 * span.left);
    PlacementSet set =
        within & ~(1U << (4 * span.right + CHILD_RIGHT)) & ~(1U << (4 * span.left + CHILD_LEFT));
    /* The axis cannot rise above row 13, to put its child there. */
    unsigned high = bits_columns_used(planes_occupied(board) >> FATAL_Y);
    for (; high; high &= high - 1)
        set &= ~(1U << (2 * __builtin_ctz(high) + CHILD_DOWN));
    return set;
}
