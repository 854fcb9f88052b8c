/* cpu: where a new pair can be steered if time is no limit, worked out from the columns' heights
 * alone. Tests check that trying the engine's own moves gives the same result. */
#pragma once

#include "otoshimono/chain_planes.h"
#include "otoshimono/cpu.h"

enum { PLACEMENTS = 4 * FIELD_WIDTH };

/* Bit 4x + side for each place where a pair may land. */
typedef uint32_t PlacementSet;

/* Shifted by a Facing, this is all the placements that face that way. */
#define EVERY_COLUMN UINT32_C(0x111111)

/* Columns from `left` to `right`. */
typedef struct {
    int left, right;
} ColumnSpan;

/* The columns that a new pair can reach, and the places where it can land. For both, the cell where
 * pairs enter must be empty. */
ColumnSpan planes_reach(const FieldPlanes *board);
PlacementSet planes_placements(const FieldPlanes *board);

static inline Move placement_move(int placement)
{
    return (Move){.pair = {placement / 4, (Facing)(placement % 4)}};
}

HOT FieldBits span_cells(ColumnSpan span)
{
    const Lanes x = {0, 1, 2, 3, 4, 5, 6, 7};
    return (FieldBits)((x >= (int16_t)span.left) & (x <= (int16_t)span.right));
}
