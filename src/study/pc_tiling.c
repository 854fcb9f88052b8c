#include "pc_tiling.h"

#include <string.h>

enum {
    MOST_TILING_STEPS = 2000, /* after so much work on one field, the answer is "perhaps" */
    NODES_PER_STEP = 3,       /* a step takes about as long as trying so many placements */
};

/* Spreads the shape over the rows whose bits are set. It is 0 unless they are exactly as many as
 * the shape has. */
static uint64_t split_into(uint64_t shape, unsigned rows)
{
    uint64_t cells = 0;
    for (; rows && shape; rows &= rows - 1) {
        cells |= (shape & FIVE_BOTTOM_CELLS) << __builtin_ctz(rows);
        shape = (shape & ~FIVE_BOTTOM_CELLS) >> 1;
    }
    return rows || shape ? 0 : cells;
}

static void add_shapes(PcTiler *tiler, const PcRules *rules, unsigned rows, int lines)
{
    for (int kind = TILE_I; kind <= TILE_Z; kind++) {
        for (int state = 0; state < ROTATION_STATES; state++) {
            const PcShape *const shape = &rules->shapes[kind][state];
            const uint64_t cells = shape->first_twin == state ? split_into(shape->cells, rows) : 0;
            if (!cells)
                continue;
            const int y = __builtin_ctzll(cells);
            tiler->shapes[y][tiler->counts[y][lines]++] =
                (SplitShape){cells, one_piece((Tile)kind)};
        }
    }
}

void pc_tiler_start(PcTiler *tiler, const PcRules *rules, int most_lines)
{
    memset(tiler->counts, 0, sizeof tiler->counts);
    for (int lines = 1; lines <= most_lines; lines++) {
        for (int y = 0; y < lines; y++)
            tiler->counts[y][lines] = tiler->counts[y][lines - 1];
        for (unsigned rows = 1U << (lines - 1); rows < 1U << lines; rows++)
            add_shapes(tiler, rules, rows, lines);
    }
}

/* If two neighbouring columns have no empty cells side by side, no piece can ever lie across them,
 * so the empty cells to their left must be a multiple of four. This checks the first five columns
 * at once: `walls` marks each such column, and `running_totals` counts the empty cells up to it. */
static bool has_uneven_part(CellSet empty)
{
    const uint64_t ones = FIVE_BOTTOM_CELLS, left = (uint64_t)empty;
    const uint64_t bridges = left & (uint64_t)(empty >> COLUMN_BITS) & 0xFF * ones;
    const uint64_t walls = ~(bridges + 0xFF * ones) >> 8 & ones;
    const uint64_t pairs = (left & 0x55 * ones) + (left >> 1 & 0x55 * ones);
    const uint64_t nibbles = (pairs & 0x33 * ones) + (pairs >> 2 & 0x33 * ones);
    const uint64_t running_totals = ((nibbles + (nibbles >> 4)) & 0x0F * ones) * ones;
    return running_totals & 3 * walls;
}

/* Something must cover the first empty cell, so only the shapes that begin there are tried. */
static bool can_tile(PcTiler *tiler, CellSet empty, PieceCounts pieces)
{
    if (!empty)
        return true;
    while (!((uint64_t)empty % (1U << COLUMN_BITS)))
        empty >>= COLUMN_BITS;
    if (has_uneven_part(empty))
        return false;
    const uint64_t key = memo_key(empty, pieces);
    const MemoAnswer known = memo_find(&tiler->memo, key);
    if (known != MEMO_UNKNOWN)
        return known == MEMO_YES;
    bool can = --tiler->steps_left < 0;
    const int y = cells_first(empty);
    const SplitShape *shape = tiler->shapes[y], *const end = shape + tiler->counts[y][tiler->lines];
    for (; shape < end && !can; shape++)
        can = !(shape->cells & ~(uint64_t)empty) && pieces & 0xFF * shape->piece &&
              can_tile(tiler, empty ^ shape->cells, pieces - shape->piece);
    if (tiler->steps_left >= 0)
        memo_keep(&tiler->memo, key, can);
    return can;
}

bool pc_may_tile(PcTiler *tiler, CellSet empty, int lines, PieceCounts pieces, int *nodes)
{
    tiler->lines = lines;
    tiler->steps_left = MOST_TILING_STEPS;
    const bool may = can_tile(tiler, empty, pieces);
    *nodes -= NODES_PER_STEP * (MOST_TILING_STEPS - tiler->steps_left);
    return may;
}
