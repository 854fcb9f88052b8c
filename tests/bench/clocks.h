/* The clocks of the benchmarks that run on the host. */
#pragma once

#include <time.h>

static inline double clock_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static inline double wall_ms(void)
{
    return clock_ms(CLOCK_MONOTONIC);
}

/* It counts only while this thread runs, so other programs disturb it less. */
static inline double processor_ms(void)
{
    return clock_ms(CLOCK_THREAD_CPUTIME_ID);
}
