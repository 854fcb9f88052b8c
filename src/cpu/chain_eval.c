#include "chain_eval.h"

#include <limits.h>

enum { SAFE_HEIGHT = 7 };

/* Four partial sums, added up once at the end. */
typedef int32_t Sum __attribute__((vector_size(16)));

HOT Sum weigh(Lanes amounts, int16_t weight)
{
    return (Sum)_mm_madd_epi16((__m128i)amounts, _mm_set1_epi16(weight));
}

HOT Sum weigh_cells(Bits cells, int16_t weight)
{
    return weigh(bits_count_by_column(cells), weight);
}

HOT int total(Sum sum)
{
    return sum[0] + sum[1] + sum[2] + sum[3];
}

Weights params_at(const ChainEvalParams *params, int blocks)
{
    const int filled = min_int(blocks, FIELD_CELLS);
    Weights weights;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        weights.of[i] =
            (int16_t)((params->empty.of[i] * (FIELD_CELLS - filled) + params->full.of[i] * filled) /
                      FIELD_CELLS);
    return weights;
}

/* The difference in height between each column and the next. */
HOT Lanes slopes_of(Lanes heights)
{
    const Lanes rise = (Lanes)bits_leftwards((Bits)heights) - heights;
    return lanes_max(rise, -rise) & (Lanes){-1, -1, -1, -1, -1};
}

HOT Sum weigh_outline(const int16_t *weight, Lanes heights)
{
    const Lanes none = {0}, inside = {-1, -1, -1, -1, -1, -1};
    const Lanes walls = {FIELD_HEIGHT, 0, 0, 0, 0, FIELD_HEIGHT};
    const Lanes left = (Lanes)bits_rightwards((Bits)heights);
    const Lanes right = (Lanes)bits_leftwards((Bits)heights);
    /* Beside a wall one neighbour is missing, and counts as 0, so the sum is the other. */
    const Lanes wells =
        lanes_max(lanes_min(left, right) + lanes_min(walls, left + right) - heights, none);
    const Lanes peaks = lanes_max(heights - lanes_max(lanes_max(left, right), walls), none);
    const Lanes slopes = slopes_of(heights);
    /* Each pattern adds up to nothing, so that it speaks of shape and not of size. */
    return weigh(heights * (Lanes){1, 0, -1, -1, 0, 1}, weight[WEIGHT_OUTER_HEIGHT]) +
           weigh(heights * (Lanes){0, 1, -1, -1, 1, 0}, weight[WEIGHT_INNER_HEIGHT]) +
           weigh(heights * (Lanes){1, 1, 0, 0, -1, -1}, weight[WEIGHT_LEFT_HEIGHT]) +
           weigh(heights * (Lanes){0, 0, 1, -1}, weight[WEIGHT_FATAL_HEIGHT]) +
           weigh(slopes, weight[WEIGHT_SLOPE]) +
           (weigh(slopes * slopes, weight[WEIGHT_SLOPE_SQUARED]) >> 2) +
           weigh(wells & inside, weight[WEIGHT_WELL]) + weigh(peaks, weight[WEIGHT_PEAK]);
}

/* Counts each two blocks of one colour that are in neighbouring columns and so many rows apart. */
HOT Lanes count_askew(const Planes *board, int rows)
{
    const Planes beside = planes_leftwards(board);
    const Planes above = planes_lowered(board, rows), above_beside = planes_lowered(&beside, rows);
    return bits_count_by_column(planes_matches(board, &above_beside)) +
           bits_count_by_column(planes_matches(&above, &beside));
}

int judge_danger(const Judge *judge, const Planes *board)
{
    if (judge->caution == 0)
        return 0;
    const Lanes heights = bits_count_by_column(planes_occupied(board));
    const Lanes excess = lanes_max(heights - SAFE_HEIGHT, (Lanes){0});
    return total(weigh(excess * excess * (Lanes){0, 1, 4, 1, 1, 0}, (int16_t)judge->caution));
}

int judge_form(const Judge *judge, const Planes *board, Links links)
{
    const int16_t *const weight = judge->weights.of;
    const Bits occupied = planes_occupied(board), empty = ~occupied & judge->rules.joining;
    const Bits lone_buried = board->coloured & ~links_at_least_one(links) & ~bits_around(empty);
    const Planes two_above = planes_lowered(board, 2);
    Sum sum =
        weigh_outline(weight, bits_count_by_column(occupied)) +
        weigh_cells(links.up, weight[WEIGHT_LINK_UP]) +
        weigh_cells(links.right, weight[WEIGHT_LINK_RIGHT]) +
        weigh_cells(links_at_least_two(links), weight[WEIGHT_TRIPLE]) +
        weigh(count_askew(board, 1), weight[WEIGHT_DIAGONAL]) +
        weigh(count_askew(board, 2), weight[WEIGHT_KNIGHT]) +
        weigh_cells(planes_matches(board, &two_above) & ~links.up, weight[WEIGHT_ONE_BETWEEN]) +
        weigh_cells(lone_buried, weight[WEIGHT_LONE_BURIED]);
    if (bits_any(occupied >> FATAL_Y))
        sum += weigh_cells(empty & ~span_cells(planes_reach(board)), weight[WEIGHT_OUT_OF_REACH]);
    if (bits_any(planes_garbage(board)))
        sum += weigh_cells(planes_garbage(board), weight[WEIGHT_GARBAGE]) +
               weigh_cells(planes_garbage(board) & board->code[1], weight[WEIGHT_KATA]);
    return total(sum) - judge_danger(judge, board);
}

/* What it is worth to start a chain in each column. */
HOT Lanes weigh_columns(const int16_t *weight, Lanes heights)
{
    const Lanes left = (Lanes)bits_rightwards((Bits)heights);
    const Lanes right = (Lanes)bits_leftwards((Bits)heights);
    const Lanes room = ((left <= heights) & (Lanes){0, 1, 1, 1, 1, 1}) +
                       ((right <= heights) & (Lanes){1, 1, 1, 1, 1, 0});
    return heights * weight[WEIGHT_KEY_HEIGHT] + room * weight[WEIGHT_KEY_ROOM] +
           (Lanes){1, 0, 0, 0, 0, 1} * weight[WEIGHT_KEY_OUTER];
}

static int weigh_end(const Judge *judge, const Planes *board, const Trigger *trigger)
{
    const int16_t *const weight = judge->weights.of;
    const Planes *const after = &trigger->outcome->after;
    const Links links = planes_links(after, &judge->rules);
    const Lanes popped =
        bits_count_by_column(board->coloured) - bits_count_by_column(after->coloured);
    const Bits same = planes_matches(board, after);
    const Sum sum =
        weigh(popped, weight[WEIGHT_SPARE]) +
        weigh_cells(trigger->outcome->last_step, weight[WEIGHT_SPARE_LAST]) +
        weigh_cells(links.up, weight[WEIGHT_AFTER_LINK_UP]) +
        weigh_cells(links.right, weight[WEIGHT_AFTER_LINK_RIGHT]) +
        weigh_cells(links_at_least_two(links), weight[WEIGHT_AFTER_TRIPLE]) +
        weigh(count_askew(after, 1), weight[WEIGHT_AFTER_DIAGONAL]) +
        weigh(slopes_of(bits_count_by_column(planes_occupied(after))), weight[WEIGHT_AFTER_SLOPE]) +
        weigh_cells(same & ~(same + 1) & (Bits)(popped != 0), weight[WEIGHT_AFTER_UNDER]);
    const int minimum = judge->rules.minimum;
    return total(sum) + (trigger->keys - minimum * trigger->outcome->steps) * weight[WEIGHT_SPARE] -
           minimum * weight[WEIGHT_SPARE_LAST];
}

/* The groups whose popping would move something. Only they can start a chain. */
HOT Bits bearing_blocks(const Planes *board, Links links)
{
    Bits bearing = (planes_occupied(board) >> 1 & ~links.up) | bits_around(planes_garbage(board));
    bearing |= links_follow(links, bearing);
    return bearing | links_follow(links, bearing);
}

int judge_prospect(const Judge *judge, const Planes *board, Links links)
{
    const int16_t *const weight = judge->weights.of;
    Triggers triggers;
    planes_triggers(board, &judge->rules, links, bearing_blocks(board, links), judge->colours,
                    &triggers);
    if (triggers.count == 0)
        return 0;
    const Lanes by_column = weigh_columns(weight, bits_count_by_column(planes_occupied(board)));
    const int by_keys[] = {0, 0, weight[WEIGHT_SECOND_KEY],
                           weight[WEIGHT_SECOND_KEY] + weight[WEIGHT_THIRD_KEY]};
    /* The index rides in the low bits, so that finding the best needs no branch. */
    enum { INDICES = 64 };
    int ranked = INT_MIN;
    uint64_t lengths = 0, repeated_lengths = 0;
    for (int i = 0; i < triggers.count; i++) {
        const Trigger *const trigger = &triggers.items[i];
        const int steps = trigger->outcome->steps;
        const int value =
            steps * weight[WEIGHT_STEP] + by_keys[trigger->keys] + by_column[trigger->x];
        ranked = max_int(ranked, value * INDICES + i);
        repeated_lengths |= lengths & UINT64_C(1) << steps;
        lengths |= UINT64_C(1) << steps;
    }
    const int index = ranked & (INDICES - 1);
    const Trigger *const best = &triggers.items[index];
    const int steps = best->outcome->steps;
    const int runner_up = 63 - __builtin_clzll((lengths & ((UINT64_C(1) << steps) - 1)) | 1);
    return (ranked - index) / INDICES + weigh_end(judge, board, best) +
           (int)(repeated_lengths >> steps & 1) * weight[WEIGHT_OTHER_WAYS] +
           runner_up * weight[WEIGHT_RUNNER_UP];
}
