#include "otoshimono/lines_reach.h"

enum { BOX_XS = BOARD_WIDTH + BOX_OVERHANG, BOX_YS = BOARD_HEIGHT + BOX_OVERHANG };

typedef struct {
    Piece todo[4 * BOX_XS * BOX_YS];
    int count;
    bool seen[4][BOX_YS][BOX_XS];
} Frontier;

static void reach(Frontier *frontier, Piece piece)
{
    bool *const seen = &frontier->seen[piece.state][piece.y + BOX_OVERHANG][piece.x + BOX_OVERHANG];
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

static void reach_by_turn(Frontier *frontier, Placements *spun, const Board *board, Piece piece,
                          Turn turn, TurnRules rules)
{
    const int kick = piece_turn(&piece, board, turn, rules.kicks);
    if (kick < 0)
        return;
    reach(frontier, piece);
    Piece lower = piece;
    if (piece_spin(&piece, board, turn, kick, rules.spins) == SPIN_FULL &&
        !piece_move(&lower, board, 0, -1))
        add_if_new(spun, &piece);
}

void placements_find_from(Placements *found, Placements *spun, const Board *board, Piece from,
                          TurnRules rules)
{
    Frontier frontier = {0};
    found->count = spun->count = 0;
    reach(&frontier, from);
    for (int i = 0; i < frontier.count; i++) {
        const Piece at = frontier.todo[i];
        Piece left = at, right = at, down = at;
        if (piece_move(&left, board, -1, 0))
            reach(&frontier, left);
        if (piece_move(&right, board, 1, 0))
            reach(&frontier, right);
        reach_by_turn(&frontier, spun, board, at, TURN_CLOCKWISE, rules);
        reach_by_turn(&frontier, spun, board, at, TURN_ANTICLOCKWISE, rules);
        if (rules.half_turns)
            reach_by_turn(&frontier, spun, board, at, TURN_HALF, rules);
        if (piece_move(&down, board, 0, -1))
            reach(&frontier, down);
        else
            add_if_new(found, &at);
    }
}

void placements_find(Placements *found, const Board *board, Tile kind)
{
    Placements spun;
    Piece entering;
    found->count = 0;
    if (piece_enter(&entering, kind, board) && piece_lowest_y(&entering) == ENTRY_Y)
        placements_find_from(found, &spun, board, entering,
                             (TurnRules){KICKS_SRS, SPINS_OF_T, false});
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
