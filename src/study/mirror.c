#include "mirror.h"

Tile tile_mirrored(Tile tile)
{
    switch (tile) {
    case TILE_J:
        return TILE_L;
    case TILE_L:
        return TILE_J;
    case TILE_S:
        return TILE_Z;
    case TILE_Z:
        return TILE_S;
    default:
        return tile;
    }
}

void mirror_row(uint8_t *row, int width)
{
    for (uint8_t *last = row + width - 1; row < last; row++, last--) {
        const uint8_t other = *row;
        *row = *last;
        *last = other;
    }
}

void mirror_field(Field *field)
{
    for (int y = 0; y < FIELD_HEIGHT; y++)
        mirror_row((uint8_t *)field->cells[y], FIELD_WIDTH);
}

/* The mirror image of a tall triple is a wide one that has made a quarter turn, and the other way
 * round. */
PairColours pair_mirrored(PairColours colours)
{
    if (colours.shape == SHAPE_TALL_TRIPLE || colours.shape == SHAPE_WIDE_TRIPLE)
        colours.shape = colours.shape == SHAPE_TALL_TRIPLE ? SHAPE_WIDE_TRIPLE : SHAPE_TALL_TRIPLE;
    return colours;
}

void mirror_tiles(Tile row[BOARD_WIDTH])
{
    mirror_row((uint8_t *)row, BOARD_WIDTH);
    for (int x = 0; x < BOARD_WIDTH; x++)
        row[x] = tile_mirrored(row[x]);
}

Piece piece_mirrored(Piece piece)
{
    if (piece.kind == TILE_NONE)
        return piece;
    return (Piece){tile_mirrored(piece.kind), (4 - piece.state) % 4,
                   BOARD_WIDTH - piece.x - piece_box_size(piece.kind), piece.y};
}
