/* Draws a whole solution on one board. */
#include "otoshimono/perfect_clear.h"

/* The row that is number `y` among those not in `cleared`. */
static int row_before_clears(uint64_t cleared, int y)
{
    for (int row = 0; row <= y; row++)
        y += (int)(cleared >> row & 1);
    return y;
}

Board pc_solution_board(const PcSolution *solution, const Board *start)
{
    Board board = *start;
    for (int i = 0; i < solution->length; i++) {
        const uint64_t cleared = i ? board_full_rows(&board) : 0;
        const PieceCells cells = piece_cells(&solution->moves[i]);
        for (const Offset *at = cells.at; at < cells.at + PIECE_CELLS; at++)
            board.tiles[row_before_clears(cleared, at->y)][at->x] = solution->moves[i].kind;
    }
    return board;
}
