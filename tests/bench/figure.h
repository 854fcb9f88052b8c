/* What the timed benchmarks share: a list of times, and one way to print a figure by its goal. */
#pragma once

#include "otoshimono/common.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    double ms[2000];
    int count;
} Times;

static inline void times_add(Times *times, double ms)
{
    if (times->count < COUNT_OF(times->ms))
        times->ms[times->count++] = ms;
}

static inline int times_compare(const void *a, const void *b)
{
    const double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

/* 50 gives the median, and 100 the longest. */
static inline double times_percentile(Times *times, int percent)
{
    qsort(times->ms, (size_t)times->count, sizeof *times->ms, times_compare);
    return times->ms[max_int(times->count - 1, 0) * percent / 100];
}

#define NO_GOAL (-1.0)

static inline void print_goal(double value, double most, const char *unit)
{
    if (most >= 0)
        printf("  goal %g%s: %s", most, unit, value <= most ? "met" : "MISSED");
    putchar('\n');
    fflush(stdout);
}

static inline void print_figure(const char *name, double value, double most, const char *unit)
{
    printf("  %-38s %8.2f%s", name, value, unit);
    print_goal(value, most, unit);
}

static inline void print_ratio(const char *name, double ms, double floor_ms, double most)
{
    printf("  %-38s %8.2f ms / %.2f ms = %.1fx", name, ms, floor_ms, ms / floor_ms);
    print_goal(ms / floor_ms, most, "x");
}
