/* cpu: a set of a chain field's cells in one SSE2 register: lane x is column x, and bit y is row y.
 */
#pragma once

#include "otoshimono/chain_field.h"

#include <emmintrin.h>

/* For the few functions that the search spends its time in: a call would spill their registers. */
#define HOT static inline __attribute__((always_inline))

typedef uint16_t Bits __attribute__((vector_size(16)));

/* A number for each column. Comparing two gives -1 where it holds, and 0 elsewhere. */
typedef int16_t Lanes __attribute__((vector_size(16)));

/* The lowest rows of the field. */
HOT Bits bits_rows(int rows)
{
    return (Bits){1, 1, 1, 1, 1, 1} * (uint16_t)((1 << rows) - 1);
}

HOT Bits bits_column(int x)
{
    return (Bits)((Lanes){0, 1, 2, 3, 4, 5, 6, 7} == (int16_t)x);
}

/* Bit 2x for each column x that has a cell of the set. */
HOT unsigned bits_columns_used(Bits bits)
{
    return ~(unsigned)_mm_movemask_epi8((__m128i)(bits == 0)) & 0x5555;
}

HOT bool bits_any(Bits bits)
{
    return _mm_movemask_epi8((__m128i)(bits == 0)) != 0xFFFF;
}

HOT Bits bits_leftwards(Bits bits)
{
    return (Bits)_mm_srli_si128((__m128i)bits, 2);
}

HOT Bits bits_rightwards(Bits bits)
{
    return (Bits)_mm_slli_si128((__m128i)bits, 2);
}

/* The cells next to one of the set. Some may be outside the field. */
HOT Bits bits_around(Bits bits)
{
    return (bits << 1 | bits >> 1) | (bits_leftwards(bits) | bits_rightwards(bits));
}

HOT Bits bits_count_by_byte(Bits bits)
{
    bits -= bits >> 1 & 0x5555;
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
    return (bits + (bits >> 4)) & 0x0F0F;
}

HOT Lanes bits_count_by_column(Bits bits)
{
    return (Lanes)(bits_count_by_byte(bits) * 0x0101 >> 8);
}

HOT int bits_count(Bits bits)
{
    const __m128i halves = _mm_sad_epu8((__m128i)bits_count_by_byte(bits), _mm_setzero_si128());
    return _mm_cvtsi128_si32(_mm_add_epi32(halves, _mm_srli_si128(halves, 8)));
}

/* One cell of a set that is not empty. */
HOT Bits bits_first(Bits bits)
{
    return bits & -bits & bits_column(__builtin_ctz(bits_columns_used(bits)) / 2);
}

HOT Lanes lanes_max(Lanes a, Lanes b)
{
    return (Lanes)_mm_max_epi16((__m128i)a, (__m128i)b);
}

HOT Lanes lanes_min(Lanes a, Lanes b)
{
    return (Lanes)_mm_min_epi16((__m128i)a, (__m128i)b);
}
