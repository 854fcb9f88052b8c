/* The bit planes against the plain rules, on random fields under every set of popping rules. */
#include "../../src/cpu/chain_beam.h"
#include "../../src/cpu/chain_steer.h"
#include "support/check.h"
#include "support/grids.h"

#include <string.h>

enum { SHAPES = SHAPE_BIG + 1 };

typedef struct {
    Field field;
    PopRules rules;
    int colours;
} Case;

/* Blocks often copy a neighbour, so that even groups of ten are common. */
static Case random_case(Random *random)
{
    Case test = {
        .rules = {random_below(random, 2) ? 4 : 2 + random_below(random, 9),
                  FIELD_VISIBLE_HEIGHT + random_below(random, 2), SCORING_TOURNAMENT,
                  (ChainPower)max_int(random_below(random, 2 * CHAIN_POWERS) - CHAIN_POWERS, 0)},
        .colours = 2 + random_below(random, MOST_COLOURS - 1)};
    const int garbage_percent = 15 * random_below(random, 3),
              copy_percent = random_below(random, 60);
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int height = min_int(random_below(random, FIELD_HEIGHT + 5), FIELD_HEIGHT);
        for (int y = 0; y < height; y++) {
            Cell cell = (Cell)(CELL_RED + random_below(random, test.colours));
            if (random_below(random, 100) < garbage_percent)
                cell = random_below(random, 2) ? CELL_JAMA : CELL_KATA;
            else if (y > 0 && random_below(random, 100) < copy_percent)
                cell = test.field.cells[y - 1][x];
            test.field.cells[y][x] = cell;
        }
    }
    return test;
}

static Case still_case(Random *random)
{
    Case test = random_case(random);
    Chain chain;
    field_run_chain(&test.field, &test.rules, &chain);
    return test;
}

static void check_same(const FieldPlanes *board, const Field *field)
{
    const FieldPlanes expected = planes_of(field);
    const Field actual = planes_field(board);
    CHECK(memcmp(&actual, field, sizeof actual) == 0);
    for (int plane = 0; plane < CODE_PLANES; plane++)
        CHECK(!bits_any(board->code[plane] ^ expected.code[plane]));
    CHECK(!bits_any(board->coloured ^ expected.coloured));
}

TEST(chain_planes_run_chains_as_the_plain_rules_do)
{
    Random random = random_start(1, STREAM_PIECES);
    int long_chains = 0;
    for (int i = 0; i < 12000; i++) {
        Case test = random_case(&random);
        const PlaneRules rules = planes_rules(&test.rules);
        FieldPlanes board = planes_of(&test.field);
        const ChainResult fired = planes_run_chain(&board, &rules);
        Chain chain;
        field_run_chain(&test.field, &test.rules, &chain);
        CHECK_EQUAL(fired.steps, chain.steps);
        const Score points = score_of((uint32_t)fired.points);
        CHECK_TEXT(score_digits(&points).text, score_digits(&chain.total).text);
        check_same(&board, &test.field);
        long_chains += chain.steps >= 4;
    }
    CHECK(long_chains > 50);
}

TEST(chain_planes_drop_every_shape_as_the_engine_does)
{
    Random random = random_start(2, STREAM_PIECES);
    for (int i = 0; i < 600; i++) {
        const Field field = still_case(&random).field;
        const PairColours colours = {CELL_WHITE, (Cell)(CELL_RED + i % 7), (PairShape)(i % SHAPES)};
        const FieldPlanes before = planes_of(&field);
        for (int placement = 0; placement < PLACEMENTS_OF_ANY_SHAPE; placement++) {
            Pair pair = placement_pair(colours, placement);
            if (!pair_move(&pair, &field, 0, FIELD_TOP_Y))
                continue;
            Field expected = field;
            pair_lock((Pair[]){pair_dropped(pair, &field)}, &expected);
            field_settle(&expected);
            FieldPlanes board = before;
            planes_drop_pair(&board, pair.colours, pair.x, pair.facing);
            check_same(&board, &expected);
        }
    }
}

/* The plain definition: everywhere that the engine's own moves lead, falls included. */
static PlacementSet explore(Pair pair, const Field *field, int colours,
                            PlacementSet seen[FIELD_HEIGHT])
{
    PlacementSet found = 1U << placement_of(&pair);
    if (seen[pair.y] & found)
        return 0;
    seen[pair.y] |= found;
    Pair to[] = {pair, pair, pair, pair, pair};
    pair_move(&to[0], field, -1, 0);
    pair_move(&to[1], field, 1, 0);
    pair_move(&to[2], field, 0, -1);
    pair_turn_by_key(&to[3], field, TURN_CLOCKWISE, colours);
    if (pair_turn(&to[4], field, TURN_ANTICLOCKWISE) == PAIR_SQUEEZED)
        pair_swap(&to[4]);
    for (int i = 0; i < COUNT_OF(to); i++)
        found |= explore(to[i], field, colours, seen);
    return found;
}

TEST(chain_planes_and_the_buttons_reach_what_the_engine_does_over_every_skyline)
{
    enum { CLEAR_HEIGHT = 10 }; /* columns no higher than this are in no pair's way */
    for (int skyline = 0; skyline < 1 << 2 * FIELD_WIDTH; skyline++) {
        Field field = {0};
        for (int x = 0; x < FIELD_WIDTH; x++)
            for (int y = 0; y < CLEAR_HEIGHT + (skyline >> 2 * x & 3); y++)
                field.cells[y][x] = CELL_JAMA;
        const FieldPlanes board = planes_of(&field);
        const int colours = 3 + skyline % 3;
        for (int shape = 0; shape < SHAPES; shape++) {
            Pair pair = pair_entering(pair_dealt(CELL_RED, CELL_BLUE, (PairShape)shape, colours));
            if (!pair_move(&pair, &field, 0, 0))
                continue;
            PlacementSet seen[FIELD_HEIGHT] = {0};
            const PlacementSet reach = explore(pair, &field, colours, seen);
            CHECK_EQUAL(planes_placements_of(&board, pair.colours.shape, colours), reach);
            CHECK_EQUAL(steer_reach(&field, pair, colours), reach);
        }
    }
}

/* By the plain rules: the fewest blocks that pop something already there, or 0. */
static int keys_needed(const Case *test, int x, Cell colour, Field *after, int *steps)
{
    *after = test->field;
    const int height = field_height(after, x);
    for (int key_blocks = 1; key_blocks <= POTENTIAL_MOST_BLOCKS; key_blocks++) {
        if (height + key_blocks > test->rules.joining_rows)
            break;
        after->cells[height + key_blocks - 1][x] = colour;
        Pop pop;
        if (field_find_pop(after, &test->rules, &pop)) {
            Chain chain;
            field_run_chain(after, &test->rules, &chain);
            *steps = chain.steps;
            return pop.blocks > key_blocks ? key_blocks : 0;
        }
    }
    return 0;
}

TEST(chain_triggers_are_those_that_trying_every_drop_finds)
{
    Random random = random_start(4, STREAM_PIECES);
    for (int i = 0; i < 300; i++) {
        const Case test = still_case(&random);
        const PlaneRules rules = planes_rules(&test.rules);
        const FieldPlanes board = planes_of(&test.field);
        const ColumnSpan reach = planes_reach(&board);
        Triggers triggers;
        planes_triggers(&board, &rules, planes_joins(&board, &rules), board.coloured, test.colours,
                        &triggers);
        int count = 0, longest = 0;
        for (Cell colour = CELL_RED; colour < (Cell)(CELL_RED + test.colours); colour++) {
            for (int x = reach.left; x <= reach.right; x++) {
                Field after;
                int steps;
                const int key_blocks = keys_needed(&test, x, colour, &after, &steps);
                if (key_blocks == 0)
                    continue;
                CHECK(count < triggers.count);
                const Trigger *const trigger = &triggers.items[count++];
                CHECK(trigger->colour == colour && trigger->x == x &&
                      trigger->key_blocks == key_blocks);
                CHECK_EQUAL(trigger->outcome->steps, steps);
                check_same(&trigger->outcome->after, &after);
                longest = max_int(longest, steps);
            }
        }
        CHECK_EQUAL(triggers.count, count);
        CHECK_EQUAL(chain_potential(&test.field, &test.rules).steps, longest);
    }
}

TEST(chain_potential_names_the_cheapest_start_of_the_longest_chain)
{
    Field field;
    const PopRules rules = tsu_pop_rules();
    CHECK_EQUAL(field_read(text_of("...GB.\n...RGB\n...RGB\nYY.RGB"), &field).fault, GRID_OK);
    const ChainPotential found = chain_potential(&field, &rules);
    CHECK(found.steps == 3 && found.points == 1000);
    CHECK(found.x == 2 && found.colour == CELL_RED && found.blocks == 1);
    CHECK_EQUAL(chain_potential(&(Field){0}, &rules).steps, 0);
}
