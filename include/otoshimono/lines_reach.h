/* lines: where a piece can come to rest, found by trying every move. This is the plain definition.
 */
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

/* The same from where a piece is, with half turns too if those are allowed. `spun` gets those that
 * a turn can end in as a full T-spin. */
void placements_find_from(Placements *found, Placements *spun, const Board *board, Piece from,
                          bool half_turns);

/* The number of ways to place the whole queue in order. Full rows clear. */
uint64_t placements_count(const Board *board, const Tile *queue, int length);
