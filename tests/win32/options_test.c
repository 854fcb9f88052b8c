/* The dialog of look, language and sound. */
#include "support/win32/inside.h"

#include <colordlg.h>

enum { LOOK_ROW, MARKS_ROW, FIGURES_ROW };

static bool was_enabled, is_enabled;

static BOOL CALLBACK type_a_colour(HWND chooser, LPARAM unused)
{
    (void)unused;
    if (!GetDlgItem(chooser, COLOR_RED) || !IsWindowVisible(chooser))
        return TRUE;
    SetDlgItemInt(chooser, COLOR_RED, 10, FALSE);
    SetDlgItemInt(chooser, COLOR_GREEN, 200, FALSE);
    SetDlgItemInt(chooser, COLOR_BLUE, 30, FALSE);
    PostMessageW(chooser, WM_COMMAND, IDOK, 0);
    return FALSE;
}

static void CALLBACK look_for_chooser(HWND window, UINT message, UINT_PTR timer, DWORD time)
{
    (void)message, (void)time;
    if (!EnumThreadWindows(GetCurrentThreadId(), type_a_colour, 0))
        KillTimer(window, timer);
}

static void choose_plain_green(HWND dialog)
{
    was_enabled = IsWindowEnabled(GetDlgItem(dialog, IDC_BACKGROUND));
    SendDlgItemMessageW(dialog, IDC_FIELD(LOOK_ROW), CB_SETCURSEL, THEME_PLAIN, 0);
    SendMessageW(dialog, WM_COMMAND, MAKEWPARAM(IDC_FIELD(LOOK_ROW), CBN_SELCHANGE), 0);
    is_enabled = IsWindowEnabled(GetDlgItem(dialog, IDC_BACKGROUND));
    CheckDlgButton(dialog, IDC_FIELD(MARKS_ROW), BST_CHECKED);
    CheckDlgButton(dialog, IDC_FIELD(FIGURES_ROW), BST_UNCHECKED);
    SetTimer(dialog, 1, 20, look_for_chooser);
    SendMessageW(dialog, WM_COMMAND, IDC_BACKGROUND, 0);
}

static void choose_plain_green_and_accept(HWND dialog)
{
    choose_plain_green(dialog);
    SendMessageW(dialog, WM_COMMAND, IDOK, 0);
}

static void restore_defaults_and_accept(HWND dialog)
{
    SendMessageW(dialog, WM_COMMAND, IDC_DEFAULTS, 0);
    is_enabled = IsWindowEnabled(GetDlgItem(dialog, IDC_BACKGROUND));
    SendMessageW(dialog, WM_COMMAND, IDOK, 0);
}

TEST(the_options_set_the_plain_look_with_its_colour_and_restore_the_default)
{
    App *const app = inside_open_steady();
    const int *const values = app->settings.values;
    inside_visit(app, IDM_OPTIONS, choose_plain_green_and_accept);
    CHECK(!was_enabled && is_enabled);
    CHECK_EQUAL(values[SETTING_THEME], THEME_PLAIN);
    CHECK(values[SETTING_PIECE_MARKS] && !values[SETTING_LIVE_FIGURES]);
    CHECK_EQUAL(values[SETTING_BACKGROUND_RED], 10);
    CHECK_EQUAL(values[SETTING_BACKGROUND_GREEN], 200);
    CHECK_EQUAL(values[SETTING_BACKGROUND_BLUE], 30);

    inside_visit(app, IDM_OPTIONS, restore_defaults_and_accept);
    CHECK(!is_enabled);
    CHECK_EQUAL(values[SETTING_THEME], THEME_CHRISTMAS);
    CHECK_EQUAL(values[SETTING_BACKGROUND_GREEN], setting_info(SETTING_BACKGROUND_GREEN)->initial);
}

TEST(the_options_keep_no_colour_when_they_are_cancelled)
{
    App *const app = inside_open_steady();
    const Settings before = app->settings;
    inside_visit(app, IDM_OPTIONS, choose_plain_green);
    CHECK(memcmp(app->settings.values, before.values, sizeof before.values) == 0);
}
