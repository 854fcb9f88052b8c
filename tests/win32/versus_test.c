/* Setting a match up, playing it, and watching it again. */
#include "support/win32/inside.h"
#include "win32/screens/results_screen.h"

static App *open_versus(void)
{
    App *const app = inside_open_steady();
    inside_show(app);
    SendMessageW(app->window, WM_COMMAND, IDM_VERSUS, 0);
    return app;
}

/* < > ^ v are the arrows, t is Tab, and ! is Enter. */
static void tap_keys(App *app, const char *keys)
{
    static const char letters[] = "<>^vt!";
    static const WORD virtual_keys[] = {VK_LEFT, VK_RIGHT, VK_UP, VK_DOWN, VK_TAB, VK_RETURN};
    for (; *keys; keys++)
        inside_tap(app, virtual_keys[strchr(letters, *keys) - letters]);
}

static const Side *side_in_play(int side)
{
    return &play_session()->match.setup.sides[side];
}

TEST(an_easier_opponent_is_two_presses_away)
{
    tap_keys(open_versus(), "<!");
    CHECK(side_in_play(0)->cpu_level == 0 && side_in_play(1)->cpu_level == 1);
}

TEST(a_strong_cpu_is_said_to_keep_its_characters_habit)
{
    App *const app = open_versus();
    CHECK(!inside_says(app, L"own speed and habit"));
    tap_keys(app, ">>>");
    CHECK(inside_says(app, L"own speed and habit"));
    app_set(app, side_setting(1, SIDE_FACE), CAST_NOBODY);
    CHECK(!inside_says(app, L"own speed and habit"));
}

static void check_program_shown(App *app, const char *path, const wchar_t *shown)
{
    text_copy(text_of(path), app->settings.side_bots[1], BOT_PATH_CAPACITY);
    CHECK(wcscmp(inside_item(app, L"Program:").text, shown) == 0);
}

TEST(a_long_name_of_a_bots_program_ends_in_an_ellipsis_and_keeps_no_half_of_an_emoji)
{
    App *const app = open_versus();
    app_set(app, side_setting(1, SIDE_GAME), GAME_LINES);
    app_set(app, side_setting(1, SIDE_PLAYER), PLAYED_BY_BOT);
    check_program_shown(app, "C:\\12345678901234567890.exe", L"Program: 12345678901234567890");
    check_program_shown(app, "C:\\1234567890123456789🎄.exe", L"Program: 1234567890123456789…");
    check_program_shown(app, "C:\\123456789012345678🎄1.exe", L"Program: 123456789012345678…");
}

TEST(a_parent_and_a_child_take_on_the_cpu_and_the_child_has_it_easier)
{
    App *const app = open_versus();
    tap_keys(app, "^^>"); /* two against one */
    tap_keys(app, "tt<<vvv<<<v<<v<<<<<");
    CHECK_MENTIONS(inside_selection(app), L"no garbage");
    tap_keys(app, "!");

    const Side *const child = side_in_play(1);
    CHECK(play_session()->match.setup.side_count == 3 && side_in_play(2)->cpu_level == 2);
    CHECK(child->cpu_level == 0 && child->team == side_in_play(0)->team);
    CHECK(child->values[SETTING_COLOURS] == 3 && side_in_play(0)->values[SETTING_COLOURS] == 6);
    CHECK(child->speed_percent == 50 && child->garbage_percent == 0);
    CHECK_MENTIONS(inside_selection(app), L"Start");
}

TEST(a_click_on_either_half_of_a_value_steps_it_and_starts_nothing)
{
    App *const app = open_versus();
    const RECT box = inside_item(app, L"First to 2").box;
    inside_click(app, (POINT){box.right - 5, box.top + 5});
    inside_click(app, (POINT){box.right - 5, box.top + 5});
    inside_click(app, (POINT){box.left + 5, box.top + 5});
    CHECK_MENTIONS(inside_selection(app), L"First to 3");
}

static void type_name(HWND dialog)
{
    SetDlgItemTextW(dialog, IDC_DETAIL, L" 花子 %1 ");
    SendMessageW(dialog, WM_COMMAND, IDOK, 0);
}

TEST(a_name_is_kept_and_shown_in_the_match_and_its_replay)
{
    App *const app = open_versus();
    inside_expect_dialog(type_name);
    inside_choose(app, L"Player");
    CHECK(inside_dialog_came());
    inside_choose(app, L"Start");
    CHECK(inside_says(app, L"花子 %1"));
    inside_pass_time(app, 1500);
    inside_tap(app, VK_SPACE);
    commands_run(app, IDM_END_GAME);
    inside_choose(app, L"Watch Replay");
    CHECK(app->screen->type == &viewer_screen_type && inside_says(app, L"花子 %1"));
    inside_settle();
    CHECK_TEXT(folder_settings().side_names[0], "花子 %1");
}

static void post_key(App *app, int scan_code)
{
    SendMessageW(app->window, WM_KEYDOWN, 0, MAKELPARAM(1, scan_code));
    SendMessageW(app->window, WM_KEYUP, 0, MAKELPARAM(1, scan_code | KF_UP));
}

TEST(each_of_four_people_drops_with_a_key_of_their_own)
{
    App *const app = inside_open_steady();
    app_set(app, SETTING_LINEUP, LINEUP_1_V_1_V_1_V_1);
    for (int side = 0; side < MOST_SIDES; side++)
        app_set(app, side_setting(side, SIDE_PLAYER), 0);
    play_screen_open_versus(app, GAME_LINES);
    inside_choose(app, L"Start");
    inside_pass_time(app, 1500);
    for (int side = 0; side < MOST_SIDES; side++) {
        const SettingId id = binding_setting((Seat)(SEAT_FIRST + side), BUTTON_HARD_DROP, 0);
        post_key(app, app->settings.values[id]);
        for (int other = 0; other < MOST_SIDES; other++)
            CHECK_EQUAL(play_session()->match.plays[other].stats.pieces, other <= side);
    }
}

/* The person tops out at once, so the match turns on the CPU team-mate. */
TEST(two_against_two_is_played_to_its_end_filed_and_watched)
{
    App *const app = inside_open_steady();
    app_set(app, SETTING_LINEUP, LINEUP_2_V_2);
    app_set(app, SETTING_ROUNDS, 1);
    app_set(app, side_setting(1, SIDE_PLAYER), 1);
    app_set(app, side_setting(1, SIDE_GARBAGE), 200);
    app_set(app, side_setting(2, SIDE_PLAYER), 4);
    app_set(app, side_setting(3, SIDE_PLAYER), 3);
    play_screen_open_versus(app, GAME_LINES);
    inside_pass_time(app, 1500);
    CHECK(inside_says(app, L"Attacks"));
    while (!play_is_over(&play_session()->match.plays[0]))
        inside_tap(app, VK_SPACE);
    inside_pass_time(app, 100);
    CHECK(inside_says(app, L"Out") && play_session()->state == SESSION_RUNNING);

    for (int seconds = 0; app->screen->type != &results_screen_type; seconds++) {
        CHECK(seconds < 300);
        inside_pass_time(app, 1000);
    }
    CHECK(inside_says(app, L"Blue wins!") && inside_says(app, L"0 \u2013 1"));
    inside_settle();
    Replay filed = folder_only_replay(L"replays");
    const Result result = filed.result;
    replay_free(&filed);
    CHECK(result.ending == ENDING_GOAL && result.sides[2].wins == 1 && result.sides[3].wins == 1);

    inside_choose(app, L"Watch Replay");
    tap_keys(app, "^^^");
    inside_pass_time(app, result.time / 8 + 100);
    const Result watched = match_result(&((ViewerScreen *)app->screen)->playback.cursor.match);
    CHECK(result_equal(&watched, &result) && inside_says(app, L"Winner!"));
}

TEST(a_saved_team_match_continues_with_all_its_sides)
{
    App *app = inside_open_steady();
    app_set(app, SETTING_LINEUP, LINEUP_2_V_1);
    play_screen_open_versus(app, GAME_LINES);
    inside_pass_time(app, 4000);
    inside_tap(app, VK_SPACE);
    const Result left = match_result(&play_session()->match);
    inside_quit();

    app = inside_start();
    CHECK_MENTIONS(inside_selection(app), L"2 v 1");
    inside_tap(app, VK_RETURN);
    inside_settle();
    const Result continued = match_result(&play_session()->match);
    CHECK(result_equal(&continued, &left));
    inside_pass_time(app, 5000);
    CHECK(play_session()->match.plays[2].stats.pieces > left.sides[2].pieces);
}
