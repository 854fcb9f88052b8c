/* Several moves of Lines in one picture. The rows that clear are left in place, so a piece that is
 * placed after a clear may be drawn in two parts. */
#pragma once

#include "otoshimono/lines_board.h"

typedef struct {
    Board picture;
    Board board;                /* as the game has it */
    uint8_t rows[BOARD_HEIGHT]; /* where each row of `board` lies in the picture */
} MovesPicture;

MovesPicture moves_picture_begin(const Board *board);

/* Locks the piece, and returns its cells in the picture. */
PieceCells moves_picture_add(MovesPicture *drawn, const Piece *piece);
