#include "chain_eval.h"

#include <limits.h>

enum { SAFE_HEIGHT = 7 };

/* Four partial sums, added up once at the end. */
typedef int32_t PartialSums __attribute__((vector_size(16)));

HOT PartialSums weigh(Lanes amounts, int16_t weight)
{
    return (PartialSums)_mm_madd_epi16((__m128i)amounts, _mm_set1_epi16(weight));
}

HOT PartialSums weigh_cells(FieldBits cells, int16_t weight)
{
    return weigh(bits_count_by_column(cells), weight);
}

HOT int total(PartialSums sum)
{
    return sum[0] + sum[1] + sum[2] + sum[3];
}

ChainWeights params_at(const ChainEvalParams *params, int blocks)
{
    const int filled = min_int(blocks, FIELD_CELLS);
    ChainWeights weights;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        weights.of[i] =
            (int16_t)((params->empty.of[i] * (FIELD_CELLS - filled) + params->full.of[i] * filled) /
                      FIELD_CELLS);
    return weights;
}

/* The difference in height between each column and the next. */
HOT Lanes slopes_of(Lanes heights)
{
    const Lanes rise = (Lanes)bits_leftwards((FieldBits)heights) - heights;
    return lanes_max(rise, -rise) & (Lanes){-1, -1, -1, -1, -1};
}

HOT PartialSums weigh_outline(const int16_t *weight, Lanes heights)
{
    const Lanes none = {0}, inside = {-1, -1, -1, -1, -1, -1};
    const Lanes walls = {FIELD_HEIGHT, 0, 0, 0, 0, FIELD_HEIGHT};
    const Lanes left = (Lanes)bits_rightwards((FieldBits)heights);
    const Lanes right = (Lanes)bits_leftwards((FieldBits)heights);
    /* An edge column has only one neighbour. The missing one reads as 0, so left + right gives the
     * height of the real one. */
    const Lanes wells =
        lanes_max(lanes_min(left, right) + lanes_min(walls, left + right) - heights, none);
    const Lanes peaks = lanes_max(heights - lanes_max(lanes_max(left, right), walls), none);
    const Lanes slopes = slopes_of(heights);
    /* Each pattern sums to zero, so it measures the shape of the stack and not its overall
     * height. */
    return weigh(heights * (Lanes){1, 0, -1, -1, 0, 1}, weight[WEIGHT_OUTER_HEIGHT]) +
           weigh(heights * (Lanes){0, 1, -1, -1, 1, 0}, weight[WEIGHT_INNER_HEIGHT]) +
           weigh(heights * (Lanes){1, 1, 0, 0, -1, -1}, weight[WEIGHT_LEFT_HEIGHT]) +
           weigh(heights * (Lanes){0, 0, 1, -1}, weight[WEIGHT_FATAL_HEIGHT]) +
           weigh(slopes, weight[WEIGHT_SLOPE]) +
           (weigh(slopes * slopes, weight[WEIGHT_SLOPE_SQUARED]) >> 2) +
           weigh(wells & inside, weight[WEIGHT_WELL]) + weigh(peaks, weight[WEIGHT_PEAK]);
}

/* Counts the pairs of same-coloured blocks that are in neighbouring columns and `rows` rows
 * apart. */
HOT Lanes count_diagonal(const FieldPlanes *board, int rows)
{
    const FieldPlanes beside = planes_leftwards(board);
    const FieldPlanes above = planes_lowered(board, rows),
                      above_beside = planes_lowered(&beside, rows);
    return bits_count_by_column(planes_matches(board, &above_beside)) +
           bits_count_by_column(planes_matches(&above, &beside));
}

int eval_danger(const ChainEvaluator *evaluator, const FieldPlanes *board)
{
    if (evaluator->caution == 0)
        return 0;
    const Lanes heights = bits_count_by_column(planes_occupied(board));
    const Lanes excess = lanes_max(heights - SAFE_HEIGHT, (Lanes){0});
    const Lanes risks = (Lanes){0, 1, 1, 1, 1, 0} + ((Lanes)evaluator->fatal_columns & 3);
    return total(weigh(excess * excess * risks, (int16_t)evaluator->caution));
}

int eval_shape(const ChainEvaluator *evaluator, const FieldPlanes *board, Joins joins)
{
    const int16_t *const weight = evaluator->weights.of;
    const FieldBits occupied = planes_occupied(board), empty = ~occupied & evaluator->rules.joining;
    const FieldBits lone_buried =
        board->coloured & ~joins_at_least_one(joins) & ~bits_around(empty);
    const FieldPlanes two_above = planes_lowered(board, 2);
    PartialSums sum =
        weigh_outline(weight, bits_count_by_column(occupied)) +
        weigh_cells(joins.up, weight[WEIGHT_JOIN_UP]) +
        weigh_cells(joins.right, weight[WEIGHT_JOIN_RIGHT]) +
        weigh_cells(joins_at_least_two(joins), weight[WEIGHT_TRIPLE]) +
        weigh(count_diagonal(board, 1), weight[WEIGHT_DIAGONAL]) +
        weigh(count_diagonal(board, 2), weight[WEIGHT_KNIGHT]) +
        weigh_cells(planes_matches(board, &two_above) & ~joins.up, weight[WEIGHT_ONE_BETWEEN]) +
        weigh_cells(lone_buried, weight[WEIGHT_LONE_BURIED]);
    if (bits_any(occupied >> FATAL_Y))
        sum += weigh_cells(empty & ~span_cells(planes_reach(board)), weight[WEIGHT_OUT_OF_REACH]);
    if (bits_any(planes_garbage(board)))
        sum += weigh_cells(planes_garbage(board), weight[WEIGHT_GARBAGE]) +
               weigh_cells(planes_garbage(board) & board->code[1], weight[WEIGHT_KATA]);
    return total(sum) - eval_danger(evaluator, board);
}

/* What it is worth to start a chain in each column. */
HOT Lanes weigh_columns(const int16_t *weight, Lanes heights)
{
    const Lanes left = (Lanes)bits_rightwards((FieldBits)heights);
    const Lanes right = (Lanes)bits_leftwards((FieldBits)heights);
    const Lanes room = ((left <= heights) & (Lanes){0, 1, 1, 1, 1, 1}) +
                       ((right <= heights) & (Lanes){1, 1, 1, 1, 1, 0});
    return heights * weight[WEIGHT_KEY_HEIGHT] + room * weight[WEIGHT_KEY_ROOM] +
           (Lanes){1, 0, 0, 0, 0, 1} * weight[WEIGHT_KEY_OUTER];
}

static int weigh_end(const ChainEvaluator *evaluator, const FieldPlanes *board,
                     const Trigger *trigger)
{
    const int16_t *const weight = evaluator->weights.of;
    const FieldPlanes *const after = &trigger->outcome->after;
    const Joins joins = planes_joins(after, &evaluator->rules);
    const Lanes popped =
        bits_count_by_column(board->coloured) - bits_count_by_column(after->coloured);
    const FieldBits same = planes_matches(board, after);
    const PartialSums sum =
        weigh(popped, weight[WEIGHT_SPARE]) +
        weigh_cells(trigger->outcome->last_step, weight[WEIGHT_SPARE_LAST]) +
        weigh_cells(joins.up, weight[WEIGHT_AFTER_JOIN_UP]) +
        weigh_cells(joins.right, weight[WEIGHT_AFTER_JOIN_RIGHT]) +
        weigh_cells(joins_at_least_two(joins), weight[WEIGHT_AFTER_TRIPLE]) +
        weigh(count_diagonal(after, 1), weight[WEIGHT_AFTER_DIAGONAL]) +
        weigh(slopes_of(bits_count_by_column(planes_occupied(after))), weight[WEIGHT_AFTER_SLOPE]) +
        weigh_cells(same & ~(same + 1) & (FieldBits)(popped != 0), weight[WEIGHT_AFTER_UNDER]);
    const int minimum = evaluator->rules.minimum;
    return total(sum) +
           (trigger->key_blocks - minimum * trigger->outcome->steps) * weight[WEIGHT_SPARE] -
           minimum * weight[WEIGHT_SPARE_LAST];
}

/* Returns the groups that hold up another block or touch garbage. Popping any other group moves
 * nothing, so it cannot start a chain. */
HOT FieldBits bearing_blocks(const FieldPlanes *board, Joins joins)
{
    FieldBits bearing =
        (planes_occupied(board) >> 1 & ~joins.up) | bits_around(planes_garbage(board));
    bearing |= joins_follow(joins, bearing);
    return bearing | joins_follow(joins, bearing);
}

int eval_best_chain(const ChainEvaluator *evaluator, const FieldPlanes *board, Joins joins)
{
    const int16_t *const weight = evaluator->weights.of;
    Triggers triggers;
    planes_triggers(board, &evaluator->rules, joins, bearing_blocks(board, joins),
                    evaluator->colours, &triggers);
    if (triggers.count == 0)
        return 0;
    const Lanes by_column = weigh_columns(weight, bits_count_by_column(planes_occupied(board)));
    const int by_keys[] = {0, 0, weight[WEIGHT_SECOND_KEY],
                           weight[WEIGHT_SECOND_KEY] + weight[WEIGHT_THIRD_KEY]};
    /* Each trigger's index is packed into the low bits of its value, so that max_int finds the best
     * one without a branch. */
    enum { INDICES = 64 };
    int ranked = INT_MIN;
    uint64_t lengths = 0, repeated_lengths = 0;
    for (int i = 0; i < triggers.count; i++) {
        const Trigger *const trigger = &triggers.items[i];
        const int steps = trigger->outcome->steps;
        const int value =
            steps * weight[WEIGHT_STEP] + by_keys[trigger->key_blocks] + by_column[trigger->x];
        ranked = max_int(ranked, value * INDICES + i);
        repeated_lengths |= lengths & UINT64_C(1) << steps;
        lengths |= UINT64_C(1) << steps;
    }
    const int index = ranked & (INDICES - 1);
    const Trigger *const best = &triggers.items[index];
    const int steps = best->outcome->steps;
    const int runner_up = 63 - __builtin_clzll((lengths & ((UINT64_C(1) << steps) - 1)) | 1);
    return (ranked - index) / INDICES + weigh_end(evaluator, board, best) +
           (int)(repeated_lengths >> steps & 1) * weight[WEIGHT_OTHER_WAYS] +
           runner_up * weight[WEIGHT_RUNNER_UP];
}
