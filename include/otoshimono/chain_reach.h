/* cpu: where a new pair can be steered if time is no limit, worked out from the columns' heights
 * alone. Tests check that trying the engine's own moves gives the same result. */
#pragma once

#include "otoshimono/chain_planes.h"
#include "otoshimono/cpu.h"

enum {
    PLACEMENTS = 4 * FIELD_WIDTH,
    BIG_COLOURS = 5, /* the most that Fever has */
    PLACEMENTS_OF_ANY_SHAPE = BIG_COLOURS * (FIELD_WIDTH - 1),
};

/* A bit for each place where a pair may land: bit 4x + facing, or for a big, bit 5x + the number of
 * its colour from 0. */
typedef uint32_t PlacementSet;

/* Shifted by a Facing, this is all the placements that face that way. */
#define EVERY_COLUMN UINT32_C(0x111111)

/* Columns from `left` to `right`. */
typedef struct {
    int left, right;
} ColumnSpan;

/* The columns that a new pair of two can reach, and the places where it can land. For both, the
 * cell where pairs enter must be empty. */
ColumnSpan planes_reach(const FieldPlanes *board);
PlacementSet planes_placements(const FieldPlanes *board);

/* The same for any shape. `colours` is how many are in play. */
PlacementSet planes_placements_of(const FieldPlanes *board, PairShape shape, int colours);

/* For any shape but a big. */
static inline Move placement_move(int placement)
{
    return (Move){.pair = {.x = placement / 4, .facing = (Facing)(placement % 4)}};
}

/* The pair at a placement, in row 0. */
HOT Pair placement_pair(PairColours colours, int placement)
{
    if (colours.shape != SHAPE_BIG)
        return (Pair){colours, placement / 4, 0, (Facing)(placement % 4)};
    const Cell colour = (Cell)(CELL_RED + placement % BIG_COLOURS);
    return (Pair){{colour, colour, SHAPE_BIG}, placement / BIG_COLOURS, 0, CHILD_UP};
}

int placement_of(const Pair *pair);

HOT FieldBits span_cells(ColumnSpan span)
{
    const Lanes x = {0, 1, 2, 3, 4, 5, 6, 7};
    return (FieldBits)((x >= (int16_t)span.left) & (x <= (int16_t)span.right));
}
