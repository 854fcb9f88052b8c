#include "otoshimono/lines_game.h"

Tile bag_next(Bag *bag)
{
    if (bag->left == 0) {
        for (; bag->left < PIECE_KINDS; bag->left++)
            bag->kinds[bag->left] = (uint8_t)(TILE_I + bag->left);
        random_shuffle(&bag->random, bag->kinds, PIECE_KINDS);
    }
    return (Tile)bag->kinds[--bag->left];
}
