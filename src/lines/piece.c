#include "otoshimono/lines_board.h"

#include <ctype.h>

typedef struct {
    int box;
    Offset cells[PIECE_CELLS]; /* in state 0, the lowest first */
} PieceShape;

static const PieceShape shapes[] = {
    [TILE_I] = {4, {{0, 2}, {1, 2}, {2, 2}, {3, 2}}},
    [TILE_J] = {3, {{0, 1}, {1, 1}, {2, 1}, {0, 2}}},
    [TILE_L] = {3, {{0, 1}, {1, 1}, {2, 1}, {2, 2}}},
    [TILE_O] = {2, {{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
    [TILE_S] = {3, {{0, 1}, {1, 1}, {1, 2}, {2, 2}}},
    [TILE_T] = {3, {{0, 1}, {1, 1}, {2, 1}, {1, 2}}},
    [TILE_Z] = {3, {{1, 1}, {2, 1}, {0, 2}, {1, 2}}},
};

Tile piece_kind_named(char letter)
{
    for (int kind = TILE_I; kind <= TILE_Z; kind++)
        if (board_format.letters[kind] == toupper((unsigned char)letter))
            return (Tile)kind;
    return TILE_NONE;
}

int piece_box_size(Tile kind)
{
    return shapes[kind].box;
}

PieceCells piece_cells(const Piece *piece)
{
    const PieceShape *const shape = &shapes[piece->kind];
    const int last = shape->box - 1;
    PieceCells cells;
    for (int i = 0; i < PIECE_CELLS; i++) {
        Offset at = shape->cells[i];
        if (piece->state & 1) /* a quarter turn */
            at = (Offset){at.y, last - at.x};
        if (piece->state & 2) /* a half turn */
            at = (Offset){last - at.x, last - at.y};
        cells.at[i] = (Offset){piece->x + at.x, piece->y + at.y};
    }
    return cells;
}

int piece_lowest_y(const Piece *piece)
{
    const PieceCells cells = piece_cells(piece);
    return min_int(min_int(cells.at[0].y, cells.at[1].y), min_int(cells.at[2].y, cells.at[3].y));
}

static bool is_filled(const Board *board, int x, int y)
{
    return x < 0 || x >= BOARD_WIDTH || y < 0 || y >= BOARD_HEIGHT ||
           board->tiles[y][x] != TILE_NONE;
}

bool piece_fits(const Piece *piece, const Board *board)
{
    const PieceCells cells = piece_cells(piece);
    for (int i = 0; i < PIECE_CELLS; i++)
        if (is_filled(board, cells.at[i].x, cells.at[i].y))
            return false;
    return true;
}

bool piece_same_cells(const Piece *a, const Piece *b)
{
    const PieceCells of_a = piece_cells(a), of_b = piece_cells(b);
    int shared = 0;
    for (int i = 0; i < PIECE_CELLS; i++)
        for (int j = 0; j < PIECE_CELLS; j++)
            shared += of_a.at[i].x == of_b.at[j].x && of_a.at[i].y == of_b.at[j].y;
    return shared == PIECE_CELLS;
}

bool piece_move(Piece *piece, const Board *board, int dx, int dy)
{
    const Piece moved = {piece->kind, piece->state, piece->x + dx, piece->y + dy};
    if (!piece_fits(&moved, board))
        return false;
    *piece = moved;
    return true;
}

bool piece_enter_by(Piece *piece, Tile kind, const Board *board, EntryRule rule, bool after_clear)
{
    const PieceShape *const shape = &shapes[kind];
    const int y = rule == ENTRY_HIGH ? HIGH_ENTRY_Y : ENTRY_Y;
    const int most_rise = rule == ENTRY_STANDARD ? 1 : after_clear ? BOARD_HEIGHT - y : 0;
    *piece = (Piece){kind, 0, (BOARD_WIDTH - shape->box) / 2, y - shape->cells[0].y};
    for (int rise = 0; rise <= most_rise; rise++)
        if (piece_move(piece, board, 0, rise))
            return true;
    return false;
}

bool piece_enter(Piece *piece, Tile kind, const Board *board)
{
    return piece_enter_by(piece, kind, board, ENTRY_STANDARD, false);
}

int piece_turn(Piece *piece, const Board *board, Turn turn, KickSet set)
{
    const Kicks *const kicks = piece_kicks(set, piece->kind, piece->state, turn);
    Piece turned = *piece;
    turned.state = (piece->state + (int)turn) % 4;
    for (int kick = 0; kick < kicks->count; kick++) {
        if (piece_move(&turned, board, kicks->offsets[kick].x, kicks->offsets[kick].y)) {
            *piece = turned;
            return kick;
        }
    }
    return -1;
}

Piece piece_dropped(Piece piece, const Board *board)
{
    while (piece_move(&piece, board, 0, -1)) {
    }
    return piece;
}

void piece_lock(const Piece *piece, Board *board)
{
    const PieceCells cells = piece_cells(piece);
    for (int i = 0; i < PIECE_CELLS; i++)
        board->tiles[cells.at[i].y][cells.at[i].x] = piece->kind;
}

static bool can_move(Piece piece, const Board *board, int dx, int dy)
{
    return piece_move(&piece, board, dx, dy);
}

static Spin spin_by_corners(const Piece *t, const Board *board, bool is_kicked_far)
{
    /* Clockwise from the top left, so that in state s the stem lies between s and s + 1. */
    static const Offset corners[] = {{0, 2}, {2, 2}, {2, 0}, {0, 0}};
    bool filled[4];
    for (int i = 0; i < 4; i++)
        filled[i] = is_filled(board, t->x + corners[i].x, t->y + corners[i].y);
    if (filled[0] + filled[1] + filled[2] + filled[3] < 3)
        return SPIN_NONE;
    const bool stem_is_held = filled[t->state] && filled[(t->state + 1) % 4];
    return stem_is_held || is_kicked_far ? SPIN_FULL : SPIN_MINI;
}

Spin piece_spin(const Piece *piece, const Board *board, Turn turn, int kick, SpinRule rule)
{
    enum { FIFTH_KICK = 4 };
    const bool is_t = piece->kind == TILE_T,
               is_kicked_far = turn != TURN_HALF && kick == FIFTH_KICK;
    if (rule == SPINS_OF_T)
        return is_t ? spin_by_corners(piece, board, is_kicked_far) : SPIN_NONE;
    if (can_move(*piece, board, 0, -1))
        return SPIN_NONE;
    const bool is_upright = piece->state % 2; /* so a quarter turn began in state 0 or 2 */
    const Spin spin = is_t ? spin_by_corners(piece, board, is_kicked_far && is_upright) : SPIN_NONE;
    const bool is_stuck = !can_move(*piece, board, -1, 0) && !can_move(*piece, board, 1, 0) &&
                          !can_move(*piece, board, 0, 1);
    return spin == SPIN_NONE && is_stuck ? SPIN_MINI : spin;
}
