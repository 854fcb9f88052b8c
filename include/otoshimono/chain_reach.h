/* cpu: where a new pair can be taken, given time, worked out from the columns' heights alone. Tests
 * hold it equal to trying the engine's own moves. */
#pragma once

#include "otoshimono/chain_planes.h"
#include "otoshimono/cpu.h"

enum { PLACEMENTS = 4 * FIELD_WIDTH };

/* Bit 4x + side for each place where a pair may land. */
typedef uint32_t PlacementSet;

/* Shifted by a ChildSide, this is all the placements with the child on that side. */
#define EVERY_COLUMN UINT32_C(0x111111)

/* Columns from `left` to `right`. */
typedef struct {
    int left, right;
} Span;

/* Both are for a board that the pair can enter. */
Span planes_reach(const Planes *board);
PlacementSet planes_placements(const Planes *board);

static inline Move placement_move(int placement)
{
    return (Move){.pair = {placement / 4, (ChildSide)(placement % 4)}};
}

HOT Bits span_cells(Span span)
{
    const Lanes x = {0, 1, 2, 3, 4, 5, 6, 7};
    return (Bits)((x >= (int16_t)span.left) & (x <= (int16_t)span.right));
}
