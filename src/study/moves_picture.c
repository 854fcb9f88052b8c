#include "moves_picture.h"

MovesPicture moves_picture_begin(const Board *board)
{
    MovesPicture drawn;
    drawn.picture = drawn.board = *board;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        drawn.rows[y] = (uint8_t)y;
    return drawn;
}

PieceCells moves_picture_add(MovesPicture *drawn, const Piece *piece)
{
    PieceCells cells = piece_cells(piece);
    for (Offset *at = cells.at; at < cells.at + PIECE_CELLS; at++) {
        at->y = drawn->rows[at->y];
        drawn->picture.tiles[at->y][at->x] = piece->kind;
    }
    piece_lock(piece, &drawn->board);
    const uint64_t full = board_full_rows(&drawn->board);
    board_remove_rows(&drawn->board, full);
    int kept = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        if (!(full >> y & 1))
            drawn->rows[kept++] = drawn->rows[y];
    while (kept < BOARD_HEIGHT) /* the picture has no more rows to give */
        drawn->rows[kept++] = BOARD_HEIGHT - 1;
    return cells;
}
