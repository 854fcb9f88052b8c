/* Outside bots as real processes: the game's own console tool, and stand-ins that misbehave. */
#include "support/win32/inside.h"
#include "support/win32/stand_in.h"

static void set_program(App *app, Wide program, bool is_for_hints)
{
    Settings settings = app->settings;
    for (int side = 0; side < 2; side++)
        settings.values[side_setting(side, SIDE_GAME)] = GAME_LINES;
    settings.values[side_setting(1, SIDE_PLAYER)] = PLAYED_BY_BOT;
    CHECK(wide_to_utf8(program.text, is_for_hints ? settings.hint_bot : settings.side_bots[1],
                       BOT_PATH_CAPACITY));
    app_change_settings(app, &settings);
}

static void start_against(App *app, Wide program)
{
    set_program(app, program, false);
    commands_run(app, IDM_VERSUS);
    inside_choose(app, L"Start");
}

static const BotSeat *seat_of(const App *app)
{
    CHECK(app->screen->type == &play_screen_type);
    return &((const PlayScreen *)app->screen)->game.bots[1];
}

/* Time passes only while the bot has nothing to answer, so a slow machine never makes it late. */
static bool tick(App *app, const OutsideBot *bot)
{
    const bool counts_down =
        app->screen->type == &play_screen_type && play_session()->state == SESSION_COUNTDOWN;
    inside_pass_time(app, !counts_down && bot->child && tbp_host_is_waiting(bot->host) ? 0 : 50);
    app_advance(app);
    return true;
}

#define PLAY_UNTIL(app, bot, condition) AWAIT(tick(app, bot) && (condition))

static Wide own_tool(void)
{
    return file_beside_program(L"..\\otoshimono-cli.exe");
}

TEST(the_player_row_offers_a_bot_only_in_lines_and_start_asks_for_its_program)
{
    App *const app = inside_open_steady();
    inside_show(app);
    app_set(app, side_setting(1, SIDE_PLAYER), CPU_LEVELS);
    commands_run(app, IDM_VERSUS);
    inside_tap(app, VK_RIGHT);
    CHECK_MENTIONS(inside_selection(app), L"A person");
    app_set(app, side_setting(1, SIDE_GAME), GAME_LINES);
    inside_tap(app, VK_LEFT);
    CHECK_MENTIONS(inside_selection(app), L"Outside bot");
    for (int row = 0; row < 3; row++)
        inside_tap(app, VK_DOWN);
    inside_tap(app, VK_RIGHT);
    CHECK_MENTIONS(inside_selection(app), L"2.0 pieces a second");

    inside_expect_dialog(NULL);
    inside_choose(app, L"Start");
    CHECK(inside_dialog_came() && app->screen->type != &play_screen_type);
}

TEST(the_games_own_bot_plays_a_seat_and_a_saved_game_starts_it_only_if_the_player_agrees)
{
    App *const app = inside_open_steady();
    start_against(app, own_tool());
    PLAY_UNTIL(app, &seat_of(app)->bot, play_session()->match.plays[1].stats.pieces == 4);
    CHECK(inside_says(app, L"otoshimono-cli") && play_session()->match.now < 4000);
    inside_tap(app, VK_SPACE);

    static const int answers[] = {IDNO, IDYES};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        commands_run(app, IDM_START_SCREEN);
        inside_settle();
        inside_expect_message(answers[i]);
        inside_choose(app, L"Continue");
        inside_settle();
        CHECK_MENTIONS(inside_message(), L"otoshimono-cli.exe");
        CHECK_EQUAL(seat_of(app)->bot.child != NULL, answers[i] == IDYES);
    }
}

TEST(a_faulty_bot_loses_the_round_with_a_message_and_its_program_is_ended)
{
    static const wchar_t *const cases[][2] = {{L"dies", L"ended"},
                                              {L"floods", L"far too much"},
                                              {L"babbles", L"not TBP"},
                                              {L"cheats", L"impossible"}};
    App *const app = inside_open_steady();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start_against(app, stand_in_copy(cases[i][0]));
        stand_in_await_start();
        PLAY_UNTIL(app, &seat_of(app)->bot,
                   play_session()->match.phase == ROUND_JUDGING ||
                       play_session()->match.phase == ROUND_OVER);
        stand_in_await_end();
        inside_pass_time(app, 100);
        CHECK(play_session()->match.wins[0] == 1 && inside_says(app, cases[i][1]));
        stand_in_await_start(); /* for the next round */
        commands_run(app, IDM_START_SCREEN);
        stand_in_await_end();
    }
}

TEST(a_hung_bot_holds_up_nothing_and_a_missing_one_is_named)
{
    App *const app = inside_open_steady();
    start_against(app, stand_in_copy(L"hangs"));
    stand_in_await_start();
    PLAY_UNTIL(app, &seat_of(app)->bot,
               play_session()->match.now > 0 && !tbp_host_is_waiting(seat_of(app)->bot.host));
    PLAY_UNTIL(app, &seat_of(app)->bot, tbp_host_is_waiting(seat_of(app)->bot.host));
    inside_tap(app, VK_SPACE);
    inside_pass_time(app, BOT_ANSWER_MS + 100);
    CHECK(play_session()->match.plays[0].stats.pieces == 1 &&
          inside_says(app, L"stopped\nanswering"));

    stand_in_await_end();
    stand_in_await_start(); /* for the next round */
    commands_run(app, IDM_END_GAME);
    stand_in_await_end();
    start_against(app, file_beside_program(L"no such bot.exe"));
    PLAY_UNTIL(app, &seat_of(app)->bot, inside_says(app, L"not found"));
}

/* Wine shows no such dialog, so this can only check the mode that a bot inherits. */
TEST(a_bot_that_lacks_a_dll_is_not_held_up_by_a_dialog)
{
    App *const app = inside_open_steady();
    SetErrorMode(GetErrorMode() & ~(UINT)SEM_FAILCRITICALERRORS);
    start_against(app, stand_in_copy(L"hangs"));
    stand_in_await_start();
    CHECK(GetErrorMode() & SEM_FAILCRITICALERRORS);
    commands_run(app, IDM_START_SCREEN);
    stand_in_await_end();
}

TEST(a_bot_gives_the_hints_in_lines_until_it_is_turned_off)
{
    App *const app = inside_open_steady();
    inside_show(app);
    set_program(app, own_tool(), true);
    commands_open_text(app, "v115@vhAAgH");
    const PracticeScreen *const self = practice_screen();
    commands_run(app, IDM_HINT);
    PLAY_UNTIL(app, &self->hint_bot.bot, self->advice.plan.count == 3);
    CHECK(inside_says(app, L"The bot would play"));

    commands_run(app, IDM_HINT_BOT);
    CHECK(!app->settings.hint_bot[0] && !self->hint_bot.bot.child);
    set_program(app, stand_in_copy(L"cheats"), true);
    commands_run(app, IDM_HINT);
    stand_in_await_start();
    PLAY_UNTIL(app, &self->hint_bot.bot, self->status.text[0]);
    CHECK_MENTIONS(self->status, L"The bot's move was impossible");
    stand_in_await_end();
}
