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

/* A larger shape is always two columns wide. A square or a big never rises, so it stays on this
 * side of a column 12 high. A triple is lifted by turning against such a column, and then crosses
 * it. */
PlacementSet planes_placements_of(const FieldPlanes *board, PairShape shape, int colours)
{
    if (shape == SHAPE_TWO)
        return planes_placements(board);
    const Lanes heights = bits_count_by_column(planes_occupied(board));
    const bool is_triple = shape == SHAPE_TALL_TRIPLE || shape == SHAPE_WIDE_TRIPLE;
    const int highest = FATAL_Y + is_triple;
    int x = FATAL_X;
    while (x > 0 && heights[x - 1] <= highest)
        x--;
    PlacementSet set = 0;
    for (; x < FIELD_WIDTH - 1 && heights[x + 1] <= highest; x++) {
        if (shape == SHAPE_BIG) {
            set |= ((1U << colours) - 1) << BIG_COLOURS * x;
        } else if (shape == SHAPE_SQUARE) {
            set |= 0xFU << 4 * x;
        } else {
            /* An arm that points down needs a cell under the corner, which is no higher than
             * row 13. */
            set |= (1U << CHILD_UP | (unsigned)(heights[x] <= FATAL_Y) << CHILD_RIGHT) << 4 * x;
            set |= (1U << CHILD_LEFT | (unsigned)(heights[x + 1] <= FATAL_Y) << CHILD_DOWN)
                   << 4 * (x + 1);
        }
    }
    return set;
}

int placement_of(const Pair *pair)
{
    if (pair->colours.shape == SHAPE_BIG)
        return BIG_COLOURS * pair->x + (pair->colours.axis - CELL_RED);
    return 4 * pair->x + (int)pair->facing;
}

Pair pair_of_move(PairColours colours, Move move)
{
    if (colours.shape == SHAPE_BIG && move.pair.colour != CELL_EMPTY)
        colours.axis = colours.child = move.pair.colour;
    return (Pair){colours, move.pair.x, 0, move.pair.facing};
}

Move move_of_pair(const Pair *pair)
{
    const bool is_big = pair->colours.shape == SHAPE_BIG;
    return (Move){.pair = {pair->x, pair->facing, is_big ? pair->colours.axis : CELL_EMPTY}};
}
