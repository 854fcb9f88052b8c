#include "bit_field.h"

enum { JOINING_ROWS = (1 << FIELD_VISIBLE_HEIGHT) - 1 };

typedef uint64_t Halves __attribute__((vector_size(16)));

static bool any(Bits bits)
{
    const Halves halves = (Halves)bits;
    return (halves[0] | halves[1]) != 0;
}

int bits_count(Bits bits)
{
    int count = 0;
    for (int i = 0; i < 2; i++)
        for (uint64_t half = ((Halves)bits)[i]; half; half &= half - 1)
            count++;
    return count;
}

static Bits first_of(Bits bits)
{
    const Halves halves = (Halves)bits;
    return (Bits)(Halves){halves[0] & -halves[0], halves[0] ? 0 : halves[1] & -halves[1]};
}

static Bits moved_left(Bits bits)
{
    return __builtin_shufflevector(bits, (Bits){0}, 1, 2, 3, 4, 5, 6, 7, 8);
}

static Bits moved_right(Bits bits)
{
    return __builtin_shufflevector((Bits){0}, bits, 7, 8, 9, 10, 11, 12, 13, 14);
}

static Bits beside_one(Bits bits)
{
    return bits << 1 | bits >> 1 | moved_left(bits) | moved_right(bits);
}

static Bits beside_two(Bits bits)
{
    const Bits up = bits << 1, down = bits >> 1, left = moved_left(bits), right = moved_right(bits);
    return (up & down) | (left & right) | ((up | down) & (left | right));
}

/* Every group of four or more has a block with three neighbours, or two adjacent blocks with two
 * each, and no smaller group has either. */
static inline Bits seeds_of(Bits blocks)
{
    const Bits up = blocks << 1, down = blocks >> 1;
    const Bits left = moved_left(blocks), right = moved_right(blocks);
    const Bits three = (up & down & (left | right)) | (left & right & (up | down));
    const Bits two = blocks & beside_two(blocks);
    return (blocks & three) | (two & (two << 1 | moved_left(two)));
}

static Bits group_of(Bits seed, Bits blocks)
{
    for (Bits more; any(more = beside_one(seed) & blocks & ~seed);)
        seed |= more;
    return seed;
}

void bit_field_from(BitField *bits, const Field *settled)
{
    *bits = (BitField){0};
    for (int x = 0; x < FIELD_WIDTH; x++)
        for (int y = 0; y < field_height(settled, x); y++)
            bit_field_drop(bits, x, settled->cells[y][x]);
}

bool bit_field_would_pop(const BitField *bits, Cell colour)
{
    return any(seeds_of(bits->of[colour] & JOINING_ROWS));
}

/* Closes the lowest gap of every column at once, until none is left. */
static void remove_blocks(BitField *bits, unsigned cells, Bits gone)
{
    while (any(gone)) {
        const Bits below = (gone & -gone) - 1;
        for (unsigned left = cells; left; left &= left - 1) {
            Bits *const blocks = &bits->of[__builtin_ctz(left)];
            *blocks = (*blocks & below) | (*blocks >> 1 & ~below);
        }
        bits->filled = (bits->filled & below) | (bits->filled >> 1 & ~below);
        gone = gone >> 1 & ~below;
    }
}

bool bit_field_pop(BitField *bits, unsigned colours, Popped *popped)
{
    Bits popping = {0};
    popped->groups = 0;
    for (unsigned left = colours; left; left &= left - 1) {
        const Cell colour = (Cell)__builtin_ctz(left);
        const Bits blocks = bits->of[colour] & JOINING_ROWS;
        for (Bits seeds = seeds_of(blocks); any(seeds); seeds &= ~popping) {
            const Bits group = group_of(first_of(seeds), blocks);
            popped->sizes[popped->groups] = (uint8_t)bits_count(group);
            popped->colours[popped->groups++] = colour;
            popping |= group;
        }
    }
    if (popped->groups == 0)
        return false;
    const Bits struck = beside_one(popping) & JOINING_ROWS;
    const Bits vanishing =
        struck & (bits->of[CELL_JAMA] | (bits->of[CELL_KATA] & beside_two(popping)));
    popped->garbage = bits_count(vanishing);
    bits->of[CELL_JAMA] |= bits->of[CELL_KATA] & struck;
    bits->of[CELL_KATA] &= ~struck;
    remove_blocks(bits, colours | 1 << CELL_JAMA | 1 << CELL_KATA, popping | vanishing);
    return true;
}
