#include "lines_shapes.h"

/* A box of even size has no middle cell, so there the centre moves as the piece turns. */
static Offset centre_in_box(Tile kind, int state)
{
    static const Offset of_i[] = {{1, 2}, {2, 2}, {2, 1}, {1, 1}};
    static const Offset of_o[] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};
    return kind == TILE_I ? of_i[state] : kind == TILE_O ? of_o[state] : (Offset){1, 1};
}

PieceSpot spot_of(const Piece *piece)
{
    const Offset centre = centre_in_box(piece->kind, piece->state);
    return spot_at(piece->kind, piece->state, piece->x + centre.x, piece->y + centre.y);
}

Piece spot_piece(PieceSpot spot)
{
    const Offset centre = centre_in_box(spot.kind, spot.state);
    return (Piece){spot.kind, spot.state, spot.x - centre.x, spot.y - centre.y};
}

BitStack stack_of(const Board *board)
{
    BitStack stack = {0};
    for (int y = 0; y < STACK_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            stack.columns[x] |= board->tiles[y][x] != TILE_NONE ? row_bit(y) : 0;
    return stack;
}

Board stack_board(const BitStack *stack)
{
    Board board = {0};
    for (int y = 0; y < STACK_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            board.tiles[y][x] = stack->columns[x] & row_bit(y) ? TILE_GARBAGE : TILE_NONE;
    return board;
}

int stack_height(const BitStack *stack)
{
    RowMask used = 0;
#pragma GCC unroll 10
    for (int x = 0; x < BOARD_WIDTH; x++)
        used |= stack->columns[x];
    return rows_height(used);
}

bool stack_fits(const BitStack *stack, PieceSpot spot)
{
    const Offset *const cells = spot_cells[spot.kind][spot.state];
    for (int i = 0; i < PIECE_CELLS; i++) {
        const int x = spot.x + cells[i].x, y = spot.y + cells[i].y;
        if (x < 0 || x >= BOARD_WIDTH || y < 0 || y >= STACK_HEIGHT ||
            stack->columns[x] & row_bit(y))
            return false;
    }
    return true;
}

static inline void add_cells(BitStack *stack, PieceSpot spot)
{
    const Offset *const cells = spot_cells[spot.kind][spot.state];
#pragma GCC unroll 4
    for (int i = 0; i < PIECE_CELLS; i++)
        stack->columns[spot.x + cells[i].x] |= row_bit(spot.y + cells[i].y);
}

RowMask stack_rows_filled_by(BitStack stack, PieceSpot spot)
{
    add_cells(&stack, spot);
    return stack_full_rows(&stack);
}

int stack_place(BitStack *stack, PieceSpot spot)
{
    RowMask *const columns = stack->columns;
    add_cells(stack, spot);
    RowMask full = stack_full_rows(stack);
    int lines = 0;
    for (; full; full &= full - 1, lines++) { /* from the top, so the others stay where they are */
        const RowMask row = full & -full, above = row - 1;
        for (int x = 0; x < STACK_LANES; x++)
            columns[x] = (columns[x] & ~(row | above)) | (columns[x] & above) << 1;
    }
    return lines;
}
