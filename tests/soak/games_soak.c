/* Random buttons over random rules, modes and pairings. Game n has seed n. */
#include "support/random_game.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    int64_t count = 100000;
    if (argc > 2 || (argc == 2 && !text_to_number(text_of(argv[1]), 1, INT32_MAX, &count))) {
        fprintf(stderr, "Usage: %s [GAMES]\n", argv[0]);
        return 2;
    }
    int failed = 0;
    for (int seed = 0; seed < count; seed++) {
        const char *const fault = random_game_fault((uint32_t)seed);
        if (fault) {
            printf("seed %d: %s\n", seed, fault);
            fflush(stdout);
            failed++;
        }
    }
    printf("%d passed, %d failed\n", (int)count - failed, failed);
    return failed > 0;
}
