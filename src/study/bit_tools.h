/* Arithmetic on bits that the searches share. It is inline because it runs for every node. */
#pragma once

#include "otoshimono/common.h"

/* The number of a set bit, after `n` lower ones. For 0b10110 and n = 1, it is 2. */
static inline int nth_bit(unsigned bits, int n)
{
    for (; n > 0; n--)
        bits &= bits - 1;
    return __builtin_ctz(bits);
}

/* Multiplies to 128 bits and folds the halves, so that every bit of both affects the result. */
static inline uint64_t hash_mix(uint64_t a, uint64_t b)
{
    __extension__ const unsigned __int128 product =
        (unsigned __int128)(a ^ UINT64_C(0x9E3779B97F4A7C15)) * (b ^ UINT64_C(0xD1B54A32D192ED03));
    return (uint64_t)(product >> 64) ^ (uint64_t)product;
}
