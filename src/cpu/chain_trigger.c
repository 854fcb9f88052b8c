#include "chain_trigger.h"

#include "otoshimono/chain_search.h"

/* What the search for keys needs to know, whatever the colour. */
typedef struct {
    Bits tops, open, wanted;
    Bits paired, tripled; /* blocks in groups of at least two, and of three */
    int minimum;
} Skyline;

/* The keys and all that they join. No group has the minimum yet, which bounds how far that is. */
HOT Bits joined_to(Bits keys, Bits own, int minimum)
{
    Bits group = keys;
#pragma GCC unroll 3
    for (int distance = 1; distance < minimum; distance++)
        group |= bits_around(group) & own;
    return group;
}

/* For each column, the fewest blocks that make some of `own` pop. */
static Bits keys_by_counting(const Skyline *surface, Bits own)
{
    Bits all = {0};
    for (int x = 0; x < FIELD_WIDTH; x++) {
        Bits keys = surface->tops & bits_column(x);
        for (int count = 1; count <= POTENTIAL_MOST_BLOCKS; count++, keys |= keys << 1) {
            if (bits_any(keys & ~surface->open))
                break;
            const bool touches = bits_any(bits_around(keys) & own);
            if ((touches ? bits_count(joined_to(keys, own, surface->minimum)) : count) >=
                surface->minimum) {
                all |= keys;
                break;
            }
        }
    }
    return all;
}

/* The same for groups of four, in all columns at once. One key must touch three blocks' worth of
 * groups, two keys two, and three keys one. */
HOT Bits keys_for_four(const Skyline *surface, Bits own)
{
    const Bits below = own << 1, left = bits_rightwards(own), right = bits_leftwards(own);
    const Bits one = below | left | right, two = (below & (left | right)) | (left & right);
    const Bits by_pair = bits_around(own & surface->paired);
    const Bits by_triple = bits_around(own & surface->tripled);

    const Bits first = surface->tops, second = first | first << 1, third = second | first << 2;
    const Bits by_one = first & (by_triple | (by_pair & two) | (below & left & right));
    const Bits by_two = (second & (by_pair | two)) | (first & one & one >> 1);
    Bits keys = (first & (Bits)(by_one != 0)) | (second & (Bits)((by_one == 0) & (by_two != 0)));
    keys |= third & (Bits)((keys == 0) & ((third & one) != 0));
    return keys & (Bits)((keys & ~surface->open) == 0);
}

/* Returns how many outcomes it has begun. Each holds the board, and its first step. */
HOT int find_triggers(const Planes *board, PlaneRules rules, const Skyline *surface, int colours,
                      Triggers *triggers)
{
    /* Where there is garbage, it matters where the keys are as well as what they pop. */
    const Bits telling = bits_any(planes_garbage(board)) ? rules.joining : board->coloured;
    Bits previous = {0};
    int count = 0, outcomes = 0;
    for (int number = 0; number < colours; number++) {
        const Cell colour = (Cell)(CELL_RED + number);
        const Bits own = planes_colour(board, colour) & rules.joining;
        const Bits keys = rules.minimum == USUAL_MINIMUM ? keys_for_four(surface, own)
                                                         : keys_by_counting(surface, own);
        const Lanes key_counts = bits_count_by_column(keys);
        unsigned columns = bits_columns_used(keys & bits_around(own & surface->wanted));
        for (; columns; columns &= columns - 1) {
            const int x = __builtin_ctz(columns) / 2;
            /* The keys pop at once, so they need never be put on the board. */
            const Bits popping = joined_to(keys & bits_column(x), own, rules.minimum);
            triggers->outcomes[outcomes] = (ChainOutcome){*board, popping, 0};
            outcomes += bits_any((popping ^ previous) & telling);
            previous = popping;
            triggers->items[count++] =
                (Trigger){&triggers->outcomes[outcomes - 1], colour, x, key_counts[x]};
        }
    }
    triggers->count = count;
    return outcomes;
}

/* The chains take a step each in turn. The processor can then overlap them, and has no chain's
 * length to guess. */
HOT void follow_chains(ChainOutcome *outcomes, int count, PlaneRules rules)
{
    enum { RING = 64 };
    _Static_assert((int)RING > (int)MOST_TRIGGERS, "every chain may be waiting at once");
    uint8_t waiting[RING];
    for (uint8_t i = 0; i < (uint8_t)RING; i++)
        waiting[i] = i;
    for (unsigned head = 0, tail = (unsigned)count; head != tail; head++) {
        const uint8_t index = waiting[head % RING];
        ChainOutcome *const outcome = &outcomes[index];
        Planes board = outcome->after;
        planes_pop(&board, &rules, outcome->last_step);
        const Bits popping = links_popping(planes_links(&board, &rules), rules.minimum);
        const bool goes_on = bits_any(popping);
        outcome->after = board;
        outcome->last_step = popping | (outcome->last_step & (uint16_t)(goes_on - 1));
        outcome->steps++;
        waiting[tail % RING] = index;
        tail += goes_on;
    }
}

HOT void search_triggers(const Planes *board, PlaneRules rules, Links links, Bits wanted,
                         int colours, Triggers *triggers)
{
    const Bits middles = links_at_least_two(links);
    const Skyline surface = {.tops = planes_tops(board),
                             .open = span_cells(planes_reach(board)) & rules.joining,
                             .wanted = wanted,
                             .paired = links_at_least_one(links),
                             .tripled = middles | links_follow(links, middles),
                             .minimum = rules.minimum};
    const int count = find_triggers(board, rules, &surface, colours, triggers);
    follow_chains(triggers->outcomes, count, rules);
}

void planes_triggers(const Planes *board, const PlaneRules *rules, Links links, Bits wanted,
                     int colours, Triggers *triggers)
{
    /* Compiled twice, so that the usual rules have their minimum as a constant. */
    const PlaneRules usual = {rules->joining, USUAL_MINIMUM};
    if (rules->minimum == USUAL_MINIMUM)
        search_triggers(board, usual, links, wanted, colours, triggers);
    else
        search_triggers(board, *rules, links, wanted, colours, triggers);
}
