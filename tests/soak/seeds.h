/* The main function of a soak test that tries one seed after another. */
#pragma once

#include "otoshimono/text.h"

#include <stdio.h>

static inline int soak_seeds(int argc, char **argv, const char *(*fault_of)(uint32_t seed))
{
    int64_t count;
    if (argc != 2 || !text_to_number(text_of(argv[1]), 1, INT32_MAX, &count)) {
        fprintf(stderr, "Usage: %s COUNT\n", argv[0]);
        return 2;
    }
    int failed = 0;
    for (int seed = 0; seed < count; seed++) {
        const char *const fault = fault_of((uint32_t)seed);
        if (fault) {
            printf("seed %d: %s\n", seed, fault);
            fflush(stdout);
            failed++;
        }
    }
    printf("%d passed, %d failed\n", (int)count - failed, failed);
    return failed > 0;
}
