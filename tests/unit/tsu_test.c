#include "otoshimono/presets.h"
#include "support/trial.h"

#include <stdlib.h>

static Trial arranged(const char *columns, const char *pair)
{
    Trial t = trial_solo(GAME_TSU, DEFAULTS);
    arrange_chains(&t, columns, pair);
    return t;
}

static int first_step_points(const char *columns, int minimum_chain)
{
    const Field field = field_of(columns);
    const PopRules rules = holy_night_pop_rules(minimum_chain);
    Pop pop;
    CHECK(field_find_pop(&field, &rules, &pop));
    return pop_tournament_points(&pop, 1);
}

TEST(nothing_in_row_13_joins_a_tsu_group_in_any_column_or_colour)
{
    const PopRules rules = tsu_pop_rules();
    for (int x = 0; x < FIELD_WIDTH; x++) {
        Field field = {0};
        for (int y = 0; y < FIELD_HEIGHT; y++)
            field.cells[y][x] = y < 9 ? CELL_JAMA : (Cell)(CELL_RED + x);
        CHECK(!field_find_pop(&field, &rules, &(Pop){0}));
    }
}

TEST(tsu_garbage_in_row_13_is_not_cleared_and_falls_in)
{
    Trial t = arranged("GBGBGBGBRRRR#", "YP");
    drop_and_wait(&t);
    CHECK_FIELD(&t, "GBGBGBGB#//YP");
    CHECK_EQUAL(own_score(&t), 40);
}

TEST(tsu_tests_for_death_only_after_the_chain_and_the_garbage)
{
    Trial saved = arranged("//GBGBGBGBRR", "RR"), buried = arranged("//GBGBGBGBG", "RY");
    garbage_add(own_incoming(&buried), 6, 0);
    drop_and_wait(&saved);
    drop_and_wait(&buried);
    CHECK_EQUAL(saved.match.ending, ENDING_NONE);
    CHECK_EQUAL(buried.match.ending, ENDING_COLUMN_FULL);
}

TEST(plain_tsu_chains_total_the_published_scores)
{
    static const int totals[] = {[1] = 40, 360, 1000, 2280, 4840, [19] = 175080};
    const Pop four = {.blocks = 4, .colours = 1};
    for (int step = 1, total = 0; step < COUNT_OF(totals); step++) {
        total += pop_tournament_points(&four, step);
        CHECK(totals[step] == 0 || total == totals[step]);
    }
    CHECK_EQUAL(pop_tournament_points(&four, 39), 40 * 999);
}

TEST(large_groups_and_many_colours_earn_their_bonuses)
{
    static const int by_size[] = {1, 1, 1, 2, 3, 4, 5, 6, 7, 10, 10, 10}; /* from 2, at least 1 */
    for (int size = 2; size <= 13; size++)
        CHECK_EQUAL(first_step_points(&"RRRRRRRRRRRRR"[13 - size], 2),
                    10 * size * by_size[size - 2]);
    CHECK_EQUAL(first_step_points("RRRRR//RRRRRR", 4), 110 * (2 + 3));
    CHECK_EQUAL(first_step_points("RRRRGGGG", 4), 80 * 3);
    CHECK_EQUAL(first_step_points("RRGGBB", 2), 60 * 6);
    CHECK_EQUAL(first_step_points("RRGGBBYY", 2), 80 * 12);
    CHECK_EQUAL(first_step_points("RRGGBBYYPP", 2), 100 * 24);
    CHECK_EQUAL(first_step_points("RRGGBBYYPP/CC", 2), 120 * 48);
    CHECK_EQUAL(first_step_points("RRGGBBYYPP/CCOO", 2), 140 * 96);
    CHECK_EQUAL(first_step_points("RRGGBBYYPP/CCOOWW", 2), 160 * 192);
}

TEST(a_tsu_pair_falls_a_row_in_16_frames_and_locks_after_32_on_the_ground)
{
    Trial t = arranged("", "RG");
    CHECK_EQUAL(wait_for(&t, EVENT_LOCKED), 11 * 267 + 533);
    CHECK_EQUAL(wait_for(&t, EVENT_ENTERED), 267);
}

TEST(time_on_the_ground_adds_up_over_separate_touches)
{
    Trial t = arranged("//H", "RG");
    wait_ms(&t, 10 * 267 + 400);
    tap(&t, "<");
    CHECK_EQUAL(wait_for(&t, EVENT_LOCKED), 267 + 133);
}

TEST(a_tsu_soft_drop_takes_2_frames_a_row_scores_1_a_row_and_locks_at_once)
{
    Trial t = arranged("", "RG");
    press(&t, BUTTON_SOFT_DROP);
    CHECK_EQUAL(wait_for(&t, EVENT_LOCKED), 11 * 33);
    CHECK_EQUAL(own_score(&t), 11);
}

TEST(a_tsu_hard_drop_scores_nothing_and_the_tournament_preset_has_none)
{
    Settings settings = DEFAULTS;
    Trial casual = trial_solo(GAME_TSU, settings);
    preset_apply(PRESET_TSU_TOURNAMENT, settings.values);
    Trial tournament = trial_solo(GAME_TSU, settings);
    tap(&casual, "!");
    tap(&tournament, "!");
    CHECK(heard(&casual, EVENT_LOCKED)->times == 1 && own_score(&casual) == 0);
    CHECK_EQUAL(heard(&tournament, EVENT_LOCKED)->times, 0);
}

TEST(a_tsu_free_fall_takes_the_frames_of_its_height)
{
    static const int frames[] = {10, 15, 19, 22, 25, 28, 31, 33, 35, 37, 39};
    for (int rows = 1; rows <= COUNT_OF(frames); rows++) {
        Trial t = arranged("", "RG");
        for (int y = 0; y < rows; y++)
            own_chains(&t)->field.cells[y][3] = CELL_JAMA;
        tap(&t, "x!");
        CHECK(abs(60 * wait_for(&t, EVENT_LANDED) - 1000 * frames[rows - 1]) <= 30);
    }
}

TEST(a_tsu_group_bounces_for_16_frames_and_pops_in_50)
{
    Trial t = arranged("//RR", "RR");
    tap(&t, "!");
    CHECK_EQUAL(wait_for(&t, EVENT_MARKED), 267);
    CHECK_EQUAL(wait_for(&t, EVENT_POPPED), 833);
}

TEST(every_tsu_pool_has_its_own_colours_and_opens_with_three_at_most)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        const Dealer three = dealer_start(DEALING_POOL, 3, seed);
        for (int colours = 3; colours <= 5; colours++) {
            const Settings settings = WITH({SETTING_TSU_COLOURS, colours});
            Trial t = trial_of(setup_solo(&settings, GAME_TSU, MODE_ENDLESS, seed));
            const Cell *const pool = own_chains(&t)->dealer.pool;
            unsigned seen = 0;
            for (int i = 0; i < POOL_BLOCKS; i++) {
                CHECK(i >= 4 || pool[i] == three.pool[i]);
                seen |= 1U << (pool[i] - CELL_RED);
            }
            CHECK_EQUAL(seen, (1 << colours) - 1);
        }
    }
}

TEST(an_all_clear_needs_every_block_of_every_kind_to_be_gone)
{
    static const char *const fields[] = {"//RR", "/#/RR", "#//RR", "/H/RR", "/////G"};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        Trial t = arranged(fields[i], "RR");
        drop_and_wait(&t);
        CHECK_EQUAL(heard(&t, EVENT_ALL_CLEAR)->times, i < 2);
    }
}

TEST(tsu_garbage_falls_30_at_a_time_in_whole_rows_and_then_in_distinct_columns)
{
    Trial t = arranged("", "RG");
    garbage_add(own_incoming(&t), 35, 0);
    drop_and_wait(&t);
    CHECK_FIELD(&t, "#####/#####/RG#####/#####/#####/#####");
    arrange_chains(&t, "", "RG");
    drop_and_wait(&t);
    const Field *const field = &own_chains(&t)->field;
    CHECK_EQUAL(field_count(field, CELL_JAMA), 5);
    for (int x = 0; x < FIELD_WIDTH; x++)
        CHECK(field_height(field, x) <= (x == 2 ? 3 : 1));
}

TEST(tsu_garbage_meant_for_a_full_column_is_lost)
{
    Trial t = arranged("HHHHHHHHHHHHH", "RG");
    garbage_add(own_incoming(&t), 12, 0);
    drop_and_wait(&t);
    CHECK_FIELD(&t, "HHHHHHHHHHHHH/##/RG##/##/##/##");
}
