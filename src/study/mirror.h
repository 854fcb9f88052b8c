/* Left and right changing places. */
#pragma once

#include "otoshimono/chain_pair.h"
#include "otoshimono/lines_board.h"

void mirror_field(Field *field);
PairColours pair_mirrored(PairColours colours);
Tile tile_mirrored(Tile tile);
Piece piece_mirrored(Piece piece);
void mirror_row(uint8_t *row, int width);
void mirror_tiles(Tile row[BOARD_WIDTH]); /* the row, and each tile's kind */
