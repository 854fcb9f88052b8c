/* Asks whether some pieces could cover the empty cells at all, in any order and with no regard to
 * how they get there. Most fields fail this, and it is much cheaper than playing them out. */
#pragma once

#include "pc_memo.h"
#include "pc_moves.h"

enum { MOST_SPLIT_SHAPES = 183 }; /* the most for one y, which is for row 0 of eight lines */

/* Byte k counts the pieces of Tile k. */
typedef uint64_t PieceCounts;

static inline PieceCounts one_piece(Tile kind)
{
    return UINT64_C(1) << 8 * kind;
}

/* A piece as it would lie in the present field. Its rows need not be neighbours: if row 1 is
 * cleared first, an O can fill two cells of row 0 and two of row 2. */
typedef struct {
    uint64_t cells; /* from column 0 */
    PieceCounts piece;
} SplitShape;

typedef struct {
    /* shapes[y] are those whose lowest cell in column 0 is in row y, the least high first. */
    SplitShape shapes[PC_MOST_LINES][MOST_SPLIT_SHAPES];
    uint8_t counts[PC_MOST_LINES][PC_MOST_LINES + 1]; /* of those that lie within so many lines */
    Memo memo;
    int lines, steps_left;
} PcTiler;

/* It leaves `memo` alone, which the caller opens and closes. */
void pc_tiler_start(PcTiler *tiler, const PcRules *rules, int most_lines);

/* False only if the pieces certainly cannot cover the cells. Some may be left over. Takes its work
 * off `*nodes`. */
bool pc_may_tile(PcTiler *tiler, CellSet empty, int lines, PieceCounts pieces, int *nodes);
