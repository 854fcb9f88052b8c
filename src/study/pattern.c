/* The queues that a pattern stands for. */
#include "otoshimono/pattern.h"

#include "bit_tools.h"

static unsigned bit_of(Tile kind)
{
    return 1U << (kind - TILE_I);
}

static const PatternSlot *alternative_at(const Pattern *pattern, int index)
{
    return &pattern->slots[index * pattern->length];
}

/* The kinds that may come at place i, after the queue's earlier pieces. */
static unsigned kinds_left(const PatternSlot *slots, const Tile *queue, int i)
{
    unsigned kinds = slots[i].kinds;
    for (; slots[i].continues; i--)
        kinds &= ~bit_of(queue[i - 1]);
    return kinds;
}

/* How many those are, which does not depend on the earlier pieces. */
static int choices_at(const PatternSlot *slots, int i)
{
    int choices = __builtin_popcount(slots[i].kinds);
    for (; slots[i].continues; i--)
        choices--;
    return choices;
}

static Tile nth_kind(unsigned kinds, int n)
{
    return (Tile)(TILE_I + nth_bit(kinds, n));
}

static int count_of(const PatternSlot *slots, int length)
{
    int count = 1;
    for (int i = 0; i < length; i++)
        count = min_int(count * choices_at(slots, i), PATTERN_MOST_QUEUES + 1);
    return count;
}

static bool has_queue(const PatternSlot *slots, const Tile *queue, int length)
{
    for (int i = 0; i < length; i++)
        if (!(kinds_left(slots, queue, i) & bit_of(queue[i])))
            return false;
    return true;
}

void pattern_set_queue(Pattern *pattern, const Tile *queue, int length)
{
    pattern->length = min_int(length, PATTERN_MOST_PIECES);
    pattern->alternatives = 1;
    for (int i = 0; i < pattern->length; i++)
        pattern->slots[i] = (PatternSlot){.kinds = bit_of(queue[i]) % (1U << PIECE_KINDS)};
}

void pattern_draw(const Pattern *pattern, Random *random, Tile *queue)
{
    const PatternSlot *const slots =
        alternative_at(pattern, random_below(random, pattern->alternatives));
    for (int i = 0; i < pattern->length; i++)
        queue[i] =
            nth_kind(kinds_left(slots, queue, i), random_below(random, choices_at(slots, i)));
}

int pattern_count(const Pattern *pattern, int length)
{
    int count = 0;
    for (int i = 0; i < pattern->alternatives && count <= PATTERN_MOST_QUEUES; i++)
        count += count_of(alternative_at(pattern, i), length);
    return min_int(count, PATTERN_MOST_QUEUES + 1);
}

bool pattern_queue(const Pattern *pattern, int length, int number, Tile *queue)
{
    const PatternSlot *slots = pattern->slots;
    int count;
    for (; number >= (count = count_of(slots, length)); slots += pattern->length)
        number -= count;
    for (int i = 0; i < length; i++) {
        count /= choices_at(slots, i);
        queue[i] = nth_kind(kinds_left(slots, queue, i), number / count);
        number %= count;
    }
    for (const PatternSlot *earlier = pattern->slots; earlier < slots; earlier += pattern->length)
        if (has_queue(earlier, queue, length))
            return false;
    return true;
}
