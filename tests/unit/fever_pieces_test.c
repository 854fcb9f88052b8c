/* Fever's drop sets, and how its larger shapes turn, fall and score. */
#include "support/trial.h"

#define FULL "HHHHHHHHHHHHH"

static Trial in_style(FeverStyle style, int colours)
{
    return trial_versus(
        GAME_FEVER, GAME_FEVER,
        WITH({SETTING_FEVER_STYLE, 1 + (int)style}, {SETTING_FEVER_COLOURS, colours}));
}

/* The axis is red, and the child green. */
static Trial holding(PairShape shape, const char *columns)
{
    Trial t = in_style(STYLE_PAIRS, 4);
    arrange_chains(&t, columns, shape == SHAPE_BIG ? "RR" : "RG");
    own_chains(&t)->pair.colours.shape = shape;
    return t;
}

static TextPicture landed(PairShape shape, const char *keys)
{
    Trial t = holding(shape, "");
    tap(&t, keys);
    tap(&t, "!");
    wait_ms(&t, 250); /* it has fallen apart, and nothing has popped yet */
    return field_picture(&own_chains(&t)->field);
}

TEST(each_fever_style_deals_its_drop_set_in_a_loop)
{
    static const char *const sets[STYLE_COUNT] = {[STYLE_BALANCED] = "222V222B222H222S",
                                                  [STYLE_PAIRS] = "2222222222222222",
                                                  [STYLE_BUILDER] = "22V2H2B2V2B2H22S",
                                                  [STYLE_RUSHER] = "222V222S22H2B22S"};
    for (FeverStyle style = 0; style < STYLE_COUNT; style++) {
        Trial t = in_style(style, 4);
        for (int i = 0; i < 150; i++) {
            CHECK_EQUAL(pair_shape_letters[own_chains(&t)->pair.colours.shape],
                        sets[style][i % 16]);
            arrange_chains(&t, "", "RG");
            drop_and_wait(&t);
            t.match.plays[1].engine.chains.field = (Field){0};
        }
    }
}

TEST(fever_styles_share_the_colours_of_the_tsu_pool_and_a_square_has_two)
{
    int squares_changed = 0;
    for (int colours = 3; colours <= 5; colours++) {
        Dealer plain = dealer_start(DEALING_POOL, colours, 77), shaped = plain;
        shaped.drop_set = style_drop_set(STYLE_RUSHER);
        for (int i = 0; i < POOL_BLOCKS / 2; i++) {
            const PairColours two = dealer_next(&plain), piece = dealer_next(&shaped);
            Cell child = piece.shape == SHAPE_BIG ? two.axis : two.child;
            if (piece.shape == SHAPE_SQUARE && two.axis == two.child) {
                child = two.axis == colours ? CELL_RED : two.axis + 1;
                squares_changed++;
            }
            CHECK(piece.axis == two.axis && piece.child == child);
        }
    }
    CHECK(squares_changed > 0);
}

/* Replays name only the character, so these can never change. */
TEST(a_character_brings_its_fever_style_unless_the_rules_name_one)
{
    char styles[CAST_COUNT + 1] = "";
    const Settings settings = DEFAULTS;
    Side side = side_plain(&settings, GAME_FEVER, 0);
    for (side.face = 0; side.face < CAST_COUNT; side.face++)
        styles[side.face] = "BPUR"[side_fever_style(&side)];
    CHECK_TEXT(styles, "BBBRUPPRUBR");
    side.face = CAST_MOUSE;
    side.values[SETTING_FEVER_STYLE] = 1 + STYLE_PAIRS;
    CHECK_EQUAL(side_fever_style(&side), STYLE_PAIRS);
}

TEST(fever_shapes_enter_as_drawn_and_fall_apart_into_columns)
{
    CHECK_TEXT(landed(SHAPE_TALL_TRIPLE, "").text, "//RR/G");
    CHECK_TEXT(landed(SHAPE_TALL_TRIPLE, "x").text, "//GR/R");
    CHECK_TEXT(landed(SHAPE_TALL_TRIPLE, "xx").text, "/G/RR");
    CHECK_TEXT(landed(SHAPE_TALL_TRIPLE, "z").text, "/R/RG");
    CHECK_TEXT(landed(SHAPE_WIDE_TRIPLE, "").text, "//RG/R");
    CHECK_TEXT(landed(SHAPE_WIDE_TRIPLE, "x").text, "//RR/G");
    CHECK_TEXT(landed(SHAPE_SQUARE, "").text, "//GG/RR");
    CHECK_TEXT(landed(SHAPE_SQUARE, "x").text, "//RG/RG");
    CHECK_TEXT(landed(SHAPE_SQUARE, "xx").text, "//RR/GG");
    CHECK_TEXT(landed(SHAPE_SQUARE, "z").text, "//GR/GR");
    CHECK_TEXT(landed(SHAPE_SQUARE, ">>>>").text, "////GG/RR");
    CHECK_TEXT(landed(SHAPE_BIG, "<<<").text, "RR/RR");
}

TEST(a_big_takes_the_next_or_the_last_colour_in_play)
{
    CHECK_TEXT(landed(SHAPE_BIG, "x").text, "//GG/GG");
    CHECK_TEXT(landed(SHAPE_BIG, "z").text, "//YY/YY");
    CHECK_TEXT(landed(SHAPE_BIG, "xxxx").text, "//RR/RR");
    Trial five = in_style(STYLE_PAIRS, 5);
    own_chains(&five)->pair.colours = (PairColours){CELL_RED, CELL_RED, SHAPE_BIG};
    tap(&five, "z");
    CHECK_EQUAL(own_chains(&five)->pair.colours.axis, CELL_PURPLE);
}

TEST(a_square_turns_even_between_two_walls)
{
    Trial t = holding(SHAPE_SQUARE, "/" FULL "///" FULL);
    tap(&t, "x<>");
    CHECK_PAIR(&t, 2, 11, 1);
}

static Trial triple_at(const char *columns, int x, int y, Facing turns, const char *keys)
{
    Trial t = holding(SHAPE_TALL_TRIPLE, columns);
    own_chains(&t)->pair = (Pair){own_chains(&t)->pair.colours, x, y, turns};
    tap(&t, keys);
    return t;
}

TEST(a_triple_blocked_below_goes_up)
{
    Trial clockwise = triple_at("", 2, 0, 0, "x"), anticlockwise = triple_at("", 2, 0, 3, "z");
    CHECK_PAIR(&clockwise, 2, 1, 1);
    CHECK_PAIR(&anticlockwise, 2, 1, 2);
}

TEST(a_triple_with_an_arm_up_goes_up_from_a_block_at_its_side_or_else_away)
{
    Trial low = triple_at("/H", 2, 0, 0, "z"), high = triple_at("/HH", 2, 0, 0, "z");
    Trial wall = triple_at("", 5, 4, 3, "x");
    CHECK_PAIR(&low, 2, 1, 3);
    CHECK_PAIR(&high, 3, 0, 3);
    CHECK_PAIR(&wall, 4, 4, 0);
}

TEST(a_triple_with_an_arm_down_goes_away_from_a_block_at_its_side_or_else_up_and_away)
{
    Trial away = triple_at("/HHH", 2, 1, 1, "x"), up = triple_at("/HHH//H", 2, 1, 1, "x");
    CHECK_PAIR(&away, 3, 1, 2);
    CHECK_PAIR(&up, 3, 2, 2);
}

TEST(a_triple_in_a_well_of_two_columns_turns_at_each_press)
{
    Trial t = holding(SHAPE_WIDE_TRIPLE, "/" FULL "///" FULL);
    for (int turns = 1; turns <= 4; turns++) {
        tap(&t, "x");
        CHECK_EQUAL(own_chains(&t)->pair.facing, turns % 4);
    }
    CHECK_EQUAL(heard(&t, EVENT_TURNED)->times, 4);
}

static long long plain_chain_total(FeverStyle style, bool in_fever_time, int steps)
{
    const Pop pop = {.blocks = 4, .colours = 1, .power = style_power(style, in_fever_time)};
    long long total = 0;
    for (int step = 1; step <= steps; step++)
        total += pop_tournament_points(&pop, step);
    return total;
}

TEST(fever_chain_power_depends_on_the_style_and_on_fever_time)
{
    static const int normal[] = {160, 640, 1600, 2880, 4800},
                     fever[] = {160, 560, 1280, 2160, 3360};
    for (int steps = 1; steps <= 5; steps++) {
        CHECK_EQUAL(plain_chain_total(STYLE_BALANCED, false, steps), normal[steps - 1]);
        CHECK_EQUAL(plain_chain_total(STYLE_BALANCED, true, steps), fever[steps - 1]);
    }
    /* The sum of each row's 19 entries. */
    static const int sums[STYLE_COUNT][2] = {
        {8832, 4642}, {9227, 4178}, {9957, 4178}, {8241, 5514}};
    for (FeverStyle style = 0; style < STYLE_COUNT; style++)
        for (int in_fever = 0; in_fever < 2; in_fever++)
            CHECK_EQUAL(plain_chain_total(style, in_fever, 19), 40 * sums[style][in_fever]);
}

TEST(fever_has_smaller_bonuses_for_colours_and_large_groups)
{
    static const int by_colours[] = {0, 2, 4, 8, 16}, by_size[] = {0, 1, 2, 3, 4, 5, 6, 8, 8};
    for (int i = 0; i < COUNT_OF(by_colours); i++)
        CHECK_EQUAL(power_of_colours(CHAIN_POWER_BALANCED, 1 + i), by_colours[i]);
    for (int i = 0; i < COUNT_OF(by_size); i++)
        CHECK_EQUAL(power_of_group(CHAIN_POWER_RUSHER_FEVER, 4 + i), by_size[i]);
    Trial t = holding(SHAPE_TWO, "B/RRR//GGG");
    tap(&t, "x");
    drop_and_wait(&t);
    CHECK_EQUAL(own_score(&t), 10 * 8 * (4 + 2));
}
