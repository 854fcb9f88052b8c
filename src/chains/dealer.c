#include "otoshimono/chain_pair.h"

#include <string.h>

enum { FEWEST_POOL_COLOURS = 3, DISCARDED_DRAWS = 5, OPENING_BLOCKS = 4 };

/* The generator that tournaments use, so that a seed deals the same pairs here as there. */
static uint32_t draw(uint32_t *state)
{
    *state = *state * 0x5D588B65U + 0x269EC3U;
    return *state;
}

/* Swaps blocks between neighbouring stretches of 16, then of 32, then of 64. */
static void shuffle_pool(Cell pool[POOL_BLOCKS], uint32_t *state)
{
    for (int bits = 4; bits <= 6; bits++) {
        const int stretch = 1 << bits;
        for (Cell *first = pool; first + stretch < pool + POOL_BLOCKS; first += stretch) {
            for (int swap = 0; swap < stretch / 2; swap++) {
                Cell *const a = first + (draw(state) >> (32 - bits));
                Cell *const b = first + stretch + (draw(state) >> (32 - bits));
                const Cell kept = *a;
                *a = *b;
                *b = kept;
            }
        }
    }
}

/* The pools for fewer colours are shuffled first, from the same generator. Every pool then starts
 * with the first two pairs of the three-colour pool. */
static void fill_pool(Cell pool[POOL_BLOCKS], int colours, uint16_t seed)
{
    uint32_t state = seed;
    for (int i = 0; i < DISCARDED_DRAWS; i++)
        draw(&state);
    Cell opening[OPENING_BLOCKS] = {0};
    for (int used = FEWEST_POOL_COLOURS; used <= colours; used++) {
        for (int i = 0; i < POOL_BLOCKS; i++)
            pool[i] = (Cell)(CELL_RED + i % used);
        shuffle_pool(pool, &state);
        if (used == FEWEST_POOL_COLOURS)
            memcpy(opening, pool, sizeof opening);
        memcpy(pool, opening, sizeof opening);
    }
}

Dealer dealer_start(Dealing dealing, int colours, uint32_t seed)
{
    Dealer dealer = {
        .dealing = dealing, .colours = colours, .random = random_start(seed, STREAM_PIECES)};
    if (dealing == DEALING_POOL)
        fill_pool(dealer.pool, colours, (uint16_t)seed);
    return dealer;
}

Dealer dealer_of_pairs(const PairColours *pairs, int count)
{
    Dealer dealer = {.dealing = DEALING_POOL};
    Cell *block = dealer.pool;
    for (int i = 0; i < count; i++) {
        *block++ = pairs[i].axis;
        *block++ = pairs[i].child;
    }
    return dealer;
}

static Cell next_block(Dealer *dealer)
{
    if (dealer->dealing == DEALING_RANDOM)
        return (Cell)(CELL_RED + random_below(&dealer->random, dealer->colours));
    const Cell block = dealer->pool[dealer->pool_position];
    dealer->pool_position = (dealer->pool_position + 1) % POOL_BLOCKS;
    return block;
}

PairColours pair_dealt(Cell axis, Cell child, PairShape shape, int colours)
{
    if (shape == SHAPE_BIG)
        child = axis;
    else if (shape == SHAPE_SQUARE && child == axis)
        child = (Cell)(CELL_RED + (axis - CELL_RED + 1) % colours);
    return (PairColours){axis, child, shape};
}

PairColours dealer_next(Dealer *dealer)
{
    const PairShape shape = dealer->drop_set.shapes[dealer->pool_position / 2 % DROP_SET_LENGTH];
    const Cell axis = next_block(dealer);
    return pair_dealt(axis, next_block(dealer), shape, dealer->colours);
}
