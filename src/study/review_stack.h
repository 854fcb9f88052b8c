/* Measures of a Lines stack, for the review. */
#pragma once

#include "otoshimono/lines_stack.h"

#include <stdlib.h>

/* The empty rows below a column's top block. Row 0 is the highest bit, so that block is the lowest
 * bit that is set. */
static inline RowMask covered(RowMask column)
{
    return ~column & -(column & -column);
}

static inline BitStack with_piece(BitStack stack, const Piece *piece)
{
    const PieceCells cells = piece_cells(piece);
    for (int i = 0; i < PIECE_CELLS; i++)
        if (cells.at[i].y < STACK_HEIGHT)
            stack.columns[cells.at[i].x] |= row_bit(cells.at[i].y);
    return stack;
}

static inline int cell_count(const BitStack *cells)
{
    int count = 0;
    for (int x = 0; x < BOARD_WIDTH; x++)
        count += __builtin_popcount(cells->columns[x]);
    return count;
}

/* The empty cells that the piece covers, and that stay covered when its full rows have gone. */
static inline BitStack holes_made(const BitStack *before, const Piece *piece)
{
    BitStack holes = with_piece(*before, piece);
    const RowMask full = stack_full_rows(&holes);
    for (int x = 0; x < BOARD_WIDTH; x++)
        holes.columns[x] = covered(holes.columns[x] & ~full) & ~full & ~covered(before->columns[x]);
    return holes;
}

static inline int roughness(const BitStack *stack)
{
    int sum = 0;
    for (int x = 1; x < BOARD_WIDTH; x++)
        sum += abs(rows_height(stack->columns[x]) - rows_height(stack->columns[x - 1]));
    return sum;
}

/* The column once these rows have gone, and what was above them has come down. */
static inline RowMask without_rows(RowMask column, RowMask rows)
{
    for (; rows; rows &= rows - 1) {
        const RowMask row = rows & -rows, above = row - 1;
        column = (column & ~(row | above)) | (column & above) << 1;
    }
    return column;
}

/* Returns how many there were. */
static inline int remove_full_rows(BitStack *stack)
{
    const RowMask full = stack_full_rows(stack);
    for (int x = 0; x < BOARD_WIDTH; x++)
        stack->columns[x] = without_rows(stack->columns[x], full);
    return __builtin_popcount(full);
}
