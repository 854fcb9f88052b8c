#include "otoshimono/random.h"

Random random_start(uint32_t seed, RandomStream stream)
{
    return (Random){(uint64_t)stream << 32 | seed};
}

/* The SplitMix64 algorithm, whose mixing lets neighbouring seeds be used as they are. */
uint32_t random_next(Random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return (uint32_t)((mixed ^ mixed >> 31) >> 32);
}

int random_below(Random *random, int limit)
{
    return (int)((uint64_t)random_next(random) * (uint64_t)limit >> 32);
}

void random_shuffle(Random *random, uint8_t *items, int count)
{
    for (int last = count - 1; last > 0; last--) {
        const int chosen = random_below(random, last + 1);
        const uint8_t item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
    }
}
