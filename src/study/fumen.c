#include "fumen.h"

#include <string.h>

Tile *page_cell(FumenPage *page, int height, int index)
{
    const int y = height - 1 - index / BOARD_WIDTH;
    return &(y < 0 ? page->garbage : page->tiles[y])[index % BOARD_WIDTH];
}

int tile_number(Tile tile)
{
    return digit_value(FUMEN_TILES, board_format.letters[tile]);
}

Tile tile_numbered(int number)
{
    return (Tile)digit_value(board_format.letters, FUMEN_TILES[number]);
}

int rotation_swapped(int rotation)
{
    return (6 - rotation) % 4;
}

Offset piece_anchor(Tile kind, int state)
{
    static const Offset of_i[] = {{1, 2}, {2, 2}, {1, 1}, {1, 2}};
    static const Offset of_s[] = {{1, 2}, {2, 1}, {1, 1}, {1, 1}};
    static const Offset of_z[] = {{1, 2}, {1, 1}, {1, 1}, {0, 1}};
    switch (kind) {
    case TILE_I:
        return of_i[state];
    case TILE_S:
        return of_s[state];
    case TILE_Z:
        return of_z[state];
    case TILE_O:
        return (Offset){0, 1};
    default:
        return (Offset){1, 1};
    }
}

void page_lock(FumenPage *page, int height)
{
    Board board = page_board(page);
    if (page->piece.kind != TILE_NONE)
        piece_lock(&page->piece, &board);
    board_remove_rows(&board, board_full_rows(&board));
    if (page->rises) {
        board_raise(&board, 0);
        memcpy(board.tiles[0], page->garbage, sizeof page->garbage);
        memset(page->garbage, TILE_NONE, sizeof page->garbage);
    }
    for (int y = 0; y < height; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            page->tiles[y][x] = board.tiles[y][page->mirrors ? BOARD_WIDTH - 1 - x : x];
}

FumenPage page_of(const Board *board, Piece piece)
{
    FumenPage page = {.piece = piece, .locks = true};
    memcpy(page.tiles, board, sizeof page.tiles);
    return page;
}

Board page_board(const FumenPage *page)
{
    Board board = {0};
    memcpy(&board, page->tiles, sizeof page->tiles);
    return board;
}
