/* The speed of the tetromino fast path, beside that of the plain rules. */
#include "bench/clocks.h"
#include "otoshimono/lines_reach.h"
#include "otoshimono/lines_stack.h"

#include <stdio.h>
#include <stdlib.h>

typedef uint64_t (*Perft)(const Board *board, const Tile *queue, int length);

/* In millions of leaves a second, or 0 if the count is wrong. */
static double speed(Perft perft, int length, uint64_t leaves)
{
    static const Tile queue[] = {TILE_I, TILE_O, TILE_L, TILE_J, TILE_S, TILE_Z, TILE_T};
    const double began = processor_ms();
    const bool right = perft(&(Board){0}, queue, length) == leaves;
    return right ? (double)leaves / 1e3 / (processor_ms() - began) : 0;
}

int main(void)
{
    const double fast = speed(lines_perft, 7, 2647076135),
                 plain = speed(placements_count, 4, 188374);
    printf("perft IOLJSZT: %.0f million leaves a second (goal: more than cobra-movegen on this "
           "machine); the plain rules, on IOLJ: %.2f\n",
           fast, plain);
    return fast > 0 && plain > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
