/* Several moves of Lines in one picture. The rows that clear are left in place, so a piece that is
 * placed after a clear may be drawn in two parts. */
#pragma once

#include "otoshimono/lines_board.h"

typedef struct {
    Board picture;
    Board board;                /* as the game has it */
    uint8_t rows[BOARD_HEIGHT]; /* where each row of `board` lies in the picture */
} LaidOut;

LaidOut laid_out_begin(const Board *board);

/* Locks the piece, and returns its cells in the picture. */
PieceCells laid_out_add(LaidOut *laid, const Piece *piece);
