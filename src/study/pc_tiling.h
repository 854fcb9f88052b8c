/* Asks whether some pieces could cover the empty cells at all, in any order and with no regard to
 * how they get there. Most fields fail this, and it is much cheaper than playing them out. */
#pragma once

#include "pc_memo.h"
#include "pc_moves.h"

enum { MOST_SPLIT_SHAPES = 183 }; /* that begin in the bottom row of eight */

/* Byte k counts the pieces of Tile k. */
typedef uint64_t PieceCounts;

static inline PieceCounts one_piece(Tile kind)
{
    return UINT64_C(1) << 8 * kind;
}

/* A piece as it lies in today's field. Its rows need not be neighbours, since the rows between them
 * may be cleared before it is placed. */
typedef struct {
    uint64_t cells; /* from column 0 */
    PieceCounts piece;
} SplitShape;

typedef struct {
    /* By the row of the lowest cell in column 0, and then from the lowest top row. */
    SplitShape shapes[PC_MOST_LINES][MOST_SPLIT_SHAPES];
    uint8_t counts[PC_MOST_LINES][PC_MOST_LINES + 1]; /* of those that lie within so many lines */
    Memo memo;
    int lines, steps_left;
} PcTiler;

/* The memo is the caller's to set. */
void pc_tiler_start(PcTiler *tiler, const PcRules *rules, int most_lines);

/* False only if they cannot. Pieces may be left over. Takes its work off `*nodes`. */
bool pc_may_tile(PcTiler *tiler, CellSet empty, int lines, PieceCounts pieces, int *nodes);
