/* A scripted beginner's choice of move: a third of them anywhere, and the rest with some sense. */
#pragma once

#include "../../src/cpu/chain_steer.h"
#include "otoshimono/lines_stack.h"

/* Pops what it can, and otherwise keeps low and puts like next to like. */
static int common_sense(const ChainGame *game, Move move)
{
    const Pair pair = pair_dropped(
        (Pair){game->pair.colours, move.pair.x, FIELD_HEIGHT - 1, move.pair.facing}, &game->field);
    Field field = game->field;
    pair_lock(&pair, &field);
    Chain chain;
    field_run_chain(&field, &game->rules.pop, &chain);
    int value = 200 * chain.steps - 1000 * field_is_fatal(&field);
    for (int x = 0; x < FIELD_WIDTH; x++) {
        for (int y = 0; y < field_height(&field, x); y++) {
            const Cell cell = field.cells[y][x];
            const int links =
                (x > 0 && field.cells[y][x - 1] == cell) + (y > 0 && field.cells[y - 1][x] == cell);
            value += 10 * links * cell_is_colour(cell) - y;
        }
    }
    return value;
}

static Move beginner_pair_move(Random *random, const ChainGame *game)
{
    const PlacementSet reach = steer_reach(&game->field, game->pair, game->rules.colours);
    const bool at_random = random_below(random, 3) == 0;
    int best = 0, most = INT32_MIN;
    for (int i = 0; i < PLACEMENTS; i++) {
        if (!(reach >> i & 1))
            continue;
        const int value =
            at_random ? random_below(random, INT32_MAX) : common_sense(game, placement_move(i));
        if (value > most) {
            best = i;
            most = value;
        }
    }
    return placement_move(best);
}

static Move beginner_piece_move(Random *random, MoveSearch *search, const Match *match, int side)
{
    enum { SENSIBLE_LEVEL = 2 };
    const LinesGame *const game = &match->plays[side].engine.lines;
    Move move = move_search_decide(search, match, side, SENSIBLE_LEVEL);
    if (random_below(random, 3) > 0)
        return move;
    const BitStack stack = stack_of(&game->board);
    Landings found;
    landings_find(&found, &stack, game->piece.kind, GRAVITY_LIGHT);
    move.lines.piece = spot_piece(found.items[random_below(random, found.count)].spot);
    return move;
}

static Move beginner_move(Random *random, MoveSearch *search, const Match *match, int side)
{
    const Play *const play = &match->plays[side];
    return play_family(play) == FAMILY_CHAINS ? beginner_pair_move(random, &play->engine.chains)
                                              : beginner_piece_move(random, search, match, side);
}
