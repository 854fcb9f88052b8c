/* The perfect-clear finder sees a field as the set of cells that are still to be filled. The set
 * is empty when the field has been cleared. */
#pragma once

#include "otoshimono/perfect_clear.h"

/* A column has room for four rows above the lines, where a piece may pass. */
enum { COLUMN_BITS = PC_MOST_LINES + 4, ROTATION_STATES = 4 };

/* Bit COLUMN_BITS * x + y stands for the cell at x, y. */
__extension__ typedef unsigned __int128 CellSet;

/* The bottom cell of each of five columns. */
#define FIVE_BOTTOM_CELLS UINT64_C(0x001001001001001)

/* Bit y of `rows` selects row y. */
static inline CellSet cells_in_rows(unsigned rows)
{
    const uint64_t half = rows * FIVE_BOTTOM_CELLS;
    return (CellSet)half << 5 * COLUMN_BITS | half;
}

static inline CellSet cells_below(int y)
{
    return cells_in_rows((1U << y) - 1);
}

/* Bit y for each row that has a cell in the set. */
static inline unsigned cells_rows(CellSet cells)
{
    uint64_t folded = ((uint64_t)cells << 4 >> 4) | (uint64_t)(cells >> 5 * COLUMN_BITS);
    folded |= folded >> 3 * COLUMN_BITS;
    return (folded | folded >> COLUMN_BITS | folded >> 2 * COLUMN_BITS) % (1U << COLUMN_BITS);
}

/* The number of the lowest bit of a set that is not empty. */
static inline int cells_first(CellSet cells)
{
    return (uint64_t)cells ? __builtin_ctzll((uint64_t)cells)
                           : 64 + __builtin_ctzll((uint64_t)(cells >> 64));
}

static inline int cells_count(CellSet cells)
{
    return __builtin_popcountll((uint64_t)cells) + __builtin_popcountll((uint64_t)(cells >> 64));
}
