/* The field in which handling is tried, alone on the window. */
#include "otoshimono/presets.h"
#include "support/win32/inside.h"
#include "win32/dialogs/trial_field.h"
#include "win32/system/keyboard.h"

#include <commctrl.h>

static TrialField trial;

static HWND open_trial(void)
{
    const Settings settings = steady_settings();
    const Setup setup = setup_solo(&settings, GAME_LINES, MODE_MARATHON, 1);
    App *const app = inside_open(&settings);
    inside_show(app);
    HWND control = CreateWindowW(WC_STATICW, NULL, WS_CHILD | WS_VISIBLE, 0, 0, 160, 320,
                                 app->window, NULL, NULL, NULL);
    memset(&trial, 0, sizeof trial);
    trial_field_attach(&trial, app, control);
    trial_field_start(&trial, control, &setup, SEAT_ALONE);
    return control;
}

TEST(a_timer_message_that_outlives_the_focus_leaves_the_trial_field_paused)
{
    HWND control = open_trial();
    SetFocus(control);
    SendMessageW(control, WM_TIMER, TICK_TIMER, 0);
    CHECK_EQUAL(trial.session.state, SESSION_RUNNING);
    SetFocus(GetParent(control));
    SendMessageW(control, WM_TIMER, TICK_TIMER, 0);
    CHECK_EQUAL(trial.session.state, SESSION_PAUSED);
}

TEST(a_piece_that_enters_high_is_whole_in_the_trial_field)
{
    HWND control = open_trial();
    Settings settings = steady_settings();
    preset_apply(PRESET_LEAGUE, settings.values);
    const Setup setup = setup_solo(&settings, GAME_LINES, MODE_MARATHON, 1);
    trial_field_start(&trial, control, &setup, SEAT_ALONE);
    UpdateWindow(control);
    CHECK(trial.canvas.item_count > 0);
    for (int i = 0; i < trial.canvas.item_count; i++)
        CHECK(trial.canvas.items[i].box.top >= 0);
}

TEST(a_held_key_drops_one_piece_in_the_trial_field)
{
    enum { SCAN_SPACE = 0x39 };
    HWND control = open_trial();
    SetFocus(control);
    AWAIT(play_has_piece(&trial.session.match.plays[0]));
    SendMessageW(control, WM_KEYDOWN, VK_SPACE, MAKELPARAM(1, SCAN_SPACE));
    SendMessageW(control, WM_KEYDOWN, VK_SPACE, MAKELPARAM(1, SCAN_SPACE | KF_REPEAT));
    CHECK_EQUAL(trial.session.match.plays[0].stats.pieces, 1);
}

TEST(neither_shift_sticks_in_the_trial_field)
{
    HWND control = open_trial();
    trial.app->settings.values[binding_setting(SEAT_ALONE, BUTTON_LEFT, SLOT_SECOND_KEY)] =
        KEY_LEFT_SHIFT;
    SetFocus(control);
    SendMessageW(control, WM_KEYDOWN, VK_SHIFT, MAKELPARAM(1, KEY_LEFT_SHIFT));
    CHECK(trial.session.down[0] != 0);
    SendMessageW(control, WM_KEYUP, VK_SHIFT, MAKELPARAM(1, KEY_RIGHT_SHIFT));
    CHECK_EQUAL(trial.session.down[0], 0);
}

TEST(the_trial_field_shows_all_that_has_changed_when_only_a_corner_was_damaged)
{
    enum { X = 80, Y = 300 };
    HWND control = open_trial();
    UpdateWindow(control);
    const COLORREF before = GetPixel(trial.canvas.back.dc, X, Y);
    trial.app->settings.values[SETTING_HIGH_CONTRAST] = FORCE_ON;
    InvalidateRect(control, &(RECT){0, 0, 1, 1}, FALSE);
    UpdateWindow(control);
    HDC dc = GetDC(control);
    const COLORREF shown = GetPixel(dc, X, Y);
    ReleaseDC(control, dc);
    CHECK(shown != before);
    CHECK_EQUAL(shown, GetPixel(trial.canvas.back.dc, X, Y));
}
