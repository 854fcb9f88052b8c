/* The runner, with a made-up clock and a host that writes down what it is told. */
#include "otoshimono/runner.h"
#include "otoshimono/versus.h"
#include "support/audit.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

enum { BEGAN = 5000000 };

static Runner runner;
static const Match *const match = &runner.session.match;
static char told[256]; /* a digit for each beat; b begun, s save, e ended, f finished */
static Replay saved;

static void note(char letter)
{
    told[min_int((int)strlen(told), COUNT_OF(told) - 2)] = letter;
}

static void count_down(void *unused, int beat)
{
    (void)unused;
    note((char)('0' + beat));
}

static void begun(void *unused)
{
    (void)unused;
    note('b');
}

static void keep(const Replay *replay)
{
    const Bytes bytes = replay_encode(replay);
    replay_free(&saved);
    const StoredStatus status = replay_decode(bytes, &saved);
    free(bytes.data);
    CHECK_EQUAL(status, STORED_OK);
}

static void save(void *unused, Replay *replay)
{
    (void)unused;
    note('s');
    keep(replay);
}

static void ended(void *unused, Replay *replay)
{
    (void)unused;
    note('e');
    keep(replay);
}

static void finished(void *unused)
{
    (void)unused;
    note('f');
    runner_close(&runner);
}

static void close_all(void)
{
    runner_close(&runner);
    replay_free(&saved);
    memset(told, 0, sizeof told);
}

static RunnerPlan plan_for(const Setup *setup)
{
    RunnerPlan plan = runner_plan(setup);
    plan.host = (RunnerHost){count_down, begun, save, ended, finished, NULL};
    return plan;
}

static void start_with(const Setup *setup, const RunnerPlan *plan)
{
    close_all();
    check_on_end(close_all);
    CHECK(runner_start(&runner, setup, plan, BEGAN));
}

static void start(Setup setup)
{
    const RunnerPlan plan = plan_for(&setup);
    start_with(&setup, &plan);
}

static Setup solo(ModeId mode)
{
    const Settings settings = DEFAULTS;
    return setup_solo(&settings, GAME_LINES, mode, 1);
}

static Setup lines_match(int left_level, int right_level)
{
    const Settings settings = WITH(
        {side_setting(0, SIDE_GAME), GAME_LINES}, {side_setting(1, SIDE_GAME), GAME_LINES},
        {side_setting(0, SIDE_PLAYER), left_level}, {side_setting(1, SIDE_PLAYER), right_level});
    return setup_versus(&settings, 1);
}

static void pass_in_steps(Millis time, Millis step)
{
    for (; time > 0; time -= step)
        runner_tick(&runner, runner.session.wall + min_int(time, step));
}

static void pass(Millis time)
{
    pass_in_steps(time, 16);
}

static void drop(int side)
{
    runner_button(&runner, side, BUTTON_HARD_DROP, true);
    runner_button(&runner, side, BUTTON_HARD_DROP, false);
}

TEST(a_runner_counts_down_before_a_timed_game_and_again_if_that_was_paused)
{
    start(solo(MODE_SPRINT));
    pass(600);
    runner_pause(&runner);
    pass(5000);
    CHECK_TEXT(told, "32");
    runner_resume(&runner, runner.session.wall);
    pass(1510);
    CHECK_TEXT(told, "323210");
    CHECK_EQUAL(match->now, 10);

    start(solo(MODE_MARATHON));
    pass(100);
    CHECK(told[0] == '\0' && match->now == 100);
}

TEST(several_people_start_paused_and_one_against_the_cpu_does_not)
{
    start(lines_match(0, 0));
    CHECK(runner_is_paused(&runner) && told[0] == '\0');
    start(lines_match(0, 1));
    CHECK_EQUAL(runner.session.state, SESSION_COUNTDOWN);
}

TEST(nothing_is_saved_until_a_piece_is_placed_and_then_every_two_seconds_and_at_a_pause)
{
    start(solo(MODE_MARATHON));
    pass(1000);
    runner_pause(&runner);
    runner_resume(&runner, runner.session.wall);
    pass(COUNTDOWN_BEATS * COUNTDOWN_BEAT_MS);
    CHECK_TEXT(told, "3210");
    drop(0);
    pass(2 * SAVE_EVERY_MS);
    CHECK_TEXT(told, "3210bss");
    runner_pause(&runner);
    runner_pause(&runner);
    pass(3 * SAVE_EVERY_MS);
    CHECK_TEXT(told, "3210bsss");
    CHECK(saved.result.time == match->now && saved.result.ending == ENDING_NONE);
}

TEST(closing_saves_a_game_that_has_begun_and_it_continues_without_beginning_again)
{
    start(lines_match(0, 2));
    pass(2000);
    drop(0);
    pass(700);
    const Result left = match_result(match);
    runner_close(&runner);
    CHECK_TEXT(told, "3210bs");

    const RunnerPlan plan = plan_for(&saved.setup);
    CHECK_EQUAL(runner_continue(&runner, &saved, &plan), CONTINUE_OK);
    const Result taken_up = match_result(match);
    CHECK(runner_is_paused(&runner) && result_equal(&taken_up, &left));
    runner_resume(&runner, 0);
    pass(1500 + 5000);
    CHECK_TEXT(told, "3210bs3210ss");
    CHECK(match->plays[1].stats.pieces > left.sides[1].pieces);
}

TEST(a_saved_game_that_fails_its_check_is_not_continued_or_saved_over)
{
    start(solo(MODE_MARATHON));
    drop(0);
    runner_close(&runner);
    saved.result.sides[0].lines++;
    const RunnerPlan plan = plan_for(&saved.setup);
    CHECK_EQUAL(runner_continue(&runner, &saved, &plan), CONTINUE_DIFFERS);
    runner_close(&runner);
    CHECK_TEXT(told, "bs");
    CHECK_EQUAL(saved.input_count, 2);
}

static void top_out(void)
{
    while (match->ending == ENDING_NONE)
        drop(0);
}

TEST(the_end_is_told_at_once_and_what_follows_after_it_has_been_shown)
{
    start(solo(MODE_MARATHON));
    top_out();
    CHECK(strcmp(told, "be") == 0 && ending_is_loss(saved.result.ending));
    pass(ENDING_UNSKIPPED_MS);
    runner_skip_ending(&runner);
    pass(ENDING_SHOWN_MS - ENDING_UNSKIPPED_MS);
    CHECK_TEXT(told, "be");
    pass(1000);
    CHECK_TEXT(told, "bef");

    start(solo(MODE_MARATHON));
    top_out();
    pass(ENDING_UNSKIPPED_MS + 1);
    runner_skip_ending(&runner);
    CHECK_TEXT(told, "bef");
}

TEST(the_end_is_shown_for_longer_when_the_host_celebrates)
{
    Setup setup = lines_match(0, 1);
    setup.rounds_to_win = 1;
    const RunnerPlan plan = plan_for(&setup);
    start_with(&setup, &plan);
    runner.celebration_ms = 4000;
    pass(1500);
    while (match->phase == ROUND_ON)
        drop(0);
    pass(1 + ENDING_SHOWN_MS + 4000);
    CHECK(match->ending == ENDING_GOAL && !strchr(told, 'f'));
    pass(1);
    CHECK(strchr(told, 'f'));
}

TEST(a_gap_in_the_clock_pauses_and_saves_unless_the_game_may_not_pause)
{
    const Setup setup = solo(MODE_MARATHON);
    for (int may_pause = 0; may_pause < 2; may_pause++) {
        RunnerPlan plan = plan_for(&setup);
        plan.may_pause = may_pause;
        start_with(&setup, &plan);
        drop(0);
        runner_tick(&runner, BEGAN + 5000);
        CHECK_EQUAL(runner_is_paused(&runner), may_pause);
        CHECK_EQUAL(match->now, may_pause ? 0 : 5000);
        CHECK_TEXT(told, "bs");
    }
}

TEST(a_game_that_may_not_pause_releases_its_buttons_and_goes_on)
{
    const Setup setup = lines_match(0, 0);
    RunnerPlan plan = plan_for(&setup);
    plan.may_pause = false;
    start_with(&setup, &plan);
    pass(1500);
    for (int side = 0; side < 2; side++)
        runner_button(&runner, side, BUTTON_LEFT, true);
    runner_pause(&runner);
    pass(100);
    CHECK(match->now == 100 && match->held[0] == 0 && match->held[1] == 0);
}

TEST(the_cpu_plays_the_same_match_whatever_the_period_of_the_timer)
{
    static const Millis periods[] = {1, 16, 999};
    static Match first;
    for (int i = 0; i < COUNT_OF(periods); i++) {
        start(lines_match(2, 3));
        pass_in_steps(15000, periods[i]);
        drop(0); /* not a person's side */
        if (i == 0)
            first = *match;
        CHECK(match->plays[1].stats.pieces > 10 && matches_agree(match, &first));
    }
}

/* A bot that drops each piece where it enters, and answers only when the test lets it. */
typedef struct {
    int questions;
    bool has_question, may_answer;
    Move move;
} Bot;

static void ask_bot(void *context, const Match *asked, int side, int level)
{
    Bot *const bot = context;
    const LinesGame *const game = &asked->plays[side].engine.lines;
    CHECK(side == 1 && level == 5);
    bot->questions++;
    bot->has_question = true;
    bot->move = (Move){.lines.piece = piece_dropped(game->piece, &game->board)};
}

static bool take_from_bot(void *context, Move *move)
{
    Bot *const bot = context;
    if (!bot->has_question || !bot->may_answer)
        return false;
    bot->has_question = false;
    *move = bot->move;
    return true;
}

TEST(the_game_goes_on_while_a_source_of_moves_thinks_and_uses_its_answers)
{
    static Bot bot;
    const Setup setup = lines_match(0, 5);
    RunnerPlan plan = plan_for(&setup);
    plan.sources[1] = (MoveSource){ask_bot, take_from_bot, &bot, NULL};
    start_with(&setup, &plan);
    pass(1500 + 3000);
    CHECK(bot.questions == 1 && match->now == 3000 && match->plays[1].stats.pieces == 0);
    bot.may_answer = true;
    pass(300);
    const Board *const board = &match->plays[1].engine.lines.board;
    CHECK_EQUAL(bot.questions, match->plays[1].stats.pieces + 1);
    CHECK(bot.questions >= 3);
    CHECK(board->tiles[0][0] == TILE_NONE && board->tiles[0][BOARD_WIDTH - 1] == TILE_NONE);
}
