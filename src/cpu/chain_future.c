#include "chain_future.h"

enum { FEWEST_COPIES = 2 };

/* With a small bag every future has about the same mix of colours, so a few futures are enough. But
 * a small bag never makes a player wait long for one colour. */
FutureBag future_start(int colours, bool fears_a_wait, uint32_t seed)
{
    const int copies = fears_a_wait ? BAG_MOST_COPIES : FEWEST_COPIES;
    return (FutureBag){random_start(seed, STREAM_DECORATION), colours, .size = copies * colours};
}

void future_refill(FutureBag *bag)
{
    for (int i = 0; i < bag->size; i++)
        bag->blocks[i] = (Cell)(CELL_RED + i % bag->colours);
    bag->left = bag->size;
}

static Cell draw_block(FutureBag *bag)
{
    if (bag->left == 0)
        future_refill(bag);
    Cell *const drawn = &bag->blocks[random_below(&bag->random, bag->left)];
    const Cell block = *drawn;
    *drawn = bag->blocks[--bag->left];
    return block;
}

PairColours future_draw(FutureBag *bag, PairShape shape)
{
    const Cell axis = draw_block(bag);
    return pair_dealt(axis, draw_block(bag), shape, bag->colours);
}
