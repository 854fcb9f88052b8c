/* Keys and the mouse, where they meet shortcuts, menus and the end of a game. */
#include "support/win32/inside.h"
#include "win32/window.h"

#include "sockets/system.h"
#include "win32/launch.h"
#include "win32/system/clipboard.h"

#include <commctrl.h>
#include <stdlib.h>

static Settings settings;

static App *open_app(void)
{
    App *const app = inside_open(&settings);
    inside_show(app);
    app_refresh(app);
    return app;
}

static App *open_with_modifiers_bound(void)
{
    settings = steady_settings();
    inside_bind(&settings, SEAT_ALONE, BUTTON_TURN_CLOCKWISE, VK_CONTROL);
    inside_bind(&settings, SEAT_ALONE, BUTTON_HOLD, VK_SHIFT);
    return open_app();
}

static const LinesGame *practised(void)
{
    return &practised_play()->engine.lines;
}

static const LinesGame *played(void)
{
    return &play_session()->match.plays[0].engine.lines;
}

TEST(shortcuts_work_in_practice_with_ctrl_and_shift_bound_and_do_nothing_else)
{
    App *const app = open_with_modifiers_bound();
    studio_practise(app, GAME_LINES);
    inside_tap(app, VK_SPACE);
    inside_tap(app, VK_SPACE);
    inside_key(app, VK_CONTROL, true);
    CHECK_EQUAL(practised()->piece.state, 1); /* it may yet be a turn, so it is not kept waiting */
    inside_tap(app, 'Z');
    inside_key(app, VK_CONTROL, false);
    CHECK(practised()->common.pieces == 1 && practised()->piece.state == 0);

    CHECK(clipboard_write(app->window, "nothing"));
    const Tile in_hand = practised()->piece.kind;
    inside_key(app, VK_CONTROL, true);
    inside_key(app, VK_SHIFT, true);
    inside_tap(app, 'C');
    inside_key(app, VK_SHIFT, false);
    inside_key(app, VK_CONTROL, false);
    CHECK(practised()->piece.kind == in_hand && practised()->piece.state == 0);
    CHECK_EQUAL(practised()->held, TILE_NONE);
    char *const copied = clipboard_read(app->window, LINK_MOST_BYTES);
    const WrittenLink expected = practice_copy_game(practice_screen()->practice);
    const bool same = copied && strcmp(copied, expected.text) == 0;
    free(copied);
    free(expected.text);
    CHECK(same);

    inside_tap(app, VK_CONTROL); /* a turn that is over stays */
    inside_key(app, VK_CONTROL, true);
    inside_tap(app, 'C');
    CHECK_EQUAL(practised()->piece.state, 1);
}

TEST(in_a_game_a_bound_ctrl_swallows_no_bound_key_and_other_shortcuts_work)
{
    App *const app = open_with_modifiers_bound();
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    CHECK(clipboard_write(app->window, "v115@vhAAgH"));
    inside_key(app, VK_CONTROL, true);
    inside_tap(app, 'C');
    CHECK(played()->held != TILE_NONE);
    inside_tap(app, 'V');
    CHECK(app->screen->type == &practice_screen_type);
}

static void move_mouse(App *app, POINT to)
{
    SendMessageW(app->window, WM_MOUSEMOVE, 0, MAKELPARAM(to.x, to.y));
}

TEST(a_mouse_that_rests_or_trembles_leaves_the_selection_and_one_that_moves_takes_it)
{
    settings = steady_settings();
    App *const app = open_app();
    const RECT second = inside_item(app, L"Until Dawn").box;
    const POINT at = {second.left + 10, second.top + 10};
    move_mouse(app, at);
    move_mouse(app, (POINT){at.x + 1, at.y - 1});
    SetWindowPos(app->window, NULL, 3, 3, 0, 0, SWP_NOSIZE | SWP_NOZORDER);
    move_mouse(app, (POINT){at.x + 20, at.y});
    SendMessageW(app->window, WM_LBUTTONUP, 0, MAKELPARAM(at.x + 20, at.y));
    CHECK_MENTIONS(inside_selection(app), L"Holy Night");

    move_mouse(app, (POINT){at.x + 30, at.y});
    CHECK_MENTIONS(inside_selection(app), L"Until Dawn");
    inside_tap(app, VK_RIGHT);
    move_mouse(app, (POINT){at.x + 31, at.y});
    CHECK_MENTIONS(inside_selection(app), L"Score Attack");
}

TEST(the_results_stay_up_for_a_player_who_loses_while_tapping_a_turn_key)
{
    settings = steady_settings();
    inside_bind(&settings, SEAT_ALONE, BUTTON_TURN_ANTICLOCKWISE, VK_RETURN);
    App *const app = inside_open(&settings);
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    while (play_session()->state != SESSION_OVER)
        inside_tap(app, VK_SPACE);
    for (int tap = 0; tap < 20; tap++) {
        inside_tap(app, tap % 2 ? VK_RETURN : VK_UP);
        inside_pass_time(app, 250);
    }
    CHECK_MENTIONS(inside_selection(app), L"Play Again");
    inside_pass_time(app, 1000);
    inside_tap(app, VK_RETURN);
    CHECK(app->screen->type == &play_screen_type && play_session()->state == SESSION_RUNNING);
}

TEST(the_keys_of_a_seat_that_the_cpu_has_do_nothing)
{
    settings = steady_settings();
    for (Seat seat = SEAT_FIRST; seat <= SEAT_SECOND; seat++) {
        inside_bind(&settings, seat, BINDING_PAUSE, 'J');
        inside_bind(&settings, seat, BINDING_RESTART, 'N');
    }
    App *const app = inside_open(&settings);
    for (int cpu = 0; cpu < 2; cpu++) {
        app_set(app, side_setting(0, SIDE_PLAYER), cpu == 0);
        app_set(app, side_setting(1, SIDE_PLAYER), cpu == 1);
        play_screen_open_versus(app, AS_SET_UP);
        const uint32_t seed = play_session()->match.setup.seed;
        inside_tap(app, 'J');
        inside_tap(app, 'N');
        CHECK(play_session()->state == SESSION_COUNTDOWN &&
              play_session()->match.setup.seed == seed);
        inside_tap(app, 'P');
        CHECK_EQUAL(play_session()->state, SESSION_PAUSED);
    }
}

TEST(help_and_rules_open_on_the_game_in_view_after_a_link_was_pasted_over_it)
{
    settings = steady_settings();
    App *const app = open_app();
    play_screen_open_solo(app, GAME_LINES, MODE_SPRINT);
    for (int results = 0; results < 2; results++) {
        studio_open_text(app, "https://www.puyop.com/s/9i0ar0");
        CHECK_EQUAL(app->game, GAME_TSU);
        inside_tap(app, VK_ESCAPE);
        inside_tap(app, VK_F1);
        CHECK_MENTIONS(inside_selection(app), L"Lines");
        inside_tap(app, VK_ESCAPE);
        CHECK(app->game == GAME_LINES && app->mode == MODE_SPRINT);
        commands_run(app, IDM_END_GAME);
    }
}

static int menu_requests;

static LRESULT CALLBACK count_menu_requests(HWND window, UINT message, WPARAM wparam, LPARAM lparam,
                                            UINT_PTR id, DWORD_PTR data)
{
    (void)id, (void)data;
    if (message == WM_SYSCOMMAND && wparam == SC_KEYMENU)
        return ++menu_requests;
    return DefSubclassProc(window, message, wparam, lparam);
}

static int menu_requests_after_alt_with(App *app, WORD virtual_key)
{
    menu_requests = 0;
    inside_key(app, VK_MENU, true);
    if (virtual_key)
        inside_tap(app, virtual_key);
    inside_key(app, VK_MENU, false);
    for (MSG typed; PeekMessageW(&typed, app->window, WM_SYSCHAR, WM_SYSCHAR, PM_REMOVE);)
        window_dispatch(app, &typed);
    return menu_requests;
}

TEST(a_brushed_alt_stops_no_game_and_swallows_no_key)
{
    settings = steady_settings();
    App *const app = open_app();
    SetWindowSubclass(app->window, count_menu_requests, 0, 0);
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    CHECK_EQUAL(menu_requests_after_alt_with(app, 0), 0);
    CHECK_EQUAL(menu_requests_after_alt_with(app, VK_SPACE), 0);
    CHECK_EQUAL(played()->common.pieces, 1);
    CHECK_EQUAL(menu_requests_after_alt_with(app, 'G'), 1); /* bound only for two people */
    inside_tap(app, 'P');
    CHECK_EQUAL(menu_requests_after_alt_with(app, 0), 1);
}

static bool clock_ran;

static LRESULT CALLBACK show_slowly(HWND window, UINT message, WPARAM wparam, LPARAM lparam,
                                    UINT_PTR id, DWORD_PTR data)
{
    (void)id, (void)data;
    if (message == WM_SHOWWINDOW) {
        const WallMillis before = clock_now(), until = steady_clock_ms() + 2;
        while (steady_clock_ms() < until)
            SwitchToThread();
        clock_ran = clock_now() != before;
    }
    return DefSubclassProc(window, message, wparam, lparam);
}

TEST(a_game_named_on_the_command_line_begins_when_the_window_shows)
{
    settings = steady_settings();
    App *const app = inside_open(&settings);
    SetWindowSubclass(app->window, show_slowly, 0, 0);
    clock_set_stopped(false);
    clock_ran = true;
    launch_open(app, &(Launch){.plays = true, .game = GAME_LINES, .mode = MODE_MARATHON},
                SW_SHOWNORMAL);
    CHECK(!clock_ran);
    CHECK_EQUAL(play_session()->state, SESSION_RUNNING);
}

TEST(moving_the_window_pauses_and_leaves_no_key_stuck)
{
    App *const app = inside_open_steady();
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    inside_key(app, VK_LEFT, true); /* the loop of a drag swallows its release */
    CHECK(play_session()->match.held[0] != 0);
    SendMessageW(app->window, WM_ENTERSIZEMOVE, 0, 0);
    CHECK_EQUAL(play_session()->state, SESSION_PAUSED);
    inside_tap(app, 'P');
    inside_pass_time(app, COUNTDOWN_BEATS * COUNTDOWN_BEAT_MS);
    CHECK(play_session()->state == SESSION_RUNNING && play_session()->match.held[0] == 0);
}

TEST(a_held_accelerator_acts_once)
{
    App *const app = inside_open_steady();
    window_dispatch(app, &(MSG){app->window, WM_KEYDOWN, VK_F9, .lParam = 1});
    window_dispatch(app,
                    &(MSG){app->window, WM_KEYDOWN, VK_F9, .lParam = MAKELPARAM(1, KF_REPEAT)});
    CHECK_EQUAL(app->settings.values[SETTING_MUTE], true);
}
