/* Games that wait, and a window that never waits for the store or the CPU. */
#include "support/data_file.h"
#include "support/win32/inside.h"

#include "win32/store/store.h"
#include "win32/system/notice.h"
#include "win32/system/search_job.h"

#include <stdlib.h>

static void leave(App *app)
{
    commands_run(app, IDM_START_SCREEN);
    inside_settle();
}

static void place(App *app, int pieces)
{
    inside_pass_time(app, 1600); /* past any countdown */
    for (int i = 0; i < pieces; i++) {
        inside_tap(app, VK_SPACE);
        inside_pass_time(app, 400);
    }
}

static void play_and_leave(App *app, GameId game, ModeId mode, int pieces)
{
    play_screen_open_solo(app, game, mode);
    place(app, pieces);
    leave(app);
}

static int pieces_in_play(void)
{
    return play_session()->match.plays[0].stats.pieces;
}

TEST(a_game_started_by_mistake_leaves_nothing_and_the_saved_one_goes_on)
{
    App *const app = inside_open_steady();
    play_and_leave(app, GAME_HOLY_NIGHT, MODE_ENDLESS, 4);
    play_and_leave(app, GAME_HOLY_NIGHT, MODE_ENDLESS, 0);
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    inside_tap(app, VK_LEFT);
    inside_pass_time(app, 5000);
    leave(app);
    play_screen_open_solo(app, GAME_HOLY_NIGHT, MODE_ENDLESS);
    while (pieces_in_play() == 0) /* one that falls while the player is away is not placed */
        inside_pass_time(app, 1000);
    leave(app);
    CHECK(folder_count(L"saved", L"") == 1 && folder_count(L"replays", L"") == 0);
    CHECK_MENTIONS(inside_selection(app), L"Continue:  Holy Night");
    inside_tap(app, VK_RETURN);
    inside_tap(app, VK_RETURN);
    inside_settle();
    CHECK(app->screen->type == &play_screen_type && pieces_in_play() == 4);
    CHECK(!notice_take(&(Wide){0}));
}

TEST(a_match_in_which_only_the_cpu_has_placed_a_piece_is_a_mistake_too)
{
    App *const app = inside_open_steady();
    app_set(app, side_setting(0, SIDE_PLAYER), 1);
    app_set(app, side_setting(1, SIDE_PLAYER), 0);
    play_screen_open_versus(app, GAME_LINES);
    place(app, 1);
    leave(app);
    const FileStem real = app->saved_games.games[0].stem;
    play_screen_open_versus(app, GAME_LINES);
    while (pieces_in_play() == 0)
        inside_pass_time(app, 50);
    CHECK_EQUAL(play_session()->match.plays[1].stats.pieces, 0);
    leave(app);
    CHECK(app->saved_games.count == 1 && folder_count(L"replays", L"") == 0);
    CHECK_TEXT(app->saved_games.games[0].stem.text, real.text);
}

TEST(an_empty_game_that_release_1_saved_is_cleared_away)
{
    App *const app = inside_open_steady();
    const Replay empty = {.setup = setup_solo(&app->settings, GAME_LINES, MODE_DIG, 1),
                          .result.time = 3000};
    const Bytes bytes = replay_encode(&empty), real = data_file("stored/unfinished.otr");
    folder_write(L"saved\\2.otr", bytes.data, bytes.size);
    folder_write(L"saved\\1.otr", real.data, real.size);
    free(bytes.data);
    leave(app);
    CHECK(folder_count(L"saved", L"") == 1 && app->saved_games.count == 1);
    CHECK_MENTIONS(inside_selection(app), L"0:20");
}

TEST(a_saved_game_that_fails_its_check_is_named_and_set_aside_unchanged)
{
    App *const app = inside_open_steady();
    Replay altered;
    CHECK_EQUAL(replay_decode(data_file("stored/unfinished.otr"), &altered), STORED_OK);
    altered.setup.seed++;
    const Bytes bytes = replay_encode(&altered);
    replay_free(&altered);
    folder_write(L"saved\\1.otr", bytes.data, bytes.size);
    leave(app);
    inside_choose(app, L"Continue");
    inside_settle();

    const bool is_whole = folder_holds(L"saved\\1.otr.set-aside-1", bytes.data, bytes.size);
    free(bytes.data);
    CHECK(is_whole && app->screen->type == &start_screen_type && app->saved_games.count == 0);
    CHECK_MENTIONS(inside_notice(), L"cannot be continued");
    CHECK_MENTIONS(inside_selection(app), L"Holy Night");
}

TEST(every_game_that_waits_is_within_reach)
{
    App *const app = inside_open_steady();
    int count = 0;
    for (GameId game = 0; game < GAME_COUNT; game++) {
        for (ModeId mode = 0; mode < FREE_MODE_COUNT; mode++) {
            if (game_solo_modes(game) >> mode & 1) {
                play_and_leave(app, game, mode, 1);
                count++;
            }
        }
    }
    app_set(app, SETTING_COLOURS, 4);
    play_and_leave(app, GAME_HOLY_NIGHT, MODE_ENDLESS, 2); /* other rules, so it ends no game */
    CHECK_EQUAL(app->saved_games.count, count + 1);

    const FileStem last = app->saved_games.games[count].stem;
    const Setup setup = app->saved_games.games[count].setup;
    inside_choose(app, wide_printf(L"All Saved (%d)", count + 1).text);
    for (int row = 0; row < count; row++)
        inside_tap(app, VK_DOWN);
    inside_tap(app, VK_RETURN);
    inside_settle();
    CHECK(app->screen->type == &play_screen_type &&
          setup_same_rules(&play_session()->match.setup, &setup));
    commands_run(app, IDM_END_GAME);
    leave(app);
    CHECK_EQUAL(app->saved_games.count, count);
    CHECK(file_exists(folder_path(wide_printf(L"replays\\%hs.otr", last.text).text).text));
}

TEST(a_piece_placed_in_a_new_game_ends_the_saved_one_of_its_kind_and_its_score_counts)
{
    App *const app = inside_open_steady();
    play_and_leave(app, GAME_LINES, MODE_MARATHON, 3);
    play_and_leave(app, GAME_LINES, MODE_MARATHON, 1);
    CHECK_EQUAL(app->saved_games.count, 1);
    CHECK_EQUAL(folder_records(&app->saved_games.games[0].setup).records[0].result.sides[0].pieces,
                3);
}

static void CALLBACK cancel_dialog(HWND window, UINT message, UINT_PTR timer, DWORD time)
{
    (void)window, (void)message, (void)timer, (void)time;
    HWND dialog = FindWindowW(WC_DIALOG, NULL);
    if (dialog)
        PostMessageW(dialog, WM_COMMAND, IDCANCEL, 0);
}

/* The test itself holds the lock, as another copy might, so any wait for the store would hang. */
TEST(every_screen_opens_while_the_store_is_held_up_and_nothing_is_lost)
{
    App *const app = inside_open_steady();
    HANDLE lock = store_lock();
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    place(app, 2);
    commands_run(app, IDM_END_GAME);
    commands_run(app, IDM_STUDIO);
    const UINT_PTR timer = SetTimer(NULL, 0, 20, cancel_dialog);
    commands_run(app, IDM_RECORDS);
    commands_run(app, IDM_REPLAYS);
    KillTimer(NULL, timer);
    play_screen_open_solo(app, GAME_TSU, MODE_ENDLESS);
    place(app, 3);
    commands_run(app, IDM_START_SCREEN);
    const Wide offered = inside_selection(app);
    inside_tap(app, VK_RETURN);
    const int replays_while_held = folder_count(L"replays", L"");
    store_unlock(lock);

    CHECK_EQUAL(replays_while_held, 0);
    CHECK_MENTIONS(offered, L"Continue:  Tsu");
    inside_settle();
    CHECK(app->screen->type == &play_screen_type && pieces_in_play() == 3);
    CHECK_EQUAL(folder_count(L"replays", L".otr"), 1);
}

TEST(a_late_answer_to_continue_does_not_pull_the_player_out_of_something_else)
{
    App *const app = inside_open_steady();
    play_and_leave(app, GAME_TSU, MODE_ENDLESS, 1);
    inside_tap(app, VK_RETURN);
    studio_practise(app, GAME_LINES);
    inside_settle();
    CHECK(!screen_find(app, &play_screen_type));
    leave(app);
    CHECK_EQUAL(app->saved_games.count, 1);
}

static void CALLBACK occupy_pool(PTP_CALLBACK_INSTANCE instance, void *event)
{
    (void)instance;
    WaitForSingleObject(event, INFINITE);
}

/* The pool's one thread is busy, so any wait for the CPU would hang. */
TEST(thinking_is_begun_and_dropped_without_waiting_for_its_thread)
{
    TP_CALLBACK_ENVIRON environment;
    PTP_POOL pool = CreateThreadpool(NULL);
    HANDLE go_on = CreateEventW(NULL, TRUE, FALSE, NULL);
    SetThreadpoolThreadMaximum(pool, 1);
    InitializeThreadpoolEnvironment(&environment);
    SetThreadpoolCallbackPool(&environment, pool);
    CHECK(TrySubmitThreadpoolCallback(occupy_pool, go_on, &environment));

    const Settings settings = settings_default();
    const Setup first = setup_solo(&settings, GAME_TSU, MODE_ENDLESS, 1),
                second = setup_solo(&settings, GAME_LINES, MODE_MARATHON, 1);
    Match match;
    SearchJob job = {0};
    Move move;
    search_job_use_pool(&environment);
    match_start(&match, &first, NO_OBSERVER);
    const bool began = search_job_begin(&job, &match, 0, CPU_LEVELS);
    match_start(&match, &second, NO_OBSERVER);
    const bool began_again = search_job_begin(&job, &match, 0, 1);
    search_job_use_pool(NULL);
    CHECK(began && began_again && !search_job_take(&job, &move));
    SetEvent(go_on);
    AWAIT(search_job_take(&job, &move));
    CHECK(piece_fits(&move.lines.piece, &match.plays[0].engine.lines.board));
    search_job_close(&job);
    CloseThreadpool(pool);
    CloseHandle(go_on);
}
