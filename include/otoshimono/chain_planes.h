/* cpu: the fast path of the chain rules: a settled field as bit planes, and popping on it. All
 * colours are worked on at once, so eight cost no more than two. */
#pragma once

#include "otoshimono/chain_bits.h"
#include "otoshimono/chain_pair.h"

enum { CODE_PLANES = 3, USUAL_MINIMUM = 4 };

/* Where `coloured` is set, the code is the colour's number from 0. Elsewhere it is 0 for an empty
 * cell, 1 for JAMA and 3 for KATA. */
typedef struct {
    Bits code[CODE_PLANES];
    Bits coloured;
} Planes;

/* PopRules in the form that the planes need. */
typedef struct {
    Bits joining;
    int minimum;
} PlaneRules;

/* The blocks that are joined to the one above them, and to the one on their right. */
typedef struct {
    Bits up, right;
} Links;

typedef struct {
    int steps;
    int points; /* by the tournament's table */
} Fired;

PlaneRules planes_rules(const PopRules *rules);
Planes planes_of(const Field *field);
Field planes_field(const Planes *board);

/* Pops and falls until the board is still. */
Fired planes_run_chain(Planes *board, const PlaneRules *rules);

/* The same for a chain of which so many steps are already over. */
Fired planes_finish_chain(Planes *board, const PlaneRules *rules, int steps_done);

/* Whole rows of JAMA, and the rest in neighbouring columns from `first_x` on. */
void planes_add_garbage(Planes *board, int blocks, int first_x);

/* The blocks in groups of at least `minimum`, for any minimum. */
Bits links_large_groups(Links links, int minimum);

HOT Bits planes_occupied(const Planes *board)
{
    return board->coloured | board->code[0];
}

HOT bool planes_are_fatal(const Planes *board)
{
    return planes_occupied(board)[FATAL_X] >> FATAL_Y;
}

HOT Bits planes_garbage(const Planes *board)
{
    return board->code[0] & ~board->coloured;
}

/* The lowest empty cell of each column that has one. */
HOT Bits planes_tops(const Planes *board)
{
    return (planes_occupied(board) + 1) & bits_rows(FIELD_HEIGHT);
}

/* Every cell, or none, as that bit of the colour's code is. */
HOT Bits colour_plane(Cell colour, int plane)
{
    return (Bits){0} - (uint16_t)((colour - CELL_RED) >> plane & 1);
}

HOT Bits planes_colour(const Planes *board, Cell colour)
{
    return board->coloured & ~((board->code[0] ^ colour_plane(colour, 0)) |
                               (board->code[1] ^ colour_plane(colour, 1)) |
                               (board->code[2] ^ colour_plane(colour, 2)));
}

/* The cells are empty. */
HOT void planes_fill(Planes *board, Bits cells, Cell colour)
{
    board->code[0] |= cells & colour_plane(colour, 0);
    board->code[1] |= cells & colour_plane(colour, 1);
    board->code[2] |= cells & colour_plane(colour, 2);
    board->coloured |= cells;
}

/* A block for a full column is lost. */
HOT void planes_drop(Planes *board, int x, Cell colour)
{
    planes_fill(board, planes_tops(board) & bits_column(x), colour);
}

HOT void planes_drop_jama(Planes *board, int x)
{
    board->code[0] |= planes_tops(board) & bits_column(x);
}

HOT void planes_drop_pair(Planes *board, PairColours colours, int x, ChildSide side)
{
    const bool child_first = side == CHILD_DOWN;
    planes_drop(board, x, child_first ? colours.child : colours.axis);
    planes_drop(board, x + (side == CHILD_RIGHT) - (side == CHILD_LEFT),
                child_first ? colours.axis : colours.child);
}

/* The board moved so that each cell holds what was so many rows above it. */
HOT Planes planes_lowered(const Planes *board, int rows)
{
    return (Planes){{board->code[0] >> rows, board->code[1] >> rows, board->code[2] >> rows},
                    board->coloured >> rows};
}

HOT Planes planes_leftwards(const Planes *board)
{
    return (Planes){{bits_leftwards(board->code[0]), bits_leftwards(board->code[1]),
                     bits_leftwards(board->code[2])},
                    bits_leftwards(board->coloured)};
}

/* The cells that have the same colour on both boards. */
HOT Bits planes_matches(const Planes *a, const Planes *b)
{
    return a->coloured & b->coloured &
           ~((a->code[0] ^ b->code[0]) | (a->code[1] ^ b->code[1]) | (a->code[2] ^ b->code[2]));
}

HOT Links planes_links(const Planes *board, const PlaneRules *rules)
{
    Planes here = *board;
    here.coloured &= rules->joining;
    const Planes above = planes_lowered(&here, 1), beside = planes_leftwards(&here);
    return (Links){planes_matches(&here, &above), planes_matches(&here, &beside)};
}

/* The blocks that are joined to one of the set. */
HOT Bits links_follow(Links links, Bits from)
{
    return ((from & links.up) << 1 | (from >> 1 & links.up)) |
           (bits_rightwards(from & links.right) | (bits_leftwards(from) & links.right));
}

HOT Bits links_first_group(Links links, Bits blocks)
{
    Bits group = bits_first(blocks);
    for (Bits added = group; bits_any(added); group |= added)
        added = links_follow(links, group) & ~group;
    return group;
}

HOT Bits links_at_least_one(Links links)
{
    return links.up | links.up << 1 | links.right | bits_rightwards(links.right);
}

HOT Bits links_at_least_two(Links links)
{
    const Bits down = links.up << 1, left = bits_rightwards(links.right);
    return (links.up & down) | (links.right & left) | ((links.up | down) & (links.right | left));
}

/* A group has four blocks just when one of them has three links, or two joined ones have two each.
 * The rest of the group is next to those. */
HOT Bits links_popping(Links links, int minimum)
{
    if (minimum != USUAL_MINIMUM)
        return links_large_groups(links, minimum);
    const Bits down = links.up << 1, left = bits_rightwards(links.right);
    const Bits three =
        (links.up & down & (links.right | left)) | (links.right & left & (links.up | down));
    const Bits core = three | links_follow(links, links_at_least_two(links));
    const Bits inner = core & links_at_least_two(links);
    return inner | links_follow(links, inner);
}

/* Averaging a column with its part below the lowest gap keeps that part and halves the rest, which
 * moves the rest down a row. Returns the gaps that are left. */
HOT Bits planes_close_lowest_gaps(Planes *board, Bits gaps)
{
    const Bits below = gaps - 1;
    Bits *const code = board->code;
    code[0] = (Bits)_mm_avg_epu16((__m128i)code[0], (__m128i)(code[0] & below));
    code[1] = (Bits)_mm_avg_epu16((__m128i)code[1], (__m128i)(code[1] & below));
    code[2] = (Bits)_mm_avg_epu16((__m128i)code[2], (__m128i)(code[2] & below));
    board->coloured =
        (Bits)_mm_avg_epu16((__m128i)board->coloured, (__m128i)(board->coloured & below));
    return (gaps & below) >> 1;
}

/* Cracks the KATA that one popping block touches, and returns the garbage that vanishes. */
HOT Bits planes_strike_garbage(Planes *board, Bits popping, Bits garbage)
{
    const Bits up = popping << 1, down = popping >> 1;
    const Bits left = bits_leftwards(popping), right = bits_rightwards(popping);
    const Bits struck = (up | down | left | right) & garbage;
    const Bits twice = (up & down) | (left & right) | ((up | down) & (left | right));
    const Bits cracked = struck & board->code[1] & ~twice;
    board->code[1] ^= cracked;
    return struck ^ cracked;
}

/* Takes the blocks away, with the garbage that they clear, and lets the rest fall. */
HOT void planes_pop(Planes *board, const PlaneRules *rules, Bits popping)
{
    const Bits garbage = planes_garbage(board) & rules->joining;
    Bits gaps = popping;
    if (bits_any(garbage))
        gaps |= planes_strike_garbage(board, popping, garbage);
    board->code[0] &= ~gaps;
    board->code[1] &= ~gaps;
    board->code[2] &= ~gaps;
    board->coloured &= ~gaps;
    /* Three rows nearly always do, and an idle round is cheaper than a mispredicted branch. */
    gaps = planes_close_lowest_gaps(board, planes_close_lowest_gaps(board, gaps));
    do
        gaps = planes_close_lowest_gaps(board, gaps);
    while (bits_any(gaps));
}
