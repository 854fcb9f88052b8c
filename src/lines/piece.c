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

bool piece_enter(Piece *piece, Tile kind, const Board *board)
{
    const PieceShape *const shape = &shapes[kind];
    *piece = (Piece){kind, 0, (BOARD_WIDTH - shape->box) / 2, ENTRY_Y - shape->cells[0].y};
    return piece_fits(piece, board) || piece_move(piece, board, 0, 1);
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

typedef struct {
    unsigned kinds; /* bit k for each Tile k that spins when three corners of its box are filled */
    int upgrading_kick; /* a quarter turn that takes this kick is never a mini */
} SpinData;

static const SpinData spin_rules[SPIN_RULES] = {[SPINS_OF_T] = {1U << TILE_T, 4}};

Spin piece_spin(const Piece *piece, const Board *board, Turn turn, int kick, SpinRule rule)
{
    /* Clockwise from the top left, so that in state s the stem lies between s and s + 1. */
    static const Offset corners[] = {{0, 2}, {2, 2}, {2, 0}, {0, 0}};
    const SpinData *const data = &spin_rules[rule];
    if (!(data->kinds >> piece->kind & 1))
        return SPIN_NONE;
    bool filled[4];
    for (int i = 0; i < 4; i++)
        filled[i] = is_filled(board, piece->x + corners[i].x, piece->y + corners[i].y);
    if (filled[0] + filled[1] + filled[2] + filled[3] < 3)
        return SPIN_NONE;
    const bool stem_is_held = filled[piece->state] && filled[(piece->state + 1) % 4];
    return stem_is_held || (turn != TURN_HALF && kick == data->upgrading_kick) ? SPIN_FULL
                                                                               : SPIN_MINI;
}
