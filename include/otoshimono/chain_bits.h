/* chains: a set of a field's cells in one SSE2 register: lane x is column x, and bit y is row
 * y. */
#pragma once

#include "otoshimono/chain_field.h"

#include <emmintrin.h>

/* For the few functions that the search spends its time in: a call would spill their registers. */
#define HOT static inline __attribute__((always_inline))

typedef uint16_t FieldBits __attribute__((vector_size(16)));

/* A number for each column. Comparing two gives -1 where it holds, and 0 elsewhere. */
typedef int16_t Lanes __attribute__((vector_size(16)));

/* The lowest rows of the field. */
HOT FieldBits bits_rows(int rows)
{
    return (FieldBits){1, 1, 1, 1, 1, 1} * (uint16_t)((1 << rows) - 1);
}

HOT FieldBits bits_column(int x)
{
    return (FieldBits)((Lanes){0, 1, 2, 3, 4, 5, 6, 7} == (int16_t)x);
}

/* Bit 2x for each column x that has a cell of the set. */
HOT unsigned bits_columns_used(FieldBits bits)
{
    return ~(unsigned)_mm_movemask_epi8((__m128i)(bits == 0)) & 0x5555;
}

HOT bool bits_any(FieldBits bits)
{
    return _mm_movemask_epi8((__m128i)(bits == 0)) != 0xFFFF;
}

HOT FieldBits bits_leftwards(FieldBits bits)
{
    return (FieldBits)_mm_srli_si128((__m128i)bits, 2);
}

HOT FieldBits bits_rightwards(FieldBits bits)
{
    return (FieldBits)_mm_slli_si128((__m128i)bits, 2);
}

/* The cells next to one of the set. Some may be outside the field. */
HOT FieldBits bits_around(FieldBits bits)
{
    return (bits << 1 | bits >> 1) | (bits_leftwards(bits) | bits_rightwards(bits));
}

HOT FieldBits bits_count_by_byte(FieldBits bits)
{
    bits -= bits >> 1 & 0x5555;
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
    return (bits + (bits >> 4)) & 0x0F0F;
}

HOT Lanes bits_count_by_column(FieldBits bits)
{
    return (Lanes)(bits_count_by_byte(bits) * 0x0101 >> 8);
}

HOT int bits_count(FieldBits bits)
{
    const __m128i halves = _mm_sad_epu8((__m128i)bits_count_by_byte(bits), _mm_setzero_si128());
    return _mm_cvtsi128_si32(_mm_add_epi32(halves, _mm_srli_si128(halves, 8)));
}

/* One cell of a set that is not empty. */
HOT FieldBits bits_first(FieldBits bits)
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
