#include "chain_trigger.h"

#include "otoshimono/chain_search.h"

/* The codes of so many colours leave the third plane empty. */
enum { TWO_PLANES_COLOURS = 4 };

/* The facts about a board that the search for key blocks needs for every colour. */
typedef struct {
    FieldBits tops, open, wanted;
    FieldBits paired, tripled; /* blocks in groups of at least two, and of three */
    int minimum;
} TriggerSurface;

/* Returns the key blocks and all the blocks that they join. Each group on the board is smaller than
 * `minimum`, so minimum - 1 rounds of spreading reach all of it. */
HOT FieldBits joined_to(FieldBits key_blocks, FieldBits own, int minimum)
{
    FieldBits group = key_blocks;
#pragma GCC unroll 3
    for (int distance = 1; distance < minimum; distance++)
        group |= bits_around(group) & own;
    return group;
}

/* For each column, returns the fewest key blocks that make some of the blocks in `own` pop. */
static FieldBits keys_by_counting(const TriggerSurface *surface, FieldBits own)
{
    FieldBits all = {0};
    for (int x = 0; x < FIELD_WIDTH; x++) {
        FieldBits key_blocks = surface->tops & bits_column(x);
        for (int count = 1; count <= POTENTIAL_MOST_BLOCKS;
             count++, key_blocks |= key_blocks << 1) {
            if (bits_any(key_blocks & ~surface->open))
                break;
            const bool touches = bits_any(bits_around(key_blocks) & own);
            if ((touches ? bits_count(joined_to(key_blocks, own, surface->minimum)) : count) >=
                surface->minimum) {
                all |= key_blocks;
                break;
            }
        }
    }
    return all;
}

/* The same for groups of four, in all columns at once. One key block must touch groups with three
 * blocks in all, two key blocks need two, and three need one. */
HOT FieldBits keys_for_four(const TriggerSurface *surface, FieldBits own)
{
    const FieldBits below = own << 1, left = bits_rightwards(own), right = bits_leftwards(own);
    const FieldBits one = below | left | right, two = (below & (left | right)) | (left & right);
    const FieldBits by_pair = bits_around(own & surface->paired);
    const FieldBits by_triple = bits_around(own & surface->tripled);

    const FieldBits first = surface->tops, second = first | first << 1, third = second | first << 2;
    const FieldBits by_one = first & (by_triple | (by_pair & two) | (below & left & right));
    const FieldBits by_two = (second & (by_pair | two)) | (first & one & one >> 1);
    FieldBits key_blocks =
        (first & (FieldBits)(by_one != 0)) | (second & (FieldBits)((by_one == 0) & (by_two != 0)));
    key_blocks |= third & (FieldBits)((key_blocks == 0) & ((third & one) != 0));
    return key_blocks & (FieldBits)((key_blocks & ~surface->open) == 0);
}

/* Lists the triggers, and returns how many outcomes it has set up. Each outcome starts with the
 * unchanged board and the blocks of its first step; follow_chains plays it out. */
HOT int find_triggers(const FieldPlanes *board, PlaneRules rules, const TriggerSurface *surface,
                      int colours, Triggers *triggers)
{
    /* Two triggers in a row share an outcome if they pop the same cells out of these. With garbage
     * on the board the key blocks' own cells count too, since they clear the garbage beside
     * them. */
    const FieldBits compared = bits_any(planes_garbage(board)) ? rules.joining : board->coloured;
    FieldBits previous = {0};
    int count = 0, outcomes = 0;
    for (int number = 0; number < colours; number++) {
        const Cell colour = (Cell)(CELL_RED + number);
        const FieldBits own = planes_colour(board, colour) & rules.joining;
        const FieldBits key_blocks = rules.minimum == USUAL_MINIMUM
                                         ? keys_for_four(surface, own)
                                         : keys_by_counting(surface, own);
        const Lanes key_counts = bits_count_by_column(key_blocks);
        unsigned columns = bits_columns_used(key_blocks & bits_around(own & surface->wanted));
        for (; columns; columns &= columns - 1) {
            const int x = __builtin_ctz(columns) / 2;
            /* The key blocks pop in the first step, so they need never be put on the board. */
            const FieldBits popping = joined_to(key_blocks & bits_column(x), own, rules.minimum);
            triggers->outcomes[outcomes] = (ChainOutcome){*board, popping, 0};
            outcomes += bits_any((popping ^ previous) & compared);
            previous = popping;
            triggers->items[count++] =
                (Trigger){&triggers->outcomes[outcomes - 1], colour, x, key_counts[x]};
        }
    }
    triggers->count = count;
    return outcomes;
}

/* Plays out every chain, taking one step of each in turn. The processor can then overlap their
 * work, and has no branch to mispredict at the end of each chain. */
HOT void follow_chains(ChainOutcome *outcomes, int count, PlaneRules rules, int colours)
{
    enum { RING = 64 };
    _Static_assert((int)RING > (int)MOST_TRIGGERS, "every chain may be waiting at once");
    uint8_t waiting[RING];
    for (uint8_t i = 0; i < (uint8_t)RING; i++)
        waiting[i] = i;
    for (unsigned head = 0, tail = (unsigned)count; head != tail; head++) {
        const uint8_t index = waiting[head % RING];
        ChainOutcome *const outcome = &outcomes[index];
        FieldPlanes board = outcome->after;
        if (__builtin_constant_p(colours) && colours == TWO_PLANES_COLOURS)
            board.code[2] = (FieldBits){0};
        planes_pop(&board, &rules, outcome->last_step);
        const FieldBits popping = joins_popping(planes_joins(&board, &rules), rules.minimum);
        const bool goes_on = bits_any(popping);
        outcome->after = board;
        outcome->last_step = popping | (outcome->last_step & (uint16_t)(goes_on - 1));
        outcome->steps++;
        waiting[tail % RING] = index;
        tail += goes_on;
    }
}

HOT void search_triggers(const FieldPlanes *board, PlaneRules rules, Joins joins, FieldBits wanted,
                         int colours, Triggers *triggers)
{
    const FieldBits middles = joins_at_least_two(joins);
    const TriggerSurface surface = {.tops = planes_tops(board),
                                    .open = span_cells(planes_reach(board)) & rules.joining,
                                    .wanted = wanted,
                                    .paired = joins_at_least_one(joins),
                                    .tripled = middles | joins_follow(joins, middles),
                                    .minimum = rules.minimum};
    const int count = find_triggers(board, rules, &surface, colours, triggers);
    follow_chains(triggers->outcomes, count, rules, colours);
}

void planes_triggers(const FieldPlanes *board, const PlaneRules *rules, Joins joins,
                     FieldBits wanted, int colours, Triggers *triggers)
{
    /* Compiled three times, so that the usual rules have their numbers as constants. */
    const PlaneRules usual = {rules->joining, .minimum = USUAL_MINIMUM};
    if (rules->minimum == USUAL_MINIMUM && colours == TWO_PLANES_COLOURS)
        search_triggers(board, usual, joins, wanted, TWO_PLANES_COLOURS, triggers);
    else if (rules->minimum == USUAL_MINIMUM)
        search_triggers(board, usual, joins, wanted, colours, triggers);
    else
        search_triggers(board, *rules, joins, wanted, colours, triggers);
}
