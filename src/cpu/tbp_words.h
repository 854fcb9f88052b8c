/* The parts of the Tetris Bot Protocol that a bot and its host both read and write. */
#pragma once

#include "json.h"
#include "otoshimono/lines_stack.h"

bool tbp_is_word(Json value, const char *word);

/* Which of the words it is, or -1. */
int tbp_choice(Json value, const char *const *words, int count);

Tile tbp_kind(Json value); /* TILE_NONE when it names no piece */

/* False unless the move has a spin, and a location whose centre is on the board. */
bool tbp_read_move(Json move, Landing *landing);

typedef struct {
    char text[96];
} TbpMoveText;

TbpMoveText tbp_write_move(Landing landing);
