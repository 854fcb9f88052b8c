#include "lines_judge.h"

#include <emmintrin.h>
#include <stdlib.h>

enum { LANES = 8, VECTORS = NEURONS / LANES };

int network_value(const Network *network, const LinesPosition *position, const Outlook *outlook)
{
    Features features;
    features_find(&features, position, outlook);
    __m128i neurons[VECTORS] = {0};
    for (int i = 0; i < features.count; i++) {
        const __m128i *const weights = (const __m128i *)network->inputs[features.items[i]];
#pragma GCC unroll 8
        for (int v = 0; v < VECTORS; v++)
            neurons[v] = _mm_add_epi16(neurons[v], weights[v]);
    }
    const __m128i *const outputs = (const __m128i *)network->outputs;
    const __m128i zero = _mm_setzero_si128();
    __m128i sums = zero;
#pragma GCC unroll 8
    for (int v = 0; v < VECTORS; v++)
        sums = _mm_add_epi32(sums, _mm_madd_epi16(_mm_max_epi16(neurons[v], zero), outputs[v]));
    sums = _mm_add_epi32(sums, _mm_srli_si128(sums, 8));
    sums = _mm_add_epi32(sums, _mm_srli_si128(sums, 4));
    return _mm_cvtsi128_si32(sums) / (WEIGHT_ONE * WEIGHT_ONE / LINE_VALUE);
}

int tidiness_value(const Tidiness *tidiness, const LinesPosition *position)
{
    const Rows *const columns = position->stack.columns;
    const int lift = position->lift + position->incoming;
    int cost = 0;
    for (int x = 0; x < BOARD_WIDTH; x++) {
        const int height = rows_height(columns[x]);
        const int excess = max_int(height + lift - BOARD_VISIBLE_HEIGHT / 2, 0);
        cost += tidiness->cell * (height + lift) + tidiness->danger * excess * excess;
        if (x > 0)
            cost += tidiness->step * abs(height - rows_height(columns[x - 1]));
        Rows roofed = ~columns[x] & columns[x] << 1;
        if (roofed)
            cost += tidiness->cover * (height - rows_height(roofed));
        for (; roofed; roofed &= roofed - 1)
            cost += tidiness->hole;
    }
    return -cost;
}
