#include "support/trial.h"

#include <string.h>

/* On a field that is emptied each time, so that the game cannot be lost. */
static void drop_pairs(Trial *t, int count)
{
    for (int i = 0; i < count; i++) {
        arrange_chains(t, "", "RG");
        drop_and_wait(t);
    }
}

static void survive_until(Trial *t, Millis time)
{
    while (t->match.ending == ENDING_NONE && t->match.now < time) {
        if (own_play(t)->game == GAME_LINES)
            own_lines(t)->board = (Board){0};
        else
            own_chains(t)->field = (Field){0};
        wait_ms(t, min_int(5000, time - t->match.now));
    }
}

static int lines_until_the_end(ModeId mode, Settings settings)
{
    Trial t = trial_mode(GAME_LINES, mode, settings);
    while (t.match.ending == ENDING_NONE && own_lines(&t)->lines < 200) {
        wait_ms(&t, play_has_piece(own_play(&t)) ? 0 : 1000);
        clear_lines(&t, 1);
    }
    CHECK_EQUAL(t.match.ending, own_lines(&t)->lines < 200 ? ENDING_GOAL : ENDING_NONE);
    return match_result(&t.match).sides[0].lines;
}

static int garbage_rows(Trial *t)
{
    int rows = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        rows += memchr(own_lines(t)->board.tiles[y], TILE_GARBAGE, BOARD_WIDTH) != NULL;
    return rows;
}

/* Fills the hole of the highest garbage row, which the next lock then clears. */
static void dig_one(Trial *t)
{
    Board *const board = &own_lines(t)->board;
    const int rows = garbage_rows(t);
    memset(board->tiles[rows - 1], TILE_GARBAGE, BOARD_WIDTH);
    memset(&board->tiles[rows], TILE_NONE, (size_t)(BOARD_HEIGHT - rows) * BOARD_WIDTH);
    tap(t, "!");
}

TEST(modes_and_games_answer_to_their_documented_names)
{
    static const char *const names[] = {"endless",  "until-dawn",    "score-attack",
                                        "marathon", "sprint",        "ultra",
                                        "dig",      "endless-fever", "versus"};
    static const char *const suited[] = {"1100", "1000", "1100", "0010", "0010",
                                         "0010", "0010", "0001", "1111"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        ModeId mode;
        CHECK(mode_named(text_of(names[i]), &mode));
        for (GameId game = 0; game < GAME_COUNT; game++)
            CHECK_EQUAL(mode_suits(mode, game), suited[i][game] == '1');
    }
    GameId game;
    CHECK(game_named(text_of("Holy-Night"), &game) && game == GAME_HOLY_NIGHT);
    CHECK(!game_named(text_of("holy"), &game));
    CHECK(default_mode(GAME_TSU) == MODE_ENDLESS && default_mode(GAME_LINES) == MODE_MARATHON);
}

TEST(a_game_left_alone_is_lost_and_then_stands_still)
{
    for (GameId game = 0; game < GAME_COUNT; game++) {
        Trial t = trial_solo(game, DEFAULTS);
        wait_for(&t, EVENT_ENDED);
        const Result result = match_result(&t.match);
        CHECK(ending_is_loss(result.ending));
        wait_ms(&t, 5000);
        tap(&t, "!");
        match_quit(&t.match, NO_OBSERVER);
        const Result later = match_result(&t.match);
        CHECK(result_equal(&later, &result));
    }
}

TEST(dawn_comes_after_twelve_hours_of_15_pairs)
{
    Trial t = trial_mode(GAME_HOLY_NIGHT, MODE_UNTIL_DAWN, CALM);
    drop_pairs(&t, 15);
    CHECK_EQUAL(heard(&t, EVENT_GARBAGE)->times, 0);
    CHECK_EQUAL(heard(&t, EVENT_LEVEL_UP)->last.count, 1);
    drop_pairs(&t, 164);
    CHECK(t.match.ending == ENDING_NONE && heard(&t, EVENT_GARBAGE)->times > 10);
    CHECK_EQUAL(heard(&t, EVENT_LEVEL_UP)->times, 11);
    Trial unlucky = t;
    drop_pairs(&t, 1);
    CHECK_EQUAL(t.match.ending, ENDING_GOAL);
    arrange_chains(&unlucky, "//HHHHHHHHHH", "RG");
    drop_and_wait(&unlucky);
    CHECK_EQUAL(unlucky.match.ending, ENDING_COLUMN_FULL);
}

TEST(score_attack_lasts_three_minutes_and_ultra_two)
{
    for (GameId game = 0; game < GAME_COUNT; game++) {
        const ModeId mode = game == GAME_LINES ? MODE_ULTRA : MODE_SCORE_ATTACK;
        if (!mode_suits(mode, game))
            continue;
        Trial t = trial_mode(game, mode, CALM);
        survive_until(&t, 200000);
        CHECK_EQUAL(t.match.ending, ENDING_TIME_UP);
        CHECK_EQUAL(t.match.now, game == GAME_LINES ? 120000 : 180000);
        CHECK_EQUAL(heard(&t, EVENT_ENDED)->times, 1);
    }
}

TEST(ultra_ends_on_time_even_during_a_line_clear_delay)
{
    Trial t = trial_mode(GAME_LINES, MODE_ULTRA, WITH({SETTING_CLEAR_DELAY, 1000}));
    survive_until(&t, 119900);
    clear_lines(&t, 1);
    CHECK_EQUAL(wait_for(&t, EVENT_ENDED), 100);
    CHECK_EQUAL(match_result(&t.match).sides[0].lines, 1);
}

TEST(a_chain_fired_before_time_is_up_runs_to_its_end)
{
    Trial t = trial_mode(GAME_HOLY_NIGHT, MODE_SCORE_ATTACK, CALM);
    survive_until(&t, 179999);
    arrange_chains(&t, "GGG/RRRG", "RB");
    tap(&t, "!");
    wait_for(&t, EVENT_ENDED);
    CHECK_EQUAL(t.match.ending, ENDING_TIME_UP);
    CHECK_EQUAL(own_score(&t), 160400);
}

TEST(a_game_ends_after_24_hours)
{
    Trial t = trial_solo(GAME_HOLY_NIGHT,
                         WITH({SETTING_FALL_WAIT, 5000}, {SETTING_DISTURB_FREQUENCY, 0}));
    survive_until(&t, 25 * 3600 * 1000);
    CHECK_EQUAL(t.match.ending, ENDING_TIME_UP);
    CHECK_EQUAL(t.match.now, 24 * 3600 * 1000);
}

TEST(marathon_ends_at_150_lines_or_never_and_sprint_at_40)
{
    CHECK_EQUAL(lines_until_the_end(MODE_MARATHON, DEFAULTS), 150);
    CHECK_EQUAL(lines_until_the_end(MODE_MARATHON, WITH({SETTING_MARATHON_GOAL, 1})), 200);
    CHECK_EQUAL(lines_until_the_end(MODE_SPRINT, DEFAULTS), 40);
    CHECK_EQUAL(lines_until_the_end(MODE_SPRINT, WITH({SETTING_CLEAR_DELAY, 1000})), 40);
}

TEST(only_marathon_heeds_the_starting_level)
{
    for (ModeId mode = MODE_MARATHON; mode <= MODE_DIG; mode++) {
        Trial t = trial_mode(GAME_LINES, mode, WITH({SETTING_STARTING_LEVEL, 9}));
        CHECK_EQUAL(own_lines(&t)->level, mode == MODE_MARATHON ? 9 : 1);
    }
}

TEST(dig_shows_ten_rows_at_most_and_ends_with_the_last)
{
    static const int goals[] = {10, 18, 100};
    for (int i = 0; i < COUNT_OF(goals); i++) {
        Trial t = trial_mode(GAME_LINES, MODE_DIG, WITH({SETTING_DIG_LINES, i}));
        for (int dug = 0; dug < goals[i]; dug++) {
            CHECK_EQUAL(t.match.ending, ENDING_NONE);
            CHECK(garbage_rows(&t) >= 1 && garbage_rows(&t) <= 10);
            dig_one(&t);
        }
        CHECK_EQUAL(t.match.ending, ENDING_GOAL);
    }
}

TEST(dig_refills_between_combos_with_no_hole_under_another)
{
    Trial t = trial_mode(GAME_LINES, MODE_DIG, WITH({SETTING_DIG_LINES, 2}));
    dig_one(&t);
    dig_one(&t);
    CHECK_EQUAL(garbage_rows(&t), 8);
    const Board *const board = &own_lines(&t)->board;
    tap(&t, "!");
    CHECK_EQUAL(garbage_rows(&t), 10);
    for (int y = 0; y < 9; y++)
        CHECK(memcmp(board->tiles[y], board->tiles[y + 1], BOARD_WIDTH) != 0);
}
