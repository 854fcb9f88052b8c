#include "otoshimono/presets.h"
#include "otoshimono/records.h"
#include "otoshimono/versus.h"
#include "support/trial.h"

#include <string.h>

static Settings league(void)
{
    Settings settings = DEFAULTS;
    preset_apply(PRESET_LEAGUE, settings.values);
    return settings;
}

static void clear_nothing(Trial *t)
{
    arrange_lines(t, "", 'O');
    tap(t, "!");
}

/* Takes the pieces away in time, so that nobody loses meanwhile. */
static void wait_seconds(Trial *t, int seconds)
{
    for (int i = 0; i < seconds; i++) {
        for (int side = 0; side < t->match.setup.side_count; side++)
            t->match.plays[side].engine.lines.board = (Board){0};
        wait_ms(t, 1000);
    }
}

/* An S that turns into a slot that it cannot be moved out of, and clears two lines. */
static Trial after_s_spin(Settings settings)
{
    Trial t = trial_mode(GAME_LINES, MODE_ULTRA, settings);
    arrange_lines(&t, "J........./JJJJ..JJJJ/JJJ..JJJJJ", 'S');
    own_lines(&t)->piece = (Piece){TILE_S, 1, 2, 1};
    CHECK(piece_fits(&own_lines(&t)->piece, &own_lines(&t)->board));
    tap(&t, "x!");
    CHECK_EQUAL(heard(&t, EVENT_CLEARED)->last.count, 2);
    return t;
}

TEST(under_all_spins_any_piece_that_is_turned_and_stuck_is_a_mini)
{
    Trial plain = after_s_spin(DEFAULTS), t = after_s_spin(WITH({SETTING_SPINS, SPINS_OF_ALL}));
    const Event *const cleared = &heard(&t, EVENT_CLEARED)->last;
    CHECK(cleared->spin == SPIN_MINI && cleared->piece == TILE_S && cleared->attack == 1);
    CHECK_EQUAL(own_score(&t), 400);
    CHECK_EQUAL(own_play(&t)->stats.clears[CLEAR_ALL_SPIN], 1);
    CHECK_EQUAL(own_lines(&t)->streak.difficult, 1);
    CHECK_EQUAL(own_score(&plain), 300);
    CHECK_EQUAL(own_lines(&plain)->streak.difficult, 0);
}

static Spin league_spin(const char *rows, Piece piece, Turn turn, int kick)
{
    const Board board = board_of(rows);
    CHECK(piece_fits(&piece, &board));
    return piece_spin(&piece, &board, turn, kick, SPINS_OF_ALL);
}

TEST(a_piece_that_can_move_any_way_is_no_all_spin)
{
    const Piece flat = {TILE_I, 0, 3, -1};
    CHECK_EQUAL(league_spin("...#....../..#....#../...#......", flat, TURN_CLOCKWISE, 0),
                SPIN_MINI);
    CHECK_EQUAL(league_spin("........../..#....#../...#......", flat, TURN_CLOCKWISE, 0),
                SPIN_NONE);
    CHECK_EQUAL(league_spin("...#....../.......#../...#......", flat, TURN_CLOCKWISE, 0),
                SPIN_NONE);
    CHECK_EQUAL(league_spin("...#....../..#......./...#......", flat, TURN_CLOCKWISE, 0),
                SPIN_NONE);
    CHECK_EQUAL(league_spin("...#....../..#....#../..........", flat, TURN_CLOCKWISE, 0),
                SPIN_NONE);
}

TEST(under_all_spins_a_t_keeps_the_corner_rule_and_is_a_mini_when_it_is_only_stuck)
{
    const Piece down = {TILE_T, 2, 3, 0};
    CHECK_EQUAL(league_spin("...#....../###...####/####.#####", down, TURN_CLOCKWISE, 0),
                SPIN_FULL);
    CHECK_EQUAL(league_spin("....#...../###...####/####.#####", down, TURN_CLOCKWISE, 0),
                SPIN_MINI);
    CHECK_EQUAL(league_spin("........../###...####/####.#####", down, TURN_CLOCKWISE, 0),
                SPIN_NONE);
}

TEST(under_all_spins_the_fifth_offset_makes_a_t_full_only_from_state_0_or_2)
{
    CHECK_EQUAL(league_spin(".#########", (Piece){TILE_T, 1, -1, 0}, TURN_CLOCKWISE, 4), SPIN_FULL);
    CHECK_EQUAL(league_spin("#........./..........", (Piece){TILE_T, 0, 0, -1}, TURN_CLOCKWISE, 4),
                SPIN_MINI);
}

TEST(a_four_line_mini_is_a_quad_that_sends_four)
{
    Trial t = league_match();
    arrange_lines(&t, "JJJJJJ..../JJJJJ.JJJJ/JJJJJ.JJJJ/JJJJJ.JJJJ/JJJJJ.JJJJ", 'I');
    own_lines(&t)->piece = (Piece){TILE_I, 1, 3, 0};
    own_lines(&t)->falling.spin = SPIN_MINI;
    tap(&t, "!");
    CHECK_EQUAL(own_score(&t), 1600);
    CHECK_EQUAL(own_play(&t)->stats.clears[CLEAR_QUAD], 1);
    CHECK_EQUAL(garbage_total(queue_of(&t, 1), NEVER), 4);
}

static void fill_middle_up_to(Trial *t, int height)
{
    for (int y = 0; y < height; y++)
        own_lines(t)->board.tiles[y][4] = TILE_J;
}

TEST(under_the_high_entry_a_piece_enters_at_y_21_and_may_lock_above_the_field)
{
    Trial t = trial_solo(GAME_LINES, WITH({SETTING_ENTRY, ENTRY_HIGH}));
    arrange_lines(&t, "", 'I');
    CHECK_EQUAL(piece_lowest_y(&own_lines(&t)->piece), 21);
    fill_middle_up_to(&t, 20);
    tap(&t, "!");
    CHECK_EQUAL(piece_lowest_y(&own_lines(&t)->last_locked), 20);
    CHECK(play_has_piece(own_play(&t)));
    tap(&t, "!");
    CHECK_EQUAL(own_lines(&t)->common.ending, ENDING_NO_ROOM);
}

TEST(a_clutch_lifts_the_piece_after_a_clear_and_one_from_hold_too)
{
    Trial t = trial_solo(GAME_LINES, WITH({SETTING_ENTRY, ENTRY_HIGH}));
    arrange_lines(&t, "....JJJJJJ", 'I');
    own_lines(&t)->piece = (Piece){TILE_I, 0, 0, -2};
    own_lines(&t)->next[0] = own_lines(&t)->next[1] = TILE_T;
    fill_middle_up_to(&t, 26);
    tap(&t, "!");
    CHECK_EQUAL(piece_lowest_y(&own_lines(&t)->piece), 25);
    tap(&t, "c");
    CHECK(play_has_piece(own_play(&t)) && piece_lowest_y(&own_lines(&t)->piece) == 25);
    tap(&t, "!");
    CHECK_EQUAL(own_lines(&t)->common.ending, ENDING_NO_ROOM);
}

static int row_us(Trial *t)
{
    return lines_game_row_microseconds(own_lines(t), false);
}

TEST(league_gravity_is_a_fiftieth_of_a_row_a_frame_and_grows_from_two_minutes_in_a_match)
{
    Trial t = league_match();
    wait_seconds(&t, 120);
    CHECK(row_us(&t) == 833333 && own_lines(&t)->level == 1);
    CHECK_EQUAL(lines_game_row_microseconds(own_lines(&t), true), 333333 / 20);
    wait_seconds(&t, 1);
    CHECK_EQUAL(row_us(&t), 709219);
    wait_seconds(&t, 279); /* a row a frame */
    CHECK(row_us(&t) == 16666 && own_lines(&t)->level == 13);
    CHECK_EQUAL(lines_game_row_microseconds(own_lines(&t), true), 16666 / 20);
}

TEST(alone_league_gravity_and_attack_stay_as_they_began_and_marathon_keeps_its_levels)
{
    Trial sprint = trial_mode(GAME_LINES, MODE_SPRINT, league());
    Trial marathon = trial_mode(GAME_LINES, MODE_MARATHON, league());
    wait_seconds(&sprint, 200);
    CHECK(row_us(&sprint) == 833333 && own_lines(&sprint)->attack_permille == PERMILLE);
    for (int i = 0; i < 3; i++)
        clear_lines(&marathon, 4);
    CHECK_EQUAL(row_us(&marathon), level_row_microseconds(2));
}

TEST(margin_time_multiplies_the_attacks_of_either_table_from_when_it_is_set_to_begin)
{
    for (AttackTable table = 0; table < ATTACK_TABLES; table++) {
        Trial t = trial_versus(GAME_LINES, GAME_LINES,
                               WITH({SETTING_ATTACK_TABLE, (int)table}, {SETTING_MARGIN_TIME, 10}));
        wait_seconds(&t, 10);
        CHECK_EQUAL(own_lines(&t)->attack_permille, 1000);
        wait_seconds(&t, 125);
        CHECK_EQUAL(own_lines(&t)->attack_permille, 2000);
        clear_lines(&t, 4);
        CHECK_EQUAL(garbage_total(queue_of(&t, 1), NEVER), 8);
    }
}

/* Leaves the count at `count`, with no combo running and nothing queued for anyone. */
static void charge(Trial *t, int count)
{
    for (int i = 0; i <= count; i++) {
        clear_lines(t, 4);
        CHECK_EQUAL(heard(t, EVENT_CLEARED)->last.back_to_back, i);
        clear_nothing(t);
    }
    for (int side = 0; side < t->match.setup.side_count; side++)
        t->match.plays[side].engine.common.incoming = (GarbageQueue){0};
}

TEST(a_surge_charges_from_a_count_of_four_and_only_under_the_league_table)
{
    for (int count = 3; count <= 5; count++) {
        Trial t = league_match(), standard = trial_versus(GAME_LINES, GAME_LINES, DEFAULTS);
        charge(&t, count);
        charge(&standard, count);
        CHECK_EQUAL(lines_game_surge(own_lines(&t)), count >= 4 ? count : 0);
        CHECK_EQUAL(lines_game_surge(own_lines(&standard)), 0);
        clear_lines(&t, 1);
        CHECK_EQUAL(own_play(&t)->stats.largest_surge, count >= 4 ? count : 0);
        CHECK_EQUAL(own_play(&t)->stats.longest_back_to_back, count);
        CHECK_EQUAL(lines_game_surge(own_lines(&t)), 0);
    }
}

TEST(the_parts_of_a_clear_go_to_one_target_which_then_moves_on_once)
{
    Settings settings = league();
    settings.values[SETTING_LINEUP] = LINEUP_1_V_1_V_1;
    for (int side = 0; side < 3; side++)
        settings.values[side_setting(side, SIDE_GAME)] = GAME_LINES;
    Trial t = trial_of(setup_versus(&settings, 1));
    charge(&t, 5);
    const int target = own_play(&t)->attacker.target;
    clear_lines(&t, 2);
    CHECK_EQUAL(queue_of(&t, target)->batch_count, 4);
    CHECK_EQUAL(garbage_total(queue_of(&t, target), NEVER), 5 + 1);
    CHECK_EQUAL(own_play(&t)->attacker.target, 3 - target);
}

TEST(against_a_chain_game_a_surge_goes_into_the_gauge)
{
    Trial t = trial_versus(GAME_LINES, GAME_TSU, league());
    own_lines(&t)->streak.difficult = 1 + 7;
    clear_lines(&t, 2);
    CHECK_EQUAL(own_play(&t)->attacker.gauge, 7 + 1);
}

static int hole_changes(int messiness)
{
    Trial t = trial_versus(GAME_LINES, GAME_LINES, WITH({SETTING_MESSINESS, messiness}));
    int changes = 0;
    for (int attack = 0; attack < 100; attack++) {
        garbage_add(own_incoming(&t), 2, 0);
        clear_nothing(&t);
        const Board *const board = &own_lines(&t)->board;
        changes += memcmp(board->tiles[0], board->tiles[1], BOARD_WIDTH) != 0;
    }
    return changes;
}

TEST(messiness_is_the_chance_that_the_hole_is_chosen_again_within_an_attack)
{
    const int at_half = hole_changes(50);
    CHECK_EQUAL(hole_changes(0), 0);
    CHECK(at_half > 30 && at_half < 60);
    CHECK(hole_changes(100) > 80);
}

TEST(every_rule_of_lines_at_its_highest_has_a_record_table_that_is_named_in_full)
{
    Settings settings = DEFAULTS;
    const SettingList *const rules = &games[GAME_LINES].rules;
    for (int i = 0; i < rules->count; i++)
        settings.values[rules->ids[i]] = setting_info(rules->ids[i])->high;
    const Setup setup = setup_solo(&settings, GAME_LINES, MODE_MARATHON, 1);
    CHECK_TEXT(records_name(&setup).text,
               "lines-marathon-6-1-1000-0-1-attack_table-1-entry-1-garbage_messiness-100-gravity-1"
               "-kicks-1-margin_time_s-600-spins-1");
}
