/* base: the few types and helpers that every module uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* For an enum that fills arrays, such as a field's cells. */
#define ONE_BYTE __attribute__((packed))

/* A moment of a game, counted from its start, or a length of time. */
typedef int32_t Millis;

/* The deadline of something that is not going to happen. */
enum { NEVER = INT32_MAX };

enum { MOST_SIDES = 4 };

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}
