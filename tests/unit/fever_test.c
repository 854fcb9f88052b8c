/* Fever's offsetting, gauge, clock and second field, in a match and alone. */
#include "otoshimono/presets.h"
#include "support/trial.h"

/* A red block in column 3 sets off one step, or three. A yellow block stays either way. */
#define ONE_STEP "Y//RRR"
#define THREE_STEPS "Y///RRRG/GGGB/BBB"

static Trial fever_match(GameId opponent)
{
    Trial t = trial_versus(GAME_FEVER, opponent, WITH({SETTING_FEVER_STYLE, 1 + STYLE_BALANCED}));
    /* Nobody's piece lands while a test waits. */
    for (int side = 0; side < 2; side++)
        if (play_family(&t.match.plays[side]) == FAMILY_CHAINS)
            chain_game_set_gravity(&t.match.plays[side].engine.chains, 0, false);
    return t;
}

static Fever *own_fever(Trial *t)
{
    return &own_chains(t)->fever;
}

static Millis clock_of(Trial *t)
{
    return fever_clock(own_fever(t), own_play(t)->now);
}

static void play(Trial *t, const char *columns, const char *pair)
{
    arrange_chains(t, columns, pair);
    drop_and_wait(t);
}

/* Sets the seed chain off as a player would: one block of its colour, with another on top. */
static void fire_seed(Trial *t)
{
    const SeedChain *const seed = &own_fever(t)->seed_chain;
    Pair *const pair = &own_chains(t)->pair;
    pair->colours = (PairColours){seed->trigger_colour, CELL_WHITE, SHAPE_TWO};
    pair->x = seed->trigger_x;
    drop_and_wait(t);
}

/* With the last lamp's offset, which cancels one block of `queued`. */
static Trial in_fever_time(GameId opponent, int queued)
{
    Trial t = fever_match(opponent);
    own_fever(&t)->lamps = FEVER_LAMPS - 1;
    garbage_add(own_incoming(&t), queued, 0);
    play(&t, ONE_STEP, "RB");
    CHECK(own_fever(&t)->is_on);
    return t;
}

TEST(either_middle_column_loses_a_game_of_fever_unless_it_pops)
{
    for (int x = 0; x < FIELD_WIDTH; x++) {
        Trial t = fever_match(GAME_FEVER);
        arrange_chains(&t, "", "RG");
        for (int y = 0; y < FIELD_VISIBLE_HEIGHT - 1; y++)
            own_chains(&t)->field.cells[y][x] = CELL_KATA;
        own_chains(&t)->pair.x = x;
        tap(&t, "!");
        wait_ms(&t, 1000);
        CHECK_EQUAL(play_is_over(own_play(&t)), x == 2 || x == 3);
    }
    Trial saved = fever_match(GAME_FEVER);
    play(&saved, "//HHHHHHHHRRR", "RR");
    CHECK(!play_is_over(own_play(&saved)));
}

TEST(a_block_of_fever_garbage_costs_120_points_until_192_seconds)
{
    static const int prices[] = {120, 90, 60, 45, 30, 22, 15, 11, 7, 5, 3, 2, 1, 1};
    for (int i = 1; i < COUNT_OF(prices); i++) {
        CHECK_EQUAL(price_at(price_of_game(GAME_FEVER), 176000 + 16000 * i - 1), prices[i - 1]);
        CHECK_EQUAL(price_at(price_of_game(GAME_FEVER), 176000 + 16000 * i), prices[i]);
    }
    Trial t = fever_match(GAME_FEVER);
    for (int i = 0; i < 3; i++)
        play(&t, ONE_STEP, "RB");
    CHECK_EQUAL(queued_for(&t, 1), 3 * 160 / 120);
}

TEST(each_offset_lights_a_lamp_and_no_garbage_falls_after_it)
{
    Trial t = fever_match(GAME_FEVER);
    garbage_add(own_incoming(&t), 100, 0);
    play(&t, ONE_STEP, "RB");
    CHECK(own_fever(&t)->lamps == 1 && own_queued(&t) == 99);
    play(&t, THREE_STEPS, "RY");
    CHECK_EQUAL(heard(&t, EVENT_CHAIN_ENDED)->last.step, 3);
    CHECK_EQUAL(own_fever(&t)->lamps, 4);
    CHECK_EQUAL(heard(&t, EVENT_GARBAGE)->times, 0);

    play(&t, "", "RB");
    CHECK_EQUAL(field_count(&own_chains(&t)->field, CELL_JAMA), 30);
    CHECK_EQUAL(own_fever(&t)->lamps, 4);
}

TEST(garbage_from_a_chain_that_is_still_running_can_be_offset)
{
    Trial t = fever_match(GAME_FEVER);
    garbage_hold(own_incoming(&t), 5, 1);
    play(&t, ONE_STEP, "RB");
    CHECK(own_fever(&t)->lamps == 1 && own_queued(&t) == 4);
}

TEST(a_step_that_sends_garbage_wins_a_second_up_to_thirty_and_lights_nothing)
{
    Trial t = fever_match(GAME_FEVER);
    play(&t, THREE_STEPS, "RY");
    CHECK(own_fever(&t)->lamps == 0 && clock_of(&t) == 18000);
    for (int i = 0; i < 5; i++)
        play(&t, THREE_STEPS, "RY");
    CHECK_EQUAL(clock_of(&t), 30000);
}

TEST(fever_garbage_takes_the_columns_in_turn_from_where_it_stopped)
{
    static const struct {
        int count;
        const char *field;
    } falls[] = {{2, "#//RB/#"}, {3, "/#/RB#///#"}, {8, "##/#/RB#/#/##/#"}};
    Trial t = fever_match(GAME_FEVER);
    for (int i = 0; i < COUNT_OF(falls); i++) {
        garbage_add(own_incoming(&t), falls[i].count, 0);
        play(&t, "", "RB");
        CHECK_FIELD(&t, falls[i].field);
    }
}

TEST(a_fever_all_clear_wins_five_seconds_and_a_chain_of_four_but_sends_nothing_more)
{
    Trial t = fever_match(GAME_FEVER);
    play(&t, "//RR", "RR");
    CHECK(!own_fever(&t)->is_on && own_fever(&t)->seed_steps == 5);
    CHECK_EQUAL(clock_of(&t), 15000 + 1000 + 5000);
    fire_seed(&t);
    CHECK_EQUAL(heard(&t, EVENT_CHAIN_ENDED)->last.step, 4);
    CHECK_EQUAL(queued_for(&t, 1), own_score(&t) / 120);
}

TEST(a_full_gauge_sets_the_field_and_its_garbage_aside_for_a_seed_chain_of_five)
{
    Trial t = in_fever_time(GAME_FEVER, 50);
    CHECK_TEXT(field_picture(&own_fever(&t)->set_aside).text, "Y//B");
    CHECK(own_queued(&t) == 0 && own_incoming(&t)->set_aside == 49);
    CHECK_FIELD(&t, field_picture(&own_fever(&t)->seed_chain.field).text);
    const Millis change = t.match.now - heard(&t, EVENT_FEVER_BEGAN)->at;
    CHECK(change > 2300 && change < 2700);
    CHECK_EQUAL(clock_of(&t), 15000);

    fire_seed(&t);
    CHECK_EQUAL(heard(&t, EVENT_CHAIN_ENDED)->last.step, 5);
    CHECK_EQUAL(own_chains(&t)->pop.power, CHAIN_POWER_BALANCED_FEVER);
    CHECK_EQUAL(heard(&t, EVENT_SEEDED)->last.count, 6);
    CHECK_FIELD(&t, field_picture(&own_fever(&t)->seed_chain.field).text);
    CHECK_EQUAL(heard(&t, EVENT_TIME_WON)->last.count, 1500);
    CHECK_EQUAL(own_play(&t)->stats.fevers, 1);
}

TEST(an_all_clear_that_fills_the_gauge_lengthens_the_seed_chain_by_two)
{
    Trial t = fever_match(GAME_FEVER);
    own_fever(&t)->lamps = FEVER_LAMPS - 1;
    garbage_add(own_incoming(&t), 9, 0);
    play(&t, "//RR", "RR");
    CHECK(own_fever(&t)->is_on && clock_of(&t) == 20000);
    CHECK(heard(&t, EVENT_SEEDED)->times == 1 && heard(&t, EVENT_SEEDED)->last.count == 7);
}

TEST(a_full_gauge_does_not_save_a_player_whose_middle_column_is_full)
{
    Trial t = fever_match(GAME_FEVER);
    own_fever(&t)->lamps = FEVER_LAMPS - 1;
    garbage_add(own_incoming(&t), 9, 0);
    arrange_chains(&t, "RRRR//HHHHHHHHHHH", "GB");
    tap(&t, "!");
    wait_ms(&t, 3000);
    CHECK(own_fever(&t)->lamps == FEVER_LAMPS && !own_fever(&t)->is_on);
    CHECK_EQUAL(own_play(&t)->engine.common.ending, ENDING_COLUMN_FULL);
}

TEST(the_next_seed_chain_follows_the_chain_that_was_made)
{
    static const int after_seven[] = {[1] = 5, 5, 5, 5, 6, 7, 8, 9};
    for (int steps = 1; steps <= 8; steps++)
        CHECK_EQUAL(fever_next_seed_steps(7, steps, false), after_seven[steps]);
    CHECK_EQUAL(fever_next_seed_steps(7, 7, true), 10);
    CHECK_EQUAL(fever_next_seed_steps(3, 1, false), 3);
    CHECK_EQUAL(fever_next_seed_steps(14, 14, true), 15);
    CHECK(fever_time_won(FEVER_BY_GAUGE, 2, false) == 0);
    CHECK(fever_time_won(FEVER_BY_GAUGE, 9, true) == 8500);
    CHECK(fever_time_won(FEVER_ENDLESS, 9, true) == 6500);
}

TEST(in_fever_time_only_the_fever_tray_falls_and_it_is_cancelled_first)
{
    Trial t = in_fever_time(GAME_FEVER, 11);
    play(&t, "", "RB");
    CHECK_FIELD(&t, "//RB");
    garbage_add(own_incoming(&t), 2, 0);
    play(&t, "", "RB");
    CHECK_EQUAL(field_count(&own_chains(&t)->field, CELL_JAMA), 2);

    garbage_add(own_incoming(&t), 4, 0);
    play(&t, THREE_STEPS, "RY"); /* 1280 points, and 40 left over: 11 blocks */
    CHECK(own_queued(&t) == 0 && own_incoming(&t)->set_aside == 3 && queued_for(&t, 1) == 0);
    play(&t, THREE_STEPS, "RY");
    CHECK(own_incoming(&t)->set_aside == 0 && queued_for(&t, 1) == 7);
}

TEST(no_garbage_falls_on_a_new_seed_chain)
{
    Trial t = in_fever_time(GAME_FEVER, 1);
    garbage_add(own_incoming(&t), 500, 0);
    fire_seed(&t);
    CHECK(own_queued(&t) > 400 && heard(&t, EVENT_GARBAGE)->times == 0);
}

TEST(the_piece_in_hand_is_played_after_the_clock_runs_out_and_the_old_field_returns)
{
    Trial t = in_fever_time(GAME_FEVER, 1);
    wait_ms(&t, 20000);
    CHECK(own_fever(&t)->is_on && clock_of(&t) == 0 && play_has_piece(own_play(&t)));
    fire_seed(&t);
    CHECK(queued_for(&t, 1) >= 3360 / 120);
    CHECK_FIELD(&t, "Y//B");
    CHECK(!own_fever(&t)->is_on && own_fever(&t)->lamps == 0 && clock_of(&t) == 15000);
    CHECK_EQUAL(own_fever(&t)->seed_steps, 6);
    play(&t, ONE_STEP, "RB");
    CHECK_EQUAL(own_chains(&t)->pop.power, CHAIN_POWER_BALANCED);
}

TEST(when_fever_time_ends_both_trays_fall_at_once_unless_the_last_piece_offset)
{
    for (int offsets = 0; offsets < 2; offsets++) {
        Trial t = in_fever_time(GAME_FEVER, 11);
        garbage_add(own_incoming(&t), 4, t.match.now);
        wait_ms(&t, 15000);
        play(&t, offsets ? ONE_STEP : "//HHHHHHHHHHH", "RB"); /* a full column is forgiven */
        CHECK(!own_fever(&t)->is_on && own_incoming(&t)->set_aside == 0);
        CHECK_EQUAL(field_count(&own_chains(&t)->field, CELL_JAMA), offsets ? 0 : 14);
        CHECK_EQUAL(own_queued(&t), offsets ? 13 : 0);
    }
}

TEST(filling_a_middle_column_in_fever_time_loses_the_round)
{
    Trial t = in_fever_time(GAME_FEVER, 1);
    arrange_chains(&t, "//HHHHHHHHHHH", "RB");
    tap(&t, "!");
    wait_ms(&t, 1000);
    CHECK_EQUAL(t.match.wins[1], 1);
}

/* The opponent's first step is worth too little to send anything. */
TEST(a_chain_sends_to_the_tray_that_was_in_use_at_its_first_step)
{
    for (int began_in_fever = 0; began_in_fever < 2; began_in_fever++) {
        Trial t = fever_match(GAME_TSU);
        own_fever(&t)->lamps = FEVER_LAMPS - 1;
        garbage_add(own_incoming(&t), 1, 0);
        arrange_chains(&t, ONE_STEP, "RB");
        tap(&t, "!");
        wait_ms(&t, 900);
        if (began_in_fever)
            wait_for(&t, EVENT_FEVER_BEGAN);
        t.side = 1;
        arrange_chains(&t, THREE_STEPS, "RY");
        tap(&t, "!");
        wait_for(&t, EVENT_CHAIN_ENDED);
        const int sent = t.match.router.sent[1];
        t.side = 0;
        CHECK(own_fever(&t)->is_on && sent > 0);
        CHECK_EQUAL(own_incoming(&t)->set_aside, began_in_fever ? 0 : sent);
        CHECK_EQUAL(own_queued(&t), began_in_fever ? sent : 0);
    }
}

TEST(endless_fever_opens_on_a_seed_chain_with_a_minute_and_deals_only_pairs)
{
    Trial t = trial_solo(GAME_FEVER, WITH({SETTING_FEVER_STYLE, 1 + STYLE_BUILDER}));
    CHECK(t.match.setup.mode == MODE_ENDLESS_FEVER && clock_of(&t) == 60000);
    for (int steps = 5; t.match.ending == ENDING_NONE; steps = min_int(steps + 1, 15)) {
        CHECK_EQUAL(own_chains(&t)->pair.colours.shape, SHAPE_TWO);
        fire_seed(&t);
        CHECK_EQUAL(heard(&t, EVENT_CHAIN_ENDED)->last.step, steps);
    }
    CHECK(t.match.ending == ENDING_TIME_UP && own_play(&t)->stats.longest_chain >= 10);
    CHECK(t.match.now > 60000 && clock_of(&t) == 0);
}

TEST(only_endless_fever_begins_with_the_chosen_seed_chain)
{
    Trial t = trial_solo(GAME_FEVER, WITH({SETTING_FIRST_SEED, 10}));
    fire_seed(&t);
    CHECK_EQUAL(heard(&t, EVENT_CHAIN_ENDED)->last.step, 10);
    t = trial_versus(GAME_FEVER, GAME_FEVER, WITH({SETTING_FIRST_SEED, 10}));
    CHECK_EQUAL(own_chains(&t)->fever.seed_steps, FEVER_FIRST_SEED_STEPS);
}

TEST(gentle_fever_falls_five_times_as_slowly_and_a_handicap_slows_it_again)
{
    Settings gentle = WITH({side_setting(1, SIDE_SPEED), 50});
    preset_apply(PRESET_FEVER_GENTLE, gentle.values);
    Trial usual = trial_solo(GAME_FEVER, DEFAULTS),
          t = trial_versus(GAME_FEVER, GAME_FEVER, gentle);
    const Millis fall = own_chains(&usual)->rules.timing.fall;
    CHECK_EQUAL(own_chains(&t)->rules.timing.fall, 5 * fall);
    t.side = 1;
    CHECK_EQUAL(own_chains(&t)->rules.timing.fall, 10 * fall);
}

TEST(the_clock_of_endless_fever_holds_99_seconds)
{
    Trial t = trial_solo(GAME_FEVER, DEFAULTS);
    own_fever(&t)->clock = 99000;
    play(&t, "//RR", "RR");
    CHECK_EQUAL(heard(&t, EVENT_TIME_WON)->last.count, heard(&t, EVENT_TIME_WON)->at);
    CHECK_EQUAL(heard(&t, EVENT_SEEDED)->last.count, 5);
}

TEST(the_figures_count_whole_seed_chains_and_the_attack_of_the_best_fever)
{
    Trial t = in_fever_time(GAME_FEVER, 1);
    const Stats *const stats = &own_play(&t)->stats;
    const int64_t before = stats->attack_hundredths;
    CHECK(stats->seeds_fired == 0 && stats->best_fever_hundredths == 0);
    fire_seed(&t);
    play(&t, THREE_STEPS, "RB");
    CHECK(stats->seeds_fired == 2 && stats->seeds_whole == 1);
    CHECK(stats->best_fever_hundredths >= 100 * 3360 / 120);
    CHECK_EQUAL(stats->best_fever_hundredths, stats->attack_hundredths - before);
}
