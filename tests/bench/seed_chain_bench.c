/* Makes every layout of every seed chain, checks it, and times it. */
#include "bench/clocks.h"
#include "support/seed_check.h"

#include <stdio.h>

enum { LEAST_COLOURS = 3, MOST_SEED_COLOURS = 5 };

static Random layout_sources[SEED_CHAIN_LAYOUTS];

static void find_layout_sources(void)
{
    for (uint32_t seed = 1, found = 0; found < SEED_CHAIN_LAYOUTS; seed++) {
        Random random = random_start(seed, STREAM_PIECES);
        Random *const source = &layout_sources[random_below(&random, SEED_CHAIN_LAYOUTS)];
        found += source->state == 0;
        *source = random_start(seed, STREAM_PIECES);
    }
}

static double time_making(SeedShape shape, int steps, int colours, Random random, SeedChain *seed)
{
    const double start = processor_ms();
    *seed = seed_chain_make(shape, steps, colours, &random);
    return processor_ms() - start;
}

static bool time_length(int steps)
{
    double total_ms = 0, worst_ms[MOST_SEED_COLOURS + 1] = {0};
    int count = 0;
    for (int colours = LEAST_COLOURS; colours <= MOST_SEED_COLOURS; colours++) {
        for (int i = 0; i < SEED_SHAPES * SEED_CHAIN_LAYOUTS; i++, count++) {
            const SeedShape shape = (SeedShape)(i % SEED_SHAPES);
            const Random source = layout_sources[i / SEED_SHAPES];
            SeedChain seed;
            double ms = time_making(shape, steps, colours, source, &seed);
            total_ms += ms;
            /* A new worst is timed again, since it may be the machine's doing. */
            for (int again = 0; again < 3 && ms > worst_ms[colours]; again++) {
                const double ms_again = time_making(shape, steps, colours, source, &seed);
                ms = ms_again < ms ? ms_again : ms;
            }
            worst_ms[colours] = ms > worst_ms[colours] ? ms : worst_ms[colours];
            const char *const fault = seed_fault(&seed, steps, colours);
            if (fault) {
                fprintf(stderr, "%d steps, %d colours, layout %d: %s\n", steps, colours, i, fault);
                return false;
            }
        }
    }
    printf("  %2d steps: mean %.2f ms; worst with 3, 4 and 5 colours %.2f, %.2f, %.2f ms\n", steps,
           total_ms / count, worst_ms[3], worst_ms[4], worst_ms[5]);
    return true;
}

int main(void)
{
    find_layout_sources();
    puts("Every seed chain of Fever");
    for (int steps = SEED_CHAIN_LEAST_STEPS; steps <= SEED_CHAIN_MOST_STEPS; steps++)
        if (!time_length(steps))
            return 1;
    return 0;
}
