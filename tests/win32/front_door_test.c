/* The start screen, the pause menu and How to Play. */
#include "otoshimono/presets.h"
#include "otoshimono/versus.h"
#include "support/win32/inside.h"
#include "win32/paint/globe_painter.h"
#include "win32/paint/help_cards.h"
#include "win32/paint/words.h"
#include "win32/screens/versus_screen.h"

static POINT middle_of(App *app, const wchar_t *button)
{
    return rect_middle(inside_item(app, button).box);
}

static void click_on(App *app, const wchar_t *button)
{
    inside_click(app, middle_of(app, button));
}

static void double_click_on(App *app, const wchar_t *button)
{
    const POINT at = middle_of(app, button);
    inside_click(app, at);
    SendMessageW(app->window, WM_LBUTTONDBLCLK, MK_LBUTTON, MAKELPARAM(at.x, at.y));
    SendMessageW(app->window, WM_LBUTTONUP, 0, MAKELPARAM(at.x, at.y));
}

static void tap_times(App *app, WORD key, int times)
{
    app_paint(app, NULL); /* buttons are laid out on the canvas */
    for (int i = 0; i < times; i++)
        inside_tap(app, key);
}

TEST(front_door_shows_gentle_and_two_players_and_enter_plays_holy_night)
{
    App *const app = inside_open_steady();
    CHECK(inside_says(app, L"Gentle") && inside_says(app, L"Two Players"));
    CHECK(!inside_says(app, L"150 lines"));
    click_on(app, L"Gentle");
    inside_tap(app, VK_RETURN);
    const Setup *const setup = &play_session()->match.setup;
    CHECK(setup->sides[0].game == GAME_HOLY_NIGHT && setup->mode == MODE_ENDLESS);
    CHECK(preset_matches(PRESET_GENTLE, setup->sides[0].values));
}

TEST(front_door_reaches_every_mode_by_arrows)
{
    App *const app = inside_open_steady();
    for (GameId game = 0; game < GAME_COUNT; game++) {
        for (int mode = 0; mode < FREE_MODE_COUNT; mode++) {
            if (!(game_solo_modes(game) >> mode & 1))
                continue;
            app->game = GAME_HOLY_NIGHT;
            commands_run(app, IDM_START_SCREEN);
            tap_times(app, VK_RIGHT, (int)game);
            tap_times(app, VK_DOWN, 1);
            tap_times(app, VK_RIGHT, mode != (int)default_mode(game)); /* from the last one */
            inside_tap(app, VK_RETURN);
            const Setup *const setup = &play_session()->match.setup;
            CHECK(setup->sides[0].game == game && setup->mode == (ModeId)mode);
        }
    }
}

TEST(front_door_keeps_a_games_mode_while_other_entries_are_visited)
{
    App *const app = inside_open_steady();
    play_screen_open_solo(app, GAME_LINES, MODE_SPRINT);
    commands_run(app, IDM_START_SCREEN);
    tap_times(app, VK_RIGHT, ENTRY_CPU - GAME_LINES);
    inside_tap(app, VK_RETURN);
    inside_tap(app, VK_ESCAPE);
    tap_times(app, VK_LEFT, ENTRY_CPU - GAME_LINES);
    inside_tap(app, VK_RETURN);
    CHECK_EQUAL(play_session()->match.setup.mode, MODE_SPRINT);
}

TEST(front_door_is_found_again_at_the_entry_by_which_it_was_left)
{
    static const wchar_t *const entries[] = {L"Two Players", L"Versus CPU", L"Puzzles"};
    App *const app = inside_open_steady();
    for (int i = 0; i < COUNT_OF(entries); i++) {
        click_on(app, entries[i]);
        inside_tap(app, VK_RETURN);
        CHECK(app->screen->type != &start_screen_type);
        inside_tap(app, VK_ESCAPE);
        CHECK_MENTIONS(inside_selection(app), entries[i]);
    }
}

TEST(front_door_frames_the_game_of_the_match_that_enter_would_open)
{
    Settings settings = steady_settings();
    settings = settings_with_game(&settings, GAME_TSU);
    App *const app = inside_open(&settings);
    click_on(app, L"Versus CPU");
    tap_times(app, VK_DOWN, 1);
    for (GameId game = 0; game < GAME_COUNT; game++) {
        const MenuItem *const item = menu_selection(&app->screen->menu);
        CHECK_EQUAL(item->is_current, item->id.argument == GAME_TSU);
        tap_times(app, VK_RIGHT, 1);
    }
}

/* Full screen has no menu bar. */
TEST(front_door_and_versus_page_have_a_button_for_handling)
{
    App *const app = inside_open_steady();
    CHECK_EQUAL(inside_item(app, L"Handling").id.argument, IDM_HANDLING);
    versus_screen_open(app);
    CHECK_EQUAL(inside_item(app, L"Handling").id.argument, IDM_HANDLING);
}

TEST(front_door_has_options_under_their_mode_and_up_returns_to_the_open_entry)
{
    App *const app = inside_open_steady();
    click_on(app, L"Lines");
    CHECK(app->screen->type == &start_screen_type);
    tap_times(app, VK_DOWN, 1);
    tap_times(app, VK_LEFT, 1);
    tap_times(app, VK_DOWN, 1);
    tap_times(app, VK_RIGHT, 1);
    CHECK_MENTIONS(inside_selection(app), L"18");
    tap_times(app, VK_UP, 2);
    CHECK_MENTIONS(inside_selection(app), L"Lines");
    inside_tap(app, VK_RETURN);
    CHECK_EQUAL(play_session()->match.plays[0].engine.lines.rules.dig_lines, 18);
}

TEST(front_door_keeps_its_panel_while_the_pointer_crosses_other_entries)
{
    App *const app = inside_open_steady();
    static const wchar_t *const path[] = {L"Holy Night", L"Tsu", L"Lines", L"Blizzard"};
    for (int i = 0; i < COUNT_OF(path); i++) {
        const POINT at = middle_of(app, path[i]);
        SendMessageW(app->window, WM_MOUSEMOVE, 0, MAKELPARAM(at.x, at.y));
    }
    CHECK_MENTIONS(inside_selection(app), L"Blizzard");
}

TEST(front_door_seats_a_friend_or_the_cpu_and_each_comes_back_as_it_was)
{
    App *const app = inside_open_steady();
    app_set(app, side_setting(1, SIDE_PLAYER), 5);
    double_click_on(app, L"Two Players");
    app_set(app, side_setting(1, SIDE_SPEED), 50);
    inside_tap(app, VK_ESCAPE);

    double_click_on(app, L"Versus CPU");
    const Side cpu = setup_versus(&app->settings, 0).sides[1];
    CHECK(cpu.cpu_level == 5 && cpu.speed_percent == 100);
    inside_tap(app, VK_ESCAPE);

    double_click_on(app, L"Two Players");
    inside_tap(app, VK_RETURN);
    const Setup *const setup = &play_session()->match.setup;
    CHECK(setup->side_count == 2 && setup_count_people(setup) == 2);
    CHECK_EQUAL(setup->sides[1].speed_percent, 50);
}

TEST(front_door_gives_no_part_of_a_double_click_to_the_screen_that_it_opens)
{
    App *const app = inside_open_steady();
    click_on(app, L"Two Players");
    CHECK(inside_says(app, L"Play a friend"));
    const Settings expected = settings_against(&app->settings, OPPONENT_PERSON);
    double_click_on(app, L"Two Players");
    CHECK(inside_says(app, L"First to 2"));
    CHECK(memcmp(app->settings.values, expected.values, sizeof expected.values) == 0);
}

TEST(front_door_gives_the_cpu_no_name_or_handicap_of_a_person)
{
    Settings settings = steady_settings();
    for (int side = 0; side < MOST_SIDES; side++) {
        settings.values[side_setting(side, SIDE_PLAYER)] = 0;
        settings.values[side_setting(side, SIDE_GARBAGE)] = 0;
        settings.side_names[side][0] = 'A';
    }
    settings = settings_against(&settings, OPPONENT_CPU);
    const Side cpu = setup_versus(&settings, 0).sides[1];
    CHECK(cpu.cpu_level > 0 && cpu.garbage_percent == 100 && !settings.side_names[1][0]);
}

TEST(front_door_help_has_both_players_keys_once_two_players_is_open)
{
    App *const app = inside_open_steady();
    click_on(app, L"Two Players");
    inside_tap(app, VK_F1);
    CHECK(inside_says(app, L"G or W") && !inside_says(app, L"Space"));
}

TEST(front_door_leads_to_the_first_puzzle_and_enter_tries_a_failed_one_again)
{
    App *const app = inside_open_steady();
    inside_show(app);
    double_click_on(app, L"Puzzles");
    inside_settle();
    inside_tap(app, VK_RETURN);
    CHECK_EQUAL(practice_course_number(practice_screen()->practice), 0);
    tap_times(app, VK_LEFT, FIELD_WIDTH);
    inside_tap(app, VK_SPACE);
    inside_pass_time(app, 5000);
    CHECK_EQUAL(practice_screen()->verdict, VERDICT_FAILED);
    inside_tap(app, VK_RETURN);
    CHECK(practice_screen()->verdict == VERDICT_UNDER_WAY && play_has_piece(practised_play()));
}

TEST(front_door_and_pause_menu_leave_full_screen_and_quit_by_a_click)
{
    App *const app = inside_open_steady();
    for (int is_paused = 0; is_paused < 2; is_paused++) {
        if (is_paused) {
            play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
            commands_run(app, IDM_PAUSE);
        }
        click_on(app, L"Full Screen");
        CHECK(app->settings.values[SETTING_FULL_SCREEN]);
        click_on(app, L"Leave Full Screen");
        CHECK(!app->settings.values[SETTING_FULL_SCREEN]);
        click_on(app, L"Quit");
        CHECK(PeekMessageW(&(MSG){0}, app->window, WM_CLOSE, WM_CLOSE, PM_REMOVE));
    }
}

TEST(front_door_pause_ends_with_a_countdown_in_which_nothing_moves)
{
    App *const app = inside_open_steady();
    play_screen_open_solo(app, GAME_HOLY_NIGHT, MODE_ENDLESS);
    inside_pass_time(app, 300);
    tap_times(app, VK_ESCAPE, 2);
    inside_tap(app, VK_SPACE);
    inside_pass_time(app, COUNTDOWN_BEATS * COUNTDOWN_BEAT_MS - 50);
    CHECK(play_session()->state == SESSION_COUNTDOWN && play_session()->match.now == 300);
    inside_pass_time(app, 100);
    CHECK(play_session()->match.now == 350 && play_session()->replay.input_count == 0);
}

TEST(front_door_help_tells_the_rules_of_the_game_under_way_and_each_persons_keys)
{
    App *const app = inside_open_steady();
    app_set(app, SETTING_MINIMUM_CHAIN, 3);
    app_set(app, SETTING_DISTURB_MODE, DISTURB_OFF);
    play_screen_open_solo(app, GAME_HOLY_NIGHT, MODE_ENDLESS);
    app_set(app, SETTING_MINIMUM_CHAIN, 5);
    inside_tap(app, VK_F1);
    CHECK(inside_says(app, L"Join 3") && inside_says(app, L"300 \u00D7 300"));
    CHECK(inside_says(app, L"A clear sky") && inside_says(app, L"Space"));

    app_set(app, side_setting(1, SIDE_PLAYER), 0);
    app_set(app, SETTING_TSU_HARD_DROP, false);
    play_screen_open_versus(app, GAME_TSU);
    inside_tap(app, VK_F1);
    CHECK(inside_says(app, L"Player 2") && inside_says(app, L"G or W"));
    CHECK(!inside_says(app, L"Space") && !inside_says(app, L"Hard drop"));
    tap_times(app, VK_RIGHT, 1);
    CHECK(inside_says(app, L"T-spins") && inside_says(app, L"Player 2"));
}

TEST(front_door_help_names_the_fever_style_that_the_character_plays)
{
    App *const app = inside_open_steady();
    play_screen_open_versus(app, GAME_FEVER);
    const FeverStyle style = side_fever_style(&play_session()->match.setup.sides[0]);
    inside_tap(app, VK_F1);
    CHECK(inside_says(app, words_setting(SETTING_FEVER_STYLE, 1 + (int)style).text));
    CHECK(!inside_says(app, L"Each character"));
}

/* The steps that the picture pops, with or without the block that it shows falling. */
static int steps_in(const char *picture, int minimum_chain, bool with_falling_block)
{
    enum { STRIDE = 6 };
    const int rows = ((int)strlen(picture) + 1) / STRIDE;
    Field field = {0};
    for (int i = 0; picture[i]; i++)
        if (strchr(with_falling_block ? "RGr" : "RG", picture[i]))
            field.cells[rows - 1 - i / STRIDE][i % STRIDE] = cell_colour_named(picture[i]);
    const PopRules rules = holy_night_pop_rules(minimum_chain);
    static Chain chain;
    field_run_chain(&field, &rules, &chain);
    return chain.steps;
}

TEST(front_door_help_pictures_are_true_at_every_minimum_chain)
{
    static const int steps[HELP_CARDS] = {1, 2, 1, 0};
    Settings settings = settings_default();
    const SettingInfo *const info = setting_info(SETTING_MINIMUM_CHAIN);
    for (int blocks = info->low; blocks <= info->high; blocks++) {
        settings.values[SETTING_MINIMUM_CHAIN] = blocks;
        const Setup setup = setup_solo(&settings, GAME_HOLY_NIGHT, MODE_ENDLESS, 0);
        for (int index = 0; index < HELP_CARDS; index++) {
            const HelpCard card = help_card(&setup, 0, index);
            CHECK_EQUAL(steps_in(card.picture, blocks, false), 0);
            CHECK_EQUAL(steps_in(card.picture, blocks, true), steps[index]);
        }
    }
}
