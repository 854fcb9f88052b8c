/* Pads of other makers, noisy ones, doubled ones, and whose pad is whose. */
#include "support/win32/inside.h"

#include "win32/story/story_screens.h"
#include "win32/system/notice.h"

enum { XBOX = 0, SONY = XINPUT_SLOTS, NINTENDO };

/* As each pad numbers them, from 0. */
enum { XBOX_A = 0, XBOX_B = 1, XBOX_LB = 4, XBOX_START = 7 };
enum { SQUARE = 0, CROSS = 1, CIRCLE = 2, OPTIONS = 9 };
enum { SWITCH_B = 0, SWITCH_A = 1, SWITCH_PLUS = 9 };

static PadReading readings[PAD_SLOTS];
static int polls;

static bool read_made_up(int slot, PadReading *reading)
{
    polls++;
    *reading = readings[slot];
    return true;
}

static App *open_with_pads(const Settings *settings, PadSlots slots)
{
    App *const app = inside_open(settings);
    memset(readings, 0, sizeof readings);
    readings[SONY] = (PadReading){.vendor = 0x054C, .product = 0x0CE6};
    readings[NINTENDO] = (PadReading){.vendor = 0x057E, .product = 0x2009};
    app->pads.read = read_made_up;
    SendMessageW(app->window, WM_PADS_FOUND, slots, 0);
    inside_pass_time(app, 500);
    return app;
}

static App *open_steady(PadSlots slots)
{
    const Settings settings = steady_settings();
    return open_with_pads(&settings, slots);
}

static void tap(App *app, int slot, int button)
{
    readings[slot].digital = 1U << (PAD_FIRST_BUTTON + button);
    inside_pass_time(app, 10);
    readings[slot].digital = 0;
    inside_pass_time(app, 10);
}

TEST(the_first_stage_names_the_buttons_of_whatever_was_pressed_last)
{
    App *const app = open_steady(1U << SONY);
    story_play(app, (StoryTicket){.journey = 1});
    CHECK(inside_says(app, L"Space") && !inside_says(app, L"Circle"));
    tap(app, SONY, 3);
    CHECK(inside_says(app, L"Circle") && !inside_says(app, L"Space"));
    inside_tap(app, VK_LEFT);
    CHECK(inside_says(app, L"Space"));
}

static int turns(int side)
{
    return play_session()->match.plays[side].engine.lines.piece.state;
}

static void check_buttons(int slot, int chooses, int goes_back, int left, int right, int pauses)
{
    App *const app = open_steady(1U << slot);
    commands_run(app, IDM_STUDIO);
    tap(app, slot, goes_back);
    CHECK(app->screen->type == &start_screen_type);
    tap(app, slot, chooses);
    CHECK(app->screen->type == &play_screen_type);
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    tap(app, slot, right);
    tap(app, slot, right);
    tap(app, slot, left);
    CHECK_EQUAL(turns(0), 1);
    tap(app, slot, pauses);
    CHECK_EQUAL(play_session()->state, SESSION_PAUSED);
}

TEST(a_playstation_pad_chooses_with_cross_turns_with_cross_and_circle_and_pauses_with_options)
{
    check_buttons(SONY, CROSS, CIRCLE, CROSS, CIRCLE, OPTIONS);
}

TEST(a_switch_pad_chooses_with_a_turns_with_b_and_a_and_pauses_with_plus)
{
    check_buttons(NINTENDO, SWITCH_A, SWITCH_B, SWITCH_B, SWITCH_A, SWITCH_PLUS);
}

TEST(every_model_puts_each_of_its_buttons_in_a_place_of_its_own)
{
    static const uint16_t ids[][2] = {{0, 0},      {0x054C, 0x0268}, {0x054C, 0x0CDA}, {0x054C, 1},
                                      {0x057E, 1}, {0x0F0D, 1},      {0x1234, 1}};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        const PadModel *const model = pad_model(ids[i][0], ids[i][1]);
        for (int input = PAD_NONE; input <= PAD_LAST_BUTTON; input++)
            CHECK_EQUAL(pad_own_input(model, pad_standard_input(model, input)), input);
    }
}

TEST(buttons_bound_by_a_pads_own_numbers_stay_where_they_were)
{
    Settings settings = steady_settings();
    settings.values[pad_numbers_setting(SEAT_ALONE)] = PAD_NUMBERS_OWN;
    settings.values[binding_setting(SEAT_ALONE, BINDING_PAUSE, SLOT_PAD)] =
        PAD_FIRST_BUTTON + OPTIONS;
    App *const app = open_with_pads(&settings, 1U << SONY);
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    tap(app, SONY, SQUARE);
    CHECK_EQUAL(turns(0), 3);
    tap(app, SONY, OPTIONS);
    CHECK_EQUAL(play_session()->state, SESSION_PAUSED);
}

TEST(a_pad_that_sends_noise_is_ignored_until_it_is_still)
{
    App *const app = open_steady(1U << NINTENDO);
    Random random = random_start(1, STREAM_DECORATION);
    readings[NINTENDO].digital = 0xFFF << PAD_FIRST_BUTTON;
    for (int poll = 0; poll < 500; poll++) {
        inside_pass_time(app, 15);
        CHECK(app->screen->type == &start_screen_type && app->screen->menu.selected_place == 0);
        readings[NINTENDO].digital = random_next(&random) & 0x1FFFE;
    }
    readings[NINTENDO].digital = 1U << (PAD_FIRST_BUTTON + SWITCH_A); /* and one that sticks */
    inside_pass_time(app, 1000);
    CHECK(app->screen->type == &start_screen_type);
    readings[NINTENDO].digital = 0;
    inside_pass_time(app, 10);
    tap(app, NINTENDO, SWITCH_A);
    CHECK(app->screen->type == &play_screen_type);
}

TEST(one_pad_that_shows_twice_presses_once)
{
    App *const app = open_steady(1U << XBOX | 1U << SONY);
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    readings[SONY].digital = 1U << (PAD_FIRST_BUTTON + CIRCLE);
    inside_pass_time(app, 10);
    tap(app, XBOX, XBOX_B);
    CHECK_EQUAL(turns(0), 1);
}

static void start_two_people(App *app)
{
    app_set(app, side_setting(1, SIDE_PLAYER), 0);
    play_screen_open_versus(app, GAME_LINES);
    commands_run(app, IDM_PAUSE);
    inside_pass_time(app, 1600);
}

TEST(each_of_two_people_has_the_pad_that_was_chosen_or_else_the_next_free_one)
{
    App *const app = open_steady(1U << XBOX | 1U << SONY | 1U << NINTENDO);
    start_two_people(app);
    tap(app, XBOX, XBOX_B);
    tap(app, SONY, CROSS);
    tap(app, NINTENDO, SWITCH_A);
    CHECK(turns(0) == 1 && turns(1) == 3);

    app_set(app, seat_pad_setting(SEAT_FIRST), SEAT_PAD_FIRST_SLOT + NINTENDO);
    start_two_people(app);
    tap(app, NINTENDO, SWITCH_B);
    tap(app, XBOX, XBOX_B);
    tap(app, SONY, CIRCLE);
    CHECK(turns(0) == 3 && turns(1) == 1);

    app_set(app, seat_pad_setting(SEAT_FIRST), SEAT_PAD_NONE);
    start_two_people(app);
    tap(app, XBOX, XBOX_B);
    CHECK(turns(0) == 0 && turns(1) == 1);
}

TEST(a_third_person_takes_the_third_pad_and_a_shoulder_goes_round_the_sides_of_a_match)
{
    App *const app = open_steady(1U << XBOX | 1U << SONY | 1U << NINTENDO);
    app_set(app, SETTING_LINEUP, LINEUP_2_V_2);
    app_set(app, side_setting(3, SIDE_PLAYER), 0);
    start_two_people(app);
    tap(app, NINTENDO, SWITCH_A);
    CHECK(turns(0) == 0 && turns(1) == 0 && turns(3) == 1);

    commands_run(app, IDM_VERSUS);
    tap(app, XBOX, XBOX_LB);
    CHECK_MENTIONS(inside_selection(app), L"CPU level 2");
}

static void choose_last_pad(HWND dialog)
{
    HWND list = GetDlgItem(dialog, IDC_SEAT_PAD);
    SendMessageW(list, CB_SETCURSEL, (WPARAM)SendMessageW(list, CB_GETCOUNT, 0, 0) - 1, 0);
    SendMessageW(dialog, WM_COMMAND, MAKEWPARAM(IDC_SEAT_PAD, CBN_SELCHANGE), (LPARAM)list);
    SendMessageW(dialog, WM_COMMAND, IDOK, 0);
}

static void switch_pads_off(HWND dialog)
{
    SendDlgItemMessageW(dialog, IDC_USE_PADS, BM_SETCHECK, BST_UNCHECKED, 0);
    SendMessageW(dialog, WM_COMMAND, IDC_USE_PADS, 0);
    SendMessageW(dialog, WM_COMMAND, IDOK, 0);
}

TEST(the_keys_dialog_chooses_a_pad_and_switches_pads_off)
{
    App *const app = open_steady(1U << XBOX | 1U << SONY);
    inside_visit(app, IDM_KEYS, choose_last_pad);
    tap(app, XBOX, XBOX_A);
    CHECK(app->screen->type == &start_screen_type);
    tap(app, SONY, CROSS);
    CHECK(app->screen->type == &play_screen_type);

    inside_visit(app, IDM_KEYS, switch_pads_off);
    SendMessageW(app->window, WM_PADS_FOUND, 1U << SONY, 0);
    polls = 0;
    tap(app, SONY, OPTIONS);
    CHECK(polls == 0 && play_session()->state != SESSION_PAUSED);
}

TEST(the_results_stay_up_for_a_player_who_loses_while_tapping_a_pads_turn_buttons)
{
    App *const app = open_steady(1U << XBOX);
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    while (play_session()->state != SESSION_OVER)
        inside_tap(app, VK_SPACE);
    for (int taps = 0; taps < 20; taps++) {
        tap(app, XBOX, taps % 2 ? XBOX_A : XBOX_B);
        inside_pass_time(app, 250);
    }
    CHECK_MENTIONS(inside_selection(app), L"Play Again");
    inside_pass_time(app, 1000);
    tap(app, XBOX, XBOX_A);
    CHECK(app->screen->type == &play_screen_type && play_session()->state == SESSION_RUNNING);
}

TEST(using_a_pad_holds_the_screen_saver_off_for_a_while)
{
    App *const app = open_steady(1U << XBOX);
    tap(app, XBOX, XBOX_START);
    CHECK(app_is_in_use(app));
    clock_skip(10 * 60 * 1000);
    CHECK(!app_is_in_use(app));
}
