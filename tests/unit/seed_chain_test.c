/* A sample of the seed chains. `make bench` checks them all in the same way. */
#include "support/seed_check.h"
#include "support/trial.h"

static SeedChain made(SeedShape shape, int steps, int colours, uint32_t seed)
{
    Random random = random_start(seed, STREAM_SEED_CHAINS);
    return seed_chain_make(shape, steps, colours, &random);
}

static Field with_trigger(const SeedChain *seed)
{
    Field field = seed->field;
    field.cells[field_height(&field, seed->trigger_x)][seed->trigger_x] = seed->trigger_colour;
    return field;
}

/* The hash pins what is made, because replays depend on it. */
TEST(seed_chains_of_every_shape_length_and_colours_are_sound_and_never_change)
{
    Random random = random_start(1, STREAM_SEED_CHAINS);
    uint32_t hash = 0;
    for (int steps = SEED_CHAIN_LEAST_STEPS; steps <= SEED_CHAIN_MOST_STEPS; steps++) {
        for (int i = 0; i < 60; i++) {
            const int colours = 3 + i % 3;
            const SeedChain seed =
                seed_chain_make((SeedShape)(i % SEED_SHAPES), steps, colours, &random);
            const char *const fault = seed_fault(&seed, steps, colours);
            if (fault)
                FAIL("%s, of %d steps: %s", field_picture(&seed.field).text, steps, fault);
            for (int cell = 0; cell < FIELD_CELLS; cell++)
                hash = 31 * hash + seed.field.cells[cell / FIELD_WIDTH][cell % FIELD_WIDTH];
            hash = 31 * hash + 8 * (uint32_t)seed.trigger_x + seed.trigger_colour;
        }
    }
    CHECK_EQUAL(hash, 2938473286U);
}

static const char *fault_of(const char *columns, Cell trigger_colour, int trigger_x, int steps)
{
    const SeedChain seed = {field_of(columns), trigger_colour, trigger_x};
    const char *const fault = seed_fault(&seed, steps, 3);
    return fault ? fault : "";
}

TEST(the_check_of_seed_chains_finds_each_fault)
{
    CHECK_TEXT(fault_of("/RRRG/GGGB/B", CELL_RED, 0, 2), "");
    CHECK_TEXT(fault_of("/RRRG/GGGB/B", CELL_RED, 0, 3), "its chain has the wrong length");
    CHECK_TEXT(fault_of("/RRRG/GGG", CELL_RED, 0, 2), "it has no spare blocks");
    CHECK_TEXT(fault_of("R/RRRG/GGGB/B", CELL_RED, 0, 2), "it pops by itself");
    CHECK_TEXT(fault_of("/RRRG/GGGB/Y", CELL_RED, 0, 2), "a colour is not in play");
    CHECK_TEXT(fault_of("/RRRGBRBRBRBR/GGGB/B", CELL_RED, 0, 2), "the trigger cannot be reached");
    CHECK_TEXT(fault_of("/RRRG/GGGB/BRBRBRBRBRB", CELL_RED, 0, 2),
               "a piece has no row to fall before it lands");
}

typedef struct {
    int sandwiches; /* steps that have blocks of the next step both under and over them */
    int flat;       /* steps that are three columns wide */
} Links;

static void count_links(const SeedChain *seed, Links *links)
{
    const PopRules rules = tsu_pop_rules();
    Field field = with_trigger(seed);
    Pop pop, next;
    for (field_find_pop(&field, &rules, &pop); pop.blocks; pop = next) {
        field_apply_pop(&field, &pop);
        field_settle(&field);
        field_find_pop(&field, &rules, &next);
        int width = 0;
        bool sandwich = false;
        for (int x = 0; x < FIELD_WIDTH; x++) {
            int y = 0;
            while (y < FIELD_HEIGHT && pop.fates[y][x] == FATE_STAYS)
                y++;
            width += y < FIELD_HEIGHT;
            sandwich |= y > 0 && y < FIELD_HEIGHT && next.fates[y - 1][x] && next.fates[y][x];
        }
        links->sandwiches += sandwich;
        links->flat += width == 3;
    }
}

TEST(seed_chains_are_mostly_made_of_the_links_that_their_shape_names)
{
    enum { SEEDS = 40, STEPS = 5, LINKS = SEEDS * (STEPS - 1) };
    Links links[SEED_SHAPES] = {0};
    for (SeedShape shape = 0; shape < SEED_SHAPES; shape++) {
        for (uint32_t i = 0; i < SEEDS; i++) {
            const SeedChain seed = made(shape, STEPS, 4, i);
            count_links(&seed, &links[shape]);
        }
    }
    CHECK(links[SEED_STAIRS].sandwiches < LINKS / 10 && links[SEED_STAIRS].flat < LINKS / 10);
    CHECK(links[SEED_SANDWICH].sandwiches > LINKS * 9 / 10);
    CHECK(links[SEED_MIXED].sandwiches > LINKS / 4 && links[SEED_MIXED].sandwiches < LINKS * 3 / 4);
    CHECK(links[SEED_AVALANCHE].flat > SEEDS * STEPS * 9 / 10);
}

/* Which neighbours are alike, which says nothing of the colours themselves. */
static uint32_t pattern_of(const Field *field)
{
    uint32_t hash = 0;
    for (int y = 0; y < FIELD_TOP_Y; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            hash = 31 * hash + (field->cells[y][x] == field->cells[y + 1][x]) +
                   2U * (x > 0 && field->cells[y][x] == field->cells[y][x - 1]);
    return hash;
}

TEST(seed_chains_differ_in_more_than_their_colours)
{
    enum { SEEDS = 40 };
    for (SeedShape shape = 0; shape < SEED_SHAPES; shape++) {
        uint32_t patterns[SEEDS];
        int different = 0, on_the_left = 0;
        for (int i = 0; i < SEEDS; i++) {
            const SeedChain seed = made(shape, 5, 4, (uint32_t)i);
            patterns[i] = pattern_of(&seed.field);
            int first = 0;
            while (patterns[first] != patterns[i])
                first++;
            different += first == i;
            on_the_left += seed.trigger_x <= FATAL_X;
        }
        CHECK(different > SEEDS / 2);
        CHECK(on_the_left > SEEDS / 4 && on_the_left < SEEDS * 3 / 4);
    }
}

TEST(a_pair_added_first_often_lengthens_a_seed_chain_or_clears_the_field)
{
    enum { SEEDS = 40, STEPS = 5 };
    const PopRules rules = tsu_pop_rules();
    int longer = 0, cleared = 0;
    for (uint32_t i = 0; i < SEEDS; i++) {
        const SeedChain seed = made((SeedShape)(i % SEED_SHAPES), STEPS, 4, i);
        bool can_lengthen = false, can_clear = false;
        for (int choice = 0; choice < 4 * 4 * FIELD_WIDTH * 2; choice++) {
            const int x = choice / 16 % FIELD_WIDTH;
            const int child_x = min_int(x + choice / 16 / FIELD_WIDTH, FIELD_WIDTH - 1);
            SeedChain added = seed;
            added.field.cells[field_height(&added.field, x)][x] = (Cell)(1 + choice % 4);
            added.field.cells[field_height(&added.field, child_x)][child_x] =
                (Cell)(1 + choice / 4 % 4);
            Pop pop;
            if (field_find_pop(&added.field, &rules, &pop))
                continue;
            Field field = with_trigger(&added);
            Chain chain;
            field_run_chain(&field, &rules, &chain);
            can_lengthen |= chain.steps > STEPS;
            can_clear |= field_is_empty(&field);
        }
        longer += can_lengthen;
        cleared += can_clear;
    }
    CHECK(longer > SEEDS / 3);
    CHECK(cleared > SEEDS / 8);
}
