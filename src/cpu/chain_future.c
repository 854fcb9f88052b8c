#include "chain_future.h"

enum { FEWEST_COPIES = 2, CROWDED_BLOCKS = 52 };

/* With a small bag every future has about the same mix of colours, so a few futures are enough. A
 * crowded field gets a large bag, because its real danger is a long wait for one colour, which a
 * small bag never produces. */
FutureBag future_start(int colours, int field_blocks, uint32_t seed)
{
    const int copies = field_blocks < CROWDED_BLOCKS ? FEWEST_COPIES : BAG_MOST_COPIES;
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
