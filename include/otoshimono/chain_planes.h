/* cpu: the fast path of the chain rules: a settled field as bit planes, and popping on it. All
 * colours are worked on at once, so eight cost no more than two. */
#pragma once

#include "otoshimono/chain_bits.h"
#include "otoshimono/chain_pair.h"

enum { CODE_PLANES = 3, USUAL_MINIMUM = 4 };

/* Each cell has a code of three bits, one in each plane. Where `coloured` is set, the code is the
 * colour's number from 0, so a blue block, number 2, is set in code[1] alone. Elsewhere the code is
 * 0 for an empty cell, 1 for JAMA and 3 for KATA. */
typedef struct {
    FieldBits code[CODE_PLANES];
    FieldBits coloured;
} FieldPlanes;

/* PopRules in the form that the planes need. `joining` has the cells in which blocks can join, and
 * `minimum` is the size of the smallest group that pops. */
typedef struct {
    FieldBits joining;
    int minimum;
    /* The parts of a step's multiplier. Later steps and larger groups use the last entry. */
    int16_t step_powers[MOST_CHAIN_STEPS];
    int16_t group_powers[16], colour_powers[1 + MOST_COLOURS];
} PlaneRules;

/* The blocks that are joined to the one above them, and to the one on their right. */
typedef struct {
    FieldBits up, right;
} Joins;

typedef struct {
    int steps;
    int points; /* tournament points, which every chain game attacks with */
} ChainResult;

PlaneRules planes_rules(const PopRules *rules);
FieldPlanes planes_of(const Field *field);
Field planes_field(const FieldPlanes *board);

/* Pops and falls until the board is still. */
ChainResult planes_run_chain(FieldPlanes *board, const PlaneRules *rules);

/* The same for a chain that has already popped `steps_done` steps. */
ChainResult planes_finish_chain(FieldPlanes *board, const PlaneRules *rules, int steps_done);

/* Drops whole rows of JAMA, and then the remainder in neighbouring columns from `first_x` on. */
void planes_add_garbage(FieldPlanes *board, int blocks, int first_x);

/* The board after a triple, a square or a big has landed on it, whatever row the pair is in. */
FieldPlanes planes_with_large_pair(FieldPlanes board, Pair pair);

/* The blocks in groups of at least `minimum`, for any minimum. */
FieldBits joins_large_groups(Joins joins, int minimum);

HOT FieldBits planes_occupied(const FieldPlanes *board)
{
    return board->coloured | board->code[0];
}

HOT int planes_count_blocks(const FieldPlanes *board)
{
    return bits_count(planes_occupied(board));
}

/* Under rules with one fatal column. */
HOT bool planes_are_fatal(const FieldPlanes *board)
{
    return planes_occupied(board)[FATAL_X] >> FATAL_Y;
}

HOT FieldBits planes_garbage(const FieldPlanes *board)
{
    return board->code[0] & ~board->coloured;
}

/* The lowest empty cell of each column that has one. */
HOT FieldBits planes_tops(const FieldPlanes *board)
{
    return (planes_occupied(board) + 1) & bits_rows(FIELD_HEIGHT);
}

/* Returns every cell if that bit of the colour's code is 1, and no cell if it is 0. */
HOT FieldBits colour_plane(Cell colour, int plane)
{
    return (FieldBits){0} - (uint16_t)((colour - CELL_RED) >> plane & 1);
}

HOT FieldBits planes_colour(const FieldPlanes *board, Cell colour)
{
    return board->coloured & ~((board->code[0] ^ colour_plane(colour, 0)) |
                               (board->code[1] ^ colour_plane(colour, 1)) |
                               (board->code[2] ^ colour_plane(colour, 2)));
}

/* Puts blocks of this colour in the cells, which must be empty. */
HOT void planes_fill(FieldPlanes *board, FieldBits cells, Cell colour)
{
    board->code[0] |= cells & colour_plane(colour, 0);
    board->code[1] |= cells & colour_plane(colour, 1);
    board->code[2] |= cells & colour_plane(colour, 2);
    board->coloured |= cells;
}

/* A block for a full column is lost. */
HOT void planes_drop(FieldPlanes *board, int x, Cell colour)
{
    planes_fill(board, planes_tops(board) & bits_column(x), colour);
}

HOT void planes_drop_jama(FieldPlanes *board, int x)
{
    board->code[0] |= planes_tops(board) & bits_column(x);
}

HOT void planes_drop_pair(FieldPlanes *board, PairColours colours, int x, Facing facing)
{
    if (colours.shape != SHAPE_TWO) {
        *board = planes_with_large_pair(*board, (Pair){colours, x, 0, facing});
        return;
    }
    const bool child_first = facing == CHILD_DOWN;
    planes_drop(board, x, child_first ? colours.child : colours.axis);
    planes_drop(board, x + (facing == CHILD_RIGHT) - (facing == CHILD_LEFT),
                child_first ? colours.axis : colours.child);
}

/* Returns the board shifted down by `rows`. */
HOT FieldPlanes planes_lowered(const FieldPlanes *board, int rows)
{
    return (FieldPlanes){{board->code[0] >> rows, board->code[1] >> rows, board->code[2] >> rows},
                         board->coloured >> rows};
}

HOT FieldPlanes planes_leftwards(const FieldPlanes *board)
{
    return (FieldPlanes){{bits_leftwards(board->code[0]), bits_leftwards(board->code[1]),
                          bits_leftwards(board->code[2])},
                         bits_leftwards(board->coloured)};
}

/* The cells that have the same colour on both boards. */
HOT FieldBits planes_matches(const FieldPlanes *a, const FieldPlanes *b)
{
    return a->coloured & b->coloured &
           ~((a->code[0] ^ b->code[0]) | (a->code[1] ^ b->code[1]) | (a->code[2] ^ b->code[2]));
}

HOT Joins planes_joins(const FieldPlanes *board, const PlaneRules *rules)
{
    FieldPlanes here = *board;
    here.coloured &= rules->joining;
    const FieldPlanes above = planes_lowered(&here, 1), beside = planes_leftwards(&here);
    return (Joins){planes_matches(&here, &above), planes_matches(&here, &beside)};
}

/* The blocks that are joined to one of the set. */
HOT FieldBits joins_follow(Joins joins, FieldBits from)
{
    return ((from & joins.up) << 1 | (from >> 1 & joins.up)) |
           (bits_rightwards(from & joins.right) | (bits_leftwards(from) & joins.right));
}

HOT FieldBits joins_first_group(Joins joins, FieldBits blocks)
{
    FieldBits group = bits_first(blocks);
    for (FieldBits added = group; bits_any(added); group |= added)
        added = joins_follow(joins, group) & ~group;
    return group;
}

HOT FieldBits joins_at_least_one(Joins joins)
{
    return joins.up | joins.up << 1 | joins.right | bits_rightwards(joins.right);
}

HOT FieldBits joins_at_least_two(Joins joins)
{
    const FieldBits down = joins.up << 1, left = bits_rightwards(joins.right);
    return (joins.up & down) | (joins.right & left) | ((joins.up | down) & (joins.right | left));
}

/* Returns the blocks that pop. A group has at least four blocks exactly when one block is joined to
 * three others (as in a T), or two joined blocks are each joined to two (as in the middle of an I).
 * Every other block of the group is next to such a block. */
HOT FieldBits joins_popping(Joins joins, int minimum)
{
    if (minimum != USUAL_MINIMUM)
        return joins_large_groups(joins, minimum);
    const FieldBits down = joins.up << 1, left = bits_rightwards(joins.right);
    const FieldBits three =
        (joins.up & down & (joins.right | left)) | (joins.right & left & (joins.up | down));
    const FieldBits core = three | joins_follow(joins, joins_at_least_two(joins));
    const FieldBits inner = core & joins_at_least_two(joins);
    return inner | joins_follow(joins, inner);
}

/* Closes the lowest gap of each column, and returns the gaps that are left. It averages the column
 * with its own part below the gap. That part is unchanged, and the part above is halved, which
 * shifts it down a row. For example, binary 1101 and 0001 average to 0111. */
HOT FieldBits planes_close_lowest_gaps(FieldPlanes *board, FieldBits gaps)
{
    const FieldBits below = gaps - 1;
    FieldBits *const code = board->code;
    code[0] = (FieldBits)_mm_avg_epu16((__m128i)code[0], (__m128i)(code[0] & below));
    code[1] = (FieldBits)_mm_avg_epu16((__m128i)code[1], (__m128i)(code[1] & below));
    code[2] = (FieldBits)_mm_avg_epu16((__m128i)code[2], (__m128i)(code[2] & below));
    board->coloured =
        (FieldBits)_mm_avg_epu16((__m128i)board->coloured, (__m128i)(board->coloured & below));
    return (gaps & below) >> 1;
}

/* Cracks each KATA that exactly one popping block touches, and returns the garbage that
 * vanishes. */
HOT FieldBits planes_strike_garbage(FieldPlanes *board, FieldBits popping, FieldBits garbage)
{
    const FieldBits up = popping << 1, down = popping >> 1;
    const FieldBits left = bits_leftwards(popping), right = bits_rightwards(popping);
    const FieldBits struck = (up | down | left | right) & garbage;
    const FieldBits twice = (up & down) | (left & right) | ((up | down) & (left | right));
    const FieldBits cracked = struck & board->code[1] & ~twice;
    board->code[1] ^= cracked;
    return struck ^ cracked;
}

/* Takes the blocks away, with the garbage that they clear, and lets the rest fall. */
HOT void planes_pop(FieldPlanes *board, const PlaneRules *rules, FieldBits popping)
{
    const FieldBits garbage = planes_garbage(board) & rules->joining;
    FieldBits gaps = popping;
    if (bits_any(garbage))
        gaps |= planes_strike_garbage(board, popping, garbage);
    board->code[0] &= ~gaps;
    board->code[1] &= ~gaps;
    board->code[2] &= ~gaps;
    board->coloured &= ~gaps;
    /* Three rounds nearly always close every gap, and a needless round costs less than a
     * mispredicted branch. */
    gaps = planes_close_lowest_gaps(board, planes_close_lowest_gaps(board, gaps));
    do
        gaps = planes_close_lowest_gaps(board, gaps);
    while (bits_any(gaps));
}
