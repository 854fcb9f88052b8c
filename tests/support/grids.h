/* Fields and boards, from rows of text. */
#pragma once

#include "otoshimono/chain_field.h"
#include "otoshimono/lines_board.h"

static inline GridProblem field_read(Text text, Field *field)
{
    return grid_read(text, &field_format, (uint8_t *)field->cells);
}

static inline GridProblem board_read(Text text, Board *board)
{
    return grid_read(text, &board_format, (uint8_t *)board->tiles);
}
