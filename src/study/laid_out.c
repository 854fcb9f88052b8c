#include "laid_out.h"

LaidOut laid_out_begin(const Board *board)
{
    LaidOut laid;
    laid.picture = laid.board = *board;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        laid.rows[y] = (uint8_t)y;
    return laid;
}

PieceCells laid_out_add(LaidOut *laid, const Piece *piece)
{
    PieceCells cells = piece_cells(piece);
    for (Offset *at = cells.at; at < cells.at + PIECE_CELLS; at++) {
        at->y = laid->rows[at->y];
        laid->picture.tiles[at->y][at->x] = piece->kind;
    }
    piece_lock(piece, &laid->board);
    const uint64_t full = board_full_rows(&laid->board);
    board_remove_rows(&laid->board, full);
    int kept = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        if (!(full >> y & 1))
            laid->rows[kept++] = laid->rows[y];
    while (kept < BOARD_HEIGHT) /* the picture has no more rows to give */
        laid->rows[kept++] = BOARD_HEIGHT - 1;
    return cells;
}
