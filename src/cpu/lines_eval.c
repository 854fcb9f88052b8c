#include "lines_eval.h"

#include <emmintrin.h>
#include <stdlib.h>

enum { LANES = 8, VECTORS = NEURONS / LANES };

int network_value(const NeuralNetwork *network, const LinesPosition *position,
                  const FeatureContext *context)
{
    ActiveFeatures features;
    features_find(&features, position, context);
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

int heuristic_value(const StackPenalties *penalties, const LinesPosition *position)
{
    const RowMask *const columns = position->stack.columns;
    const int lift = position->lift + position->incoming;
    int cost = 0;
    for (int x = 0; x < BOARD_WIDTH; x++) {
        const int height = rows_height(columns[x]);
        const int excess = max_int(height + lift - BOARD_VISIBLE_HEIGHT / 2, 0);
        cost += penalties->cell * (height + lift) + penalties->danger * excess * excess;
        if (x > 0)
            cost += penalties->step * abs(height - rows_height(columns[x - 1]));
        RowMask roofed = ~columns[x] & columns[x] << 1;
        if (roofed)
            cost += penalties->cover * (height - rows_height(roofed));
        for (; roofed; roofed &= roofed - 1)
            cost += penalties->hole;
    }
    return -cost;
}
