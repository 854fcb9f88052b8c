#include "otoshimono/lines_board.h"

enum { LEFTMOST_BOX_X = -2, BOX_POSITIONS = BOARD_WIDTH - LEFTMOST_BOX_X };

typedef struct {
    Piece pieces[4 * BOX_POSITIONS];
    int keys[4 * BOX_POSITIONS];
    int count;
    bool seen[4][BOX_POSITIONS];
} FinesseSearch;

static const Board empty;

static void reach(FinesseSearch *search, Piece piece, int keys)
{
    bool *const seen = &search->seen[piece.state][piece.x - LEFTMOST_BOX_X];
    if (*seen)
        return;
    *seen = true;
    search->pieces[search->count] = piece;
    search->keys[search->count++] = keys;
}

static void reach_with_one_more_key(FinesseSearch *search, Piece from, int keys)
{
    for (int dx = -1; dx <= 1; dx += 2) {
        Piece shifted = from, turned = from;
        piece_move(&shifted, &empty, dx, 0);
        reach(search, shifted, keys);
        while (piece_move(&shifted, &empty, dx, 0)) {
        }
        reach(search, shifted, keys);
        piece_turn(&turned, &empty, dx > 0 ? TURN_CLOCKWISE : TURN_ANTICLOCKWISE, KICKS_SRS);
        reach(search, turned, keys);
    }
}

int piece_fewest_keys(const Piece *placed)
{
    const int floor_y = piece_lowest_y(placed);
    FinesseSearch search = {0};
    Piece piece;
    piece_enter(&piece, placed->kind, &empty);
    reach(&search, piece, 0);
    int i = 0;
    /* The search reaches every state and column, so if no earlier entry matches, the last one
     * does. */
    for (; i < COUNT_OF(search.pieces) - 1; i++) {
        piece = search.pieces[i];
        piece.y += floor_y - piece_lowest_y(&piece);
        if (piece_same_cells(&piece, placed))
            break;
        reach_with_one_more_key(&search, search.pieces[i], search.keys[i] + 1);
    }
    return search.keys[i];
}
