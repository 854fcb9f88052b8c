#include "support/trial.h"

static Trial with_t(Settings settings)
{
    Trial t = trial_solo(GAME_LINES, settings);
    arrange_lines(&t, "", 'T');
    return t;
}

static int box_x(Trial *t)
{
    return own_lines(t)->piece.x;
}

static void check_repeat(GameId game, Settings settings, Millis das, Millis arr)
{
    Trial t = trial_solo(game, settings);
    press(&t, BUTTON_RIGHT);
    CHECK_EQUAL(heard(&t, EVENT_SHIFTED)->times, 1);
    CHECK_EQUAL(wait_for(&t, EVENT_SHIFTED), das);
    CHECK_EQUAL(wait_for(&t, EVENT_SHIFTED), arr);
}

TEST(each_game_repeats_a_held_direction_by_its_own_settings)
{
    check_repeat(GAME_HOLY_NIGHT, DEFAULTS, 167, 50);
    check_repeat(GAME_TSU, DEFAULTS, 133, 33);
    check_repeat(GAME_LINES, DEFAULTS, 167, 33);
    const Settings own =
        WITH({SETTING_HOLY_NIGHT_DAS, 500}, {SETTING_HOLY_NIGHT_ARR, 1}, {SETTING_TSU_DAS, 1},
             {SETTING_TSU_ARR, 200}, {SETTING_DAS, 80}, {SETTING_ARR, 7});
    check_repeat(GAME_HOLY_NIGHT, own, 500, 1);
    check_repeat(GAME_TSU, own, 1, 200);
    check_repeat(GAME_LINES, own, 80, 7);
}

TEST(with_no_das_a_tap_still_moves_one_column)
{
    check_repeat(GAME_LINES, WITH({SETTING_DAS, 0}), 33, 33);
}

TEST(an_arr_of_zero_goes_to_the_wall_at_once)
{
    Trial t = with_t(WITH({SETTING_ARR, 0}));
    press(&t, BUTTON_RIGHT);
    wait_ms(&t, 166);
    CHECK_EQUAL(box_x(&t), 4);
    wait_ms(&t, 1);
    CHECK_EQUAL(box_x(&t), 7);
}

TEST(releasing_a_direction_stops_its_repeat)
{
    Trial t = with_t(DEFAULTS);
    press(&t, BUTTON_RIGHT);
    wait_ms(&t, 166);
    release(&t, BUTTON_RIGHT);
    wait_ms(&t, 1000);
    CHECK_EQUAL(box_x(&t), 4);
}

TEST(das_charges_between_pieces)
{
    Trial t = with_t(WITH({SETTING_CLEAR_DELAY, 400}));
    clear_lines(&t, 1);
    const int shifts = heard(&t, EVENT_SHIFTED)->times;
    press(&t, BUTTON_LEFT);
    wait_for(&t, EVENT_ENTERED);
    CHECK_EQUAL(heard(&t, EVENT_SHIFTED)->times, shifts + 1);
    CHECK_EQUAL(wait_for(&t, EVENT_SHIFTED), 33);
}

TEST(the_later_direction_wins_and_gives_the_earlier_back_still_charged)
{
    for (GameId game = 0; game < GAME_COUNT; game++) {
        for (int way = 0; way < 2; way++) {
            const Button held = way ? BUTTON_RIGHT : BUTTON_LEFT;
            Trial t = trial_solo(game, DEFAULTS);
            const int *const x =
                game == GAME_LINES ? &own_lines(&t)->piece.x : &own_chains(&t)->pair.x;
            const Button other = way ? BUTTON_LEFT : BUTTON_RIGHT;
            press(&t, held);
            wait_ms(&t, 500);
            const int wall = *x;
            press(&t, other);
            wait_ms(&t, 100);
            CHECK_EQUAL(*x, held == BUTTON_LEFT ? wall + 1 : wall - 1);
            release(&t, other);
            wait_ms(&t, 50);
            CHECK_EQUAL(*x, wall);
        }
    }
}

TEST(releasing_the_earlier_direction_does_not_disturb_the_later)
{
    Trial t = with_t(DEFAULTS);
    press(&t, BUTTON_LEFT);
    press(&t, BUTTON_RIGHT);
    wait_ms(&t, 100);
    release(&t, BUTTON_LEFT);
    CHECK_EQUAL(wait_for(&t, EVENT_SHIFTED), 67);
    CHECK_EQUAL(box_x(&t), 4);
}

TEST(reset_das_on_reversal_makes_the_earlier_direction_wait_again)
{
    Trial t = with_t(WITH({SETTING_RESET_DAS, true}));
    press(&t, BUTTON_LEFT);
    wait_ms(&t, 500);
    tap(&t, ">");
    CHECK_EQUAL(wait_for(&t, EVENT_SHIFTED), 167);
}

TEST(das_cut_pauses_the_repeat_after_a_turn_or_a_new_piece)
{
    static const char *const keys[] = {"x", "!", "c"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Trial cut = with_t(WITH({SETTING_DAS_CUT, 120})), uncut = with_t(DEFAULTS);
        Trial *const trials[] = {&cut, &uncut};
        for (int n = 0; n < 2; n++) {
            press(trials[n], BUTTON_RIGHT);
            wait_ms(trials[n], 160);
            tap(trials[n], keys[i]);
        }
        CHECK_EQUAL(wait_for(&cut, EVENT_SHIFTED), 120);
        CHECK_EQUAL(wait_for(&uncut, EVENT_SHIFTED), 7);
    }
}

TEST(soft_drop_multiplies_gravity_or_is_instant)
{
    static const int cases[][2] = {{1, 19000}, {5, 3800}, {100, 190}, {0, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Trial t = with_t(WITH({SETTING_SOFT_DROP_FACTOR, cases[i][0]}));
        press(&t, BUTTON_SOFT_DROP);
        CHECK_EQUAL(wait_for(&t, EVENT_LOCKED), cases[i][1] + 500);
    }
}

TEST(a_late_soft_drop_gains_one_row_and_not_the_whole_wait)
{
    Trial t = with_t(DEFAULTS);
    wait_ms(&t, 900);
    tap(&t, "v");
    wait_ms(&t, 999);
    CHECK_EQUAL(piece_lowest_y(&own_lines(&t)->piece), 18);
}

TEST(a_turn_or_hold_held_or_tapped_during_a_delay_acts_on_the_next_piece)
{
    for (int on = 0; on <= 1; on++) {
        Trial tapped = with_t(WITH({SETTING_CLEAR_DELAY, 400}, {SETTING_INITIAL_ACTIONS, on}));
        clear_lines(&tapped, 1);
        Trial held = tapped;
        tap(&tapped, "zc");
        press(&held, BUTTON_TURN_CLOCKWISE);
        wait_ms(&tapped, 400);
        wait_ms(&held, 400);
        CHECK_EQUAL(own_lines(&tapped)->hold_used, on);
        CHECK_EQUAL(own_lines(&tapped)->piece.state, 3 * on);
        CHECK_EQUAL(own_lines(&held)->piece.state, on);
    }
}

TEST(without_a_delay_a_turn_key_that_is_still_down_leaves_the_next_piece_alone)
{
    Trial t = with_t(DEFAULTS);
    press(&t, BUTTON_TURN_CLOCKWISE);
    tap(&t, "!");
    CHECK_EQUAL(own_lines(&t)->piece.state, 0);
}

TEST(a_hard_drop_is_ignored_just_after_a_piece_locked_by_itself)
{
    static const int cases[][3] = {{100, 99, 1}, {100, 100, 2}, {500, 499, 1}, {0, 0, 2}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Trial t = with_t(WITH({SETTING_DROP_GUARD, cases[i][0]}));
        wait_for(&t, EVENT_LOCKED);
        wait_ms(&t, cases[i][1]);
        tap(&t, "!");
        CHECK_EQUAL(heard(&t, EVENT_LOCKED)->times, cases[i][2]);
    }
}

TEST(a_button_that_is_reported_down_twice_acts_once)
{
    for (GameId game = 0; game < GAME_COUNT; game++) {
        Trial t = trial_solo(game, CALM);
        press(&t, BUTTON_HARD_DROP);
        wait_ms(&t, 500);
        press(&t, BUTTON_RIGHT);
        press(&t, BUTTON_HARD_DROP);
        CHECK_EQUAL(heard(&t, EVENT_LOCKED)->times, 1);
    }
}

TEST(within_a_millisecond_a_deadline_comes_before_a_button)
{
    Trial t = trial_solo(GAME_HOLY_NIGHT, CALM);
    arrange_chains(&t, "", "RG");
    match_input(&t.match, (Input){12000, 0, BUTTON_LEFT, .down = true}, NO_OBSERVER);
    CHECK_FIELD(&t, "//RG");
}
