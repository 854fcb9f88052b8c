/* Hold lets many queues play their pieces in the same order: TIO and ITO can both be played as T,
 * I, O. One solution then serves them all.
 *
 * An order is a number whose octal digits are the height and then the kinds. The memo keeps every
 * beginning of an order too, so a queue is given up at the first piece that fits no known order. */
#include "pc_search.h"

static uint64_t order_after(uint64_t order, Tile kind)
{
    return order << TILE_BITS | kind;
}

void pc_keep_order(PcSearch *search)
{
    uint64_t order = (uint64_t)search->frames[0].lines;
    for (int i = 0; i <= search->depth; i++) {
        order = order_after(order, search->frames[i].move.kind);
        memo_keep(&search->memo, memo_key(0, order), true);
    }
}

static bool can_follow(const PcSearch *search, PackedQueue queue, uint64_t order, int placed,
                       int needed)
{
    if (placed == needed)
        return true;
    Tile choices[2];
    const int count = find_choices(choices, queue, search->hold, placed == 0);
    for (int i = 0; i < count; i++) {
        const uint64_t longer = order_after(order, choices[i]);
        const PackedQueue rest = queue_without(queue, choices[i], search->hold);
        if (memo_find(&search->memo, memo_key(0, longer)) == MEMO_YES &&
            can_follow(search, rest, longer, placed + 1, needed))
            return true;
    }
    return false;
}

bool pc_has_known_order(const PcSearch *search)
{
    const PcFrame *const first = search->frames;
    const int needed = cells_count(first->empty) / PIECE_CELLS;
    return can_follow(search, first->queue, (uint64_t)first->lines, 0, needed);
}
