#include "support/sensible.h"

#include <limits.h>
#include <stdlib.h>

enum { OUT_OF_REACH = INT_MAX, FURTHEST_SHIFT = 5 };

static int board_cost(const Board *board)
{
    int cost = 0, last_height = 0;
    for (int x = 0; x < BOARD_WIDTH; x++) {
        int height = BOARD_VISIBLE_HEIGHT + 2;
        while (height > 0 && board->tiles[height - 1][x] == TILE_NONE)
            height--;
        for (int y = 0; y < height; y++)
            cost += board->tiles[y][x] == TILE_NONE ? 9 : 3;
        cost += x > 0 ? abs(height - last_height) : 0;
        last_height = height;
    }
    return cost;
}

static int piece_cost(const LinesGame *game, int turns, int shift)
{
    Board board = game->board;
    Piece piece = game->piece;
    for (int i = 0; i < turns; i++)
        piece_turn(&piece, &board, TURN_CLOCKWISE, KICKS_SRS);
    if (!piece_move(&piece, &board, shift, 0))
        return OUT_OF_REACH;
    piece = piece_dropped(piece, &board);
    piece_lock(&piece, &board);
    board_remove_rows(&board, board_full_rows(&board));
    return board_cost(&board);
}

static int field_cost(const Field *field)
{
    int cost = 0;
    for (int x = 0; x < FIELD_WIDTH; x++) {
        for (int y = field_height(field, x) - 1; y >= 0; y--) {
            const Cell cell = field->cells[y][x];
            const int friends = (x > 0 && field->cells[y][x - 1] == cell) +
                                (y > 0 && field->cells[y - 1][x] == cell);
            cost += 10 + y - 6 * friends;
        }
    }
    return cost;
}

static int pair_cost(const ChainGame *game, int turns, int shift)
{
    Field field = game->field;
    Pair pair = game->pair;
    for (int i = 0; i < turns; i++)
        pair_turn(&pair, &field, TURN_CLOCKWISE);
    if (!pair_move(&pair, &field, shift, 0))
        return OUT_OF_REACH;
    pair = pair_dropped(pair, &field);
    pair_lock(&pair, &field);
    Chain chain;
    field_run_chain(&field, &game->rules.pop, &chain);
    return field_cost(&field);
}

Taps sensible_taps(const Play *play)
{
    Taps taps = {0};
    if (!play_has_piece(play))
        return taps;
    int least = OUT_OF_REACH, best_turns = 0, best_shift = 0;
    for (int turns = 0; turns < 4; turns++) {
        for (int shift = -FURTHEST_SHIFT; shift <= FURTHEST_SHIFT; shift++) {
            const int cost = play_family(play) == FAMILY_LINES
                                 ? piece_cost(&play->engine.lines, turns, shift)
                                 : pair_cost(&play->engine.chains, turns, shift);
            if (cost < least) {
                least = cost;
                best_turns = turns;
                best_shift = shift;
            }
        }
    }
    for (int i = 0; i < best_turns; i++)
        taps.buttons[taps.count++] = BUTTON_TURN_CLOCKWISE;
    for (int i = 0; i < abs(best_shift); i++)
        taps.buttons[taps.count++] = best_shift < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    taps.buttons[taps.count++] = BUTTON_HARD_DROP;
    return taps;
}
