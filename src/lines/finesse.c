#include "otoshimono/finesse.h"

enum { BOX_POSITIONS = BOARD_WIDTH + BOX_OVERHANG };

typedef struct {
    Piece pieces[4 * BOX_POSITIONS];
    FinesseKeys routes[4 * BOX_POSITIONS];
    int count;
    bool seen[4][BOX_POSITIONS];
} FinesseSearch;

static const Board empty;

static void reach(FinesseSearch *search, Piece piece, FinesseKeys before, FinesseKey key)
{
    bool *const seen = &search->seen[piece.state][piece.x + BOX_OVERHANG];
    if (*seen)
        return;
    *seen = true;
    before.keys[before.count++] = key;
    search->pieces[search->count] = piece;
    search->routes[search->count++] = before;
}

static void reach_with_one_more_key(FinesseSearch *search, Piece from, FinesseKeys before)
{
    for (int dx = -1; dx <= 1; dx += 2) {
        Piece shifted = from, turned = from;
        piece_move(&shifted, &empty, dx, 0);
        reach(search, shifted, before, dx > 0 ? FINESSE_TAP_RIGHT : FINESSE_TAP_LEFT);
        while (piece_move(&shifted, &empty, dx, 0)) {
        }
        reach(search, shifted, before, dx > 0 ? FINESSE_HOLD_RIGHT : FINESSE_HOLD_LEFT);
        piece_turn(&turned, &empty, dx > 0 ? TURN_CLOCKWISE : TURN_ANTICLOCKWISE, KICKS_SRS);
        reach(search, turned, before, dx > 0 ? FINESSE_TURN_CLOCKWISE : FINESSE_TURN_ANTICLOCKWISE);
    }
}

FinesseKeys piece_shortest_keys(const Piece *placed)
{
    const int floor_y = piece_lowest_y(placed);
    Piece piece;
    piece_enter(&piece, placed->kind, &empty);
    FinesseSearch search = {{piece}, .count = 1};
    search.seen[piece.state][piece.x + BOX_OVERHANG] = true;
    int i = 0;
    /* The search reaches every state and column, so if no earlier entry matches, the last one
     * does. */
    for (; i < COUNT_OF(search.pieces) - 1; i++) {
        piece = search.pieces[i];
        piece.y += floor_y - piece_lowest_y(&piece);
        if (piece_same_cells(&piece, placed))
            break;
        reach_with_one_more_key(&search, search.pieces[i], search.routes[i]);
    }
    return search.routes[i];
}
