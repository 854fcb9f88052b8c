/* lines: where a piece can come to rest, found by trying every move. This is the slow, simple
 * version, against which the fast one in lines_stack.h is tested. */
#pragma once

#include "otoshimono/lines_board.h"

enum { MOST_PLACEMENTS = 4 * BOARD_WIDTH * BOARD_HEIGHT / 2 };

typedef struct {
    Piece pieces[MOST_PLACEMENTS];
    int count;
} Placements;

/* Each distinct set of four resting cells that shifts, one-row drops and quarter turns reach from
 * ENTRY_Y. There are none when that place is blocked. */
void placements_find(Placements *found, const Board *board, Tile kind);

typedef struct {
    KickSet kicks;
    SpinRule spins;
    bool half_turns;
} TurnRules;

/* The same, starting from where a piece is now, and under any rules. `spun`
 * receives the placements that a final turn can make into a full T-spin. */
void placements_find_from(Placements *found, Placements *spun, const Board *board, Piece from,
                          TurnRules rules);

/* The number of ways to place the whole queue in order. Full rows clear. */
uint64_t placements_count(const Board *board, const Tile *queue, int length);
