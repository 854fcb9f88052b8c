#include "otoshimono/lines_board.h"

#include <string.h>

const GridFormat board_format = {BOARD_WIDTH, BOARD_HEIGHT, ".IJLOSTZ#"};

static const Board empty;

bool board_is_empty(const Board *board)
{
    return memcmp(board, &empty, sizeof empty) == 0;
}

uint64_t board_full_rows(const Board *board)
{
    uint64_t rows = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        if (!memchr(board->tiles[y], TILE_NONE, BOARD_WIDTH))
            rows |= UINT64_C(1) << y;
    return rows;
}

void board_remove_rows(Board *board, uint64_t rows)
{
    int kept = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        if (!(rows >> y & 1))
            memmove(board->tiles[kept++], board->tiles[y], BOARD_WIDTH);
    while (kept < BOARD_HEIGHT)
        memset(board->tiles[kept++], TILE_NONE, BOARD_WIDTH);
}

bool board_raise(Board *board, int hole_x)
{
    const bool had_room = memcmp(board->tiles[BOARD_HEIGHT - 1], &empty, BOARD_WIDTH) == 0;
    memmove(&board->tiles[1], &board->tiles[0], sizeof board->tiles - BOARD_WIDTH);
    memset(board->tiles[0], TILE_GARBAGE, BOARD_WIDTH);
    board->tiles[0][hole_x] = TILE_NONE;
    return had_room;
}
