#include "support/seed_check.h"

#include "otoshimono/chain_rules.h"

enum { LEAST_FREE_CELLS = 11, LEAST_SPARE_BLOCKS = 2 };

static int count_blocks(const Field *field)
{
    int count = 0;
    for (int x = 0; x < FIELD_WIDTH; x++)
        count += field_height(field, x);
    return count;
}

static const char *standing_fault(const Field *field, int colours)
{
    const PopRules rules = fever_pop_rules(STYLE_BALANCED, true);
    Pop pop;
    if (field_has_floating(field))
        return "a block floats";
    if (field_find_pop(field, &rules, &pop))
        return "it pops by itself";
    for (int x = 0; x < FIELD_WIDTH; x++) {
        if (field->cells[FIELD_TOP_Y][x] != CELL_EMPTY)
            return "it uses row 13";
        for (int y = 0; y < FIELD_HEIGHT; y++)
            if ((int)field->cells[y][x] > colours)
                return "a colour is not in play";
    }
    if (field_height(field, FATAL_X) >= FATAL_Y || field_height(field, FATAL_X + 1) >= FATAL_Y)
        return "a piece has no row to fall before it lands";
    if (count_blocks(field) > FIELD_WIDTH * FIELD_VISIBLE_HEIGHT - LEAST_FREE_CELLS)
        return "there is no room to put pieces aside";
    return NULL;
}

/* The plainest play: the pair is shifted as it enters, and dropped. */
static const char *firing_fault(const SeedChain *seed, int steps, Cell other_colour)
{
    const PopRules rules = fever_pop_rules(STYLE_BALANCED, true);
    Field field = seed->field;
    Pair pair = pair_entering((PairColours){seed->trigger_colour, other_colour, SHAPE_TWO});
    while (pair.x != seed->trigger_x)
        if (!pair_move(&pair, &field, pair.x < seed->trigger_x ? 1 : -1, 0))
            return "the trigger cannot be reached";
    pair = pair_dropped(pair, &field);
    pair_lock(&pair, &field);
    Chain chain;
    field_run_chain(&field, &rules, &chain);
    if (chain.steps != steps)
        return "its chain has the wrong length";
    return count_blocks(&field) < LEAST_SPARE_BLOCKS ? "it has no spare blocks" : NULL;
}

const char *seed_fault(const SeedChain *seed, int steps, int colours)
{
    const char *fault = standing_fault(&seed->field, colours);
    if (!fault && (seed->trigger_colour == CELL_EMPTY || (int)seed->trigger_colour > colours))
        fault = "the trigger's colour is not in play";
    for (Cell other = CELL_RED; !fault && (int)other <= colours; other++)
        fault = firing_fault(seed, steps, other);
    return fault;
}
