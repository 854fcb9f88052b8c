#include "support/trial.h"

static Trial arranged(Settings settings, const char *columns, const char *pair)
{
    Trial t = trial_solo(GAME_HOLY_NIGHT, settings);
    arrange_chains(&t, columns, pair);
    return t;
}

static TextPicture after_chain(const char *columns)
{
    Field field = field_of(columns);
    const PopRules rules = holy_night_pop_rules(4);
    field_run_chain(&field, &rules, &(Chain){0});
    return field_picture(&field);
}

TEST(a_pair_enters_upright_at_column_3_row_12_and_follows_next)
{
    for (GameId game = GAME_HOLY_NIGHT; game <= GAME_TSU; game++) {
        Trial t = trial_solo(game, CALM);
        const ChainGame before = *own_chains(&t);
        CHECK(before.pair.x == 2 && before.pair.y == 11 && before.pair.facing == CHILD_UP);
        for (int i = 0; i < 2; i++) {
            drop_and_wait(&t);
            CHECK_EQUAL(own_chains(&t)->pair.colours.axis, before.next[i].axis);
            CHECK_EQUAL(own_chains(&t)->pair.colours.child, before.next[i].child);
        }
    }
}

TEST(the_halves_of_a_holy_night_pair_are_independently_random)
{
    Dealer dealer = dealer_start(DEALING_RANDOM, 6, 1);
    int seen[6][6] = {0};
    for (int i = 0; i < 36000; i++) {
        const PairColours pair = dealer_next(&dealer);
        seen[pair.axis - CELL_RED][pair.child - CELL_RED]++;
    }
    for (int i = 0; i < 36; i++)
        CHECK(seen[i / 6][i % 6] > 870 && seen[i / 6][i % 6] < 1130);
}

TEST(a_holy_night_pair_locks_when_it_is_due_to_fall_and_cannot)
{
    Trial t = arranged(CALM, "", "RG");
    wait_ms(&t, 10999);
    CHECK_EQUAL(own_chains(&t)->pair.y, 1);
    wait_ms(&t, 901);
    tap(&t, "<");
    CHECK_EQUAL(wait_for(&t, EVENT_LOCKED), 100);
    CHECK_FIELD(&t, "/RG");
}

TEST(a_holy_night_soft_drop_is_due_every_33_ms_and_drops_score_nothing)
{
    Trial t = arranged(CALM, "", "RG");
    press(&t, BUTTON_SOFT_DROP);
    CHECK_EQUAL(wait_for(&t, EVENT_LOCKED), 12 * 33);
    tap(&t, "<!");
    CHECK_EQUAL(heard(&t, EVENT_LOCKED)->times, 2);
    CHECK_EQUAL(own_score(&t), 0);
}

TEST(groups_join_by_their_sides_and_disturb_blocks_form_none)
{
    CHECK_TEXT(after_chain("RR/R/R").text, "");
    CHECK_TEXT(after_chain("RRR").text, "RRR");
    CHECK_TEXT(after_chain("RR/GGRR").text, "RR/GGRR");
    CHECK_TEXT(after_chain("####/HHHH").text, "####/HHHH");
    CHECK_TEXT(after_chain("RR/////RR").text, "RR/////RR");
}

TEST(jama_beside_a_pop_vanishes_and_affects_no_neighbour)
{
    CHECK_TEXT(after_chain("RRRR##/#/H").text, "#//H");
    CHECK_TEXT(after_chain("RRRR/GBGB#").text, "/GBGB#");
}

TEST(kata_cracks_beside_one_popping_block_and_vanishes_beside_two)
{
    CHECK_TEXT(after_chain("RRRR/H").text, "/#");
    CHECK_TEXT(after_chain("RRR/HR").text, "");
    CHECK_TEXT(after_chain("RRRR/H/GGGG").text, "");
}

TEST(cracked_kata_vanishes_in_a_later_step)
{
    CHECK_TEXT(after_chain("H/GRRRRGGG").text, "#");
    CHECK_TEXT(after_chain("BH/GRRRRGGG").text, "B");
}

TEST(row_13_joins_and_pops_in_holy_night)
{
    CHECK_TEXT(after_chain("GBGBGBGBGRRRR").text, "GBGBGBGBG");
}

TEST(groups_of_one_step_pop_together_and_score_as_one)
{
    Trial t = arranged(CALM, "/RRR#///GGG", "RG");
    tap(&t, "x");
    drop_and_wait(&t);
    CHECK_EQUAL(heard(&t, EVENT_POPPED)->times, 1);
    CHECK_EQUAL(own_score(&t), 800);
}

TEST(each_step_scores_100_times_its_blocks_to_the_power_of_its_number)
{
    static const long long steps[] = {400, 160000, 64000000, 25600000000};
    Trial t = arranged(CALM, "YYY/BBBY/GGGB/RRRG", "RP");
    tap(&t, ">>!");
    long long total = 0;
    for (int i = 0; i < COUNT_OF(steps); i++) {
        wait_for(&t, EVENT_POPPED);
        total += steps[i];
        CHECK_EQUAL(own_score(&t), total);
    }
}

TEST(a_full_column_3_ends_the_game_even_if_the_block_would_have_popped)
{
    Trial t = arranged(CALM, "//GBGBGBGBRR", "RR");
    tap(&t, "!");
    CHECK_EQUAL(t.match.ending, ENDING_COLUMN_FULL);
    CHECK_EQUAL(own_score(&t), 0);
}

TEST(only_column_3_is_fatal_and_only_when_full_to_row_12)
{
    Trial t = arranged(CALM, "/GBGBGBGBGBGBG/BGBGBGBGB", "RY");
    drop_and_wait(&t);
    CHECK_EQUAL(t.match.ending, ENDING_NONE);
}

TEST(a_block_floating_in_the_fatal_cell_falls_and_the_game_goes_on)
{
    Trial t = arranged(CALM, "///GBGBGBGBGBG", "RY");
    tap(&t, "x");
    drop_and_wait(&t);
    CHECK_FIELD(&t, "//R/GBGBGBGBGBGY");
    CHECK_EQUAL(t.match.ending, ENDING_NONE);
}

TEST(a_wave_that_fills_column_3_ends_the_game_before_the_next_pair)
{
    Trial t = arranged(CALM, "//GBGBGBGBG", "RY");
    garbage_add(own_incoming(&t), 6, 0);
    drop_and_wait(&t);
    CHECK_EQUAL(t.match.ending, ENDING_COLUMN_FULL);
    CHECK_EQUAL(heard(&t, EVENT_ENTERED)->times, 1);
}

static int waves_after(const char *columns, const char *pair, const char *keys)
{
    Trial t = arranged(WITH({SETTING_DISTURB_FREQUENCY, 100}), columns, pair);
    tap(&t, keys);
    drop_and_wait(&t);
    return heard(&t, EVENT_GARBAGE)->times;
}

TEST(a_wave_follows_only_a_landing_in_which_nothing_fell_or_popped)
{
    CHECK_EQUAL(waves_after("", "RG", ""), 1);
    CHECK_EQUAL(waves_after("", "RG", "x"), 1);
    CHECK_EQUAL(waves_after("//B", "RG", "x"), 0);
    CHECK_EQUAL(waves_after("//RRR", "RG", ""), 0);
    CHECK_EQUAL(waves_after("//RR", "RR", ""), 0);
}

TEST(marked_blocks_show_for_a_second_and_half_a_second_follows_the_pop)
{
    Trial t = arranged(CALM, "//RR", "RR");
    tap(&t, "!");
    CHECK_EQUAL(heard(&t, EVENT_MARKED)->times, 1);
    CHECK_EQUAL(wait_for(&t, EVENT_POPPED), 1000);
    CHECK_EQUAL(wait_for(&t, EVENT_ENTERED), 500);
}

TEST(floating_blocks_drop_a_row_after_500_400_300_200_and_then_every_100_ms)
{
    static const Millis waits[] = {500, 400, 300, 200, 100, 100, 100};
    Trial t = arranged(CALM, "//GBGBGBG", "RY");
    tap(&t, "x!");
    for (int row = 7; row > 0; row--) {
        wait_ms(&t, waits[7 - row] - 1);
        CHECK_EQUAL(own_chains(&t)->field.cells[row][3], CELL_YELLOW);
        wait_ms(&t, 1);
        CHECK_EQUAL(own_chains(&t)->field.cells[row - 1][3], CELL_YELLOW);
    }
    CHECK_EQUAL(heard(&t, EVENT_ENTERED)->times, 2);
}

TEST(a_wave_comes_in_at_row_13_a_row_every_500_ms_with_the_rest_in_distinct_columns)
{
    Trial t = arranged(WITH({SETTING_DISTURB_MODE, DISTURB_JAMA}), "", "RG");
    const Field *const field = &own_chains(&t)->field;
    garbage_add(own_incoming(&t), 15, 0);
    tap(&t, "!");
    CHECK_EQUAL(field->cells[12][0], CELL_JAMA);
    wait_ms(&t, 499);
    CHECK_EQUAL(field_count(field, CELL_JAMA), 6);
    wait_ms(&t, 1);
    CHECK_EQUAL(field_count(field, CELL_JAMA), 12);
    wait_for(&t, EVENT_ENTERED);
    CHECK_EQUAL(field_count(field, CELL_JAMA), 15);
    for (int x = 0; x < FIELD_WIDTH; x++)
        CHECK_EQUAL((field_height(field, x) - (x == 2 ? 2 : 0)) / 2, 1);
}

TEST(a_wave_uses_the_free_cells_of_row_13_and_is_discarded_when_there_are_none)
{
    static const char tall[] =
        "HHHHHHHHHHHHH/HHHHHHHHHHHHH//HHHHHHHHHHHHH/HHHHHHHHHHHHH/HHHHHHHHHHHHH";
    Trial some = arranged(WITH({SETTING_DISTURB_MODE, DISTURB_JAMA}), tall, "RG");
    Trial many = some;
    garbage_add(own_incoming(&some), 4, 0);
    garbage_add(own_incoming(&many), 30, 0);
    drop_and_wait(&some);
    drop_and_wait(&many);
    CHECK_EQUAL(field_height(&own_chains(&some)->field, 2), 6);
    CHECK_EQUAL(field_count(&own_chains(&many)->field, CELL_JAMA), 11);
    CHECK_EQUAL(many.match.ending, ENDING_COLUMN_FULL);
}

TEST(each_hour_until_dawn_adds_frequency_and_each_second_hour_a_block)
{
    static const int cases[][3] = {{0, 10, 4},  {14, 10, 4}, {15, 13, 4},
                                   {30, 16, 5}, {59, 19, 5}, {179, 43, 9}};
    Trial dawn = trial_mode(GAME_HOLY_NIGHT, MODE_UNTIL_DAWN, DEFAULTS);
    Trial endless = trial_solo(GAME_HOLY_NIGHT, DEFAULTS);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Disturbance now = chain_rules_disturbance(&own_chains(&dawn)->rules, cases[i][0]);
        CHECK_EQUAL(now.frequency_percent, cases[i][1]);
        CHECK_EQUAL(now.maximum, cases[i][2]);
    }
    CHECK_EQUAL(chain_rules_disturbance(&own_chains(&endless)->rules, 179).frequency_percent, 10);
}
