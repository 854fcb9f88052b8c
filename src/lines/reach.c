#include "otoshimono/lines_reach.h"

enum { BOX_MARGIN = 2, BOX_XS = BOARD_WIDTH + BOX_MARGIN, BOX_YS = BOARD_HEIGHT + BOX_MARGIN };

typedef struct {
    Piece todo[4 * BOX_XS * BOX_YS];
    int count;
    bool seen[4][BOX_YS][BOX_XS];
} Frontier;

static void reach(Frontier *frontier, Piece piece)
{
    bool *const seen = &frontier->seen[piece.state][piece.y + BOX_MARGIN][piece.x + BOX_MARGIN];
    if (!*seen)
        frontier->todo[frontier->count++] = piece;
    *seen = true;
}

static void add_if_new(Placements *found, const Piece *piece)
{
    for (int i = 0; i < found->count; i++)
        if (piece_same_cells(&found->pieces[i], piece))
            return;
    found->pieces[found->count++] = *piece;
}

void placements_find(Placements *found, const Board *board, Tile kind)
{
    Frontier frontier = {0};
    found->count = 0;
    Piece entering;
    if (piece_enter(&entering, kind, board) && piece_lowest_y(&entering) == ENTRY_Y)
        reach(&frontier, entering);
    for (int i = 0; i < frontier.count; i++) {
        const Piece from = frontier.todo[i];
        Piece to[] = {from, from, from, from, from};
        piece_move(&to[0], board, -1, 0);
        piece_move(&to[1], board, 1, 0);
        piece_turn(&to[2], board, TURN_CLOCKWISE);
        piece_turn(&to[3], board, TURN_ANTICLOCKWISE);
        if (!piece_move(&to[4], board, 0, -1))
            add_if_new(found, &from);
        for (int n = 0; n < COUNT_OF(to); n++)
            reach(&frontier, to[n]);
    }
}

uint64_t placements_count(const Board *board, const Tile *queue, int length)
{
    Placements found;
    placements_find(&found, board, queue[0]);
    if (length == 1)
        return (uint64_t)found.count;
    uint64_t total = 0;
    for (int i = 0; i < found.count; i++) {
        Board after = *board;
        piece_lock(&found.pieces[i], &after);
        board_remove_rows(&after, board_full_rows(&after));
        total += placements_count(&after, queue + 1, length - 1);
    }
    return total;
}
