/* What Windows would do in the middle of a game: the screen saver, the prompts that Shift raises,
 * and a change of scale under the rules dialog. */
#include "support/win32/inside.h"
#include "win32/screens/demo_screen.h"

static STICKYKEYS sticky;
static FILTERKEYS filter;

static BOOL WINAPI made_up_parameters(UINT action, UINT size, void *value, UINT flags)
{
    void *const own = size == sizeof sticky ? (void *)&sticky : (void *)&filter;
    const bool sets = action == SPI_SETSTICKYKEYS || action == SPI_SETFILTERKEYS;
    memcpy(sets ? own : value, sets ? value : own, size);
    return flags == 0; /* any flag would write to the user's profile */
}

static App *open_with_shift_shortcuts(DWORD sticky_flags)
{
    Settings settings = steady_settings();
    inside_bind(&settings, SEAT_ALONE, BUTTON_HOLD, VK_SHIFT);
    App *const app = inside_open(&settings);
    sticky = (STICKYKEYS){sizeof sticky, sticky_flags};
    filter = (FILTERKEYS){.cbSize = sizeof filter, .dwFlags = FKF_HOTKEYACTIVE};
    app->shift_prompts.parameters = made_up_parameters;
    SendMessageW(app->window, WM_COMMAND, IDM_LINES, 0);
    return app;
}

TEST(shift_raises_no_prompt_while_a_game_runs_with_it_bound_and_does_again_after)
{
    enum { USUAL = SKF_HOTKEYACTIVE | SKF_CONFIRMHOTKEY };
    App *const app = open_with_shift_shortcuts(USUAL);
    CHECK(sticky.dwFlags == SKF_CONFIRMHOTKEY && filter.dwFlags == 0);
    SendMessageW(app->window, WM_KILLFOCUS, 0, 0);
    CHECK(sticky.dwFlags == USUAL && filter.dwFlags == FKF_HOTKEYACTIVE);

    const SettingId bound = binding_setting(SEAT_ALONE, BUTTON_HOLD, SLOT_SECOND_KEY);
    const int shift = app->settings.values[bound];
    app_set(app, bound, 0);
    inside_tap(app, 'P');
    CHECK_EQUAL(sticky.dwFlags, USUAL);
    app_set(app, bound, shift);
    app_refresh(app);
    CHECK(sticky.dwFlags != USUAL);
    SendMessageW(app->window, WM_CLOSE, 0, 0);
    CHECK_EQUAL(sticky.dwFlags, USUAL);
}

TEST(sticky_keys_that_are_in_use_are_left_alone)
{
    open_with_shift_shortcuts(SKF_HOTKEYACTIVE | SKF_STICKYKEYSON);
    CHECK_EQUAL(sticky.dwFlags, SKF_HOTKEYACTIVE | SKF_STICKYKEYSON);
}

TEST(the_screen_saver_is_held_off_in_play_and_in_a_replay_and_not_in_a_pause)
{
    const Settings settings = steady_settings();
    App *const app = inside_open(&settings);
    CHECK(!app_is_in_use(app));
    SendMessageW(app->window, WM_COMMAND, IDM_LINES, 0);
    CHECK(app_is_in_use(app) && app->keeps_display_on);
    inside_tap(app, 'P');
    CHECK(!app_is_in_use(app) && !app->keeps_display_on);
    viewer_open_file(app, L"tests/data/stored/tsu.otr");
    CHECK(app_is_in_use(app));
    start_screen_open(app);
    demo_screen_open(app, GAME_TSU);
    CHECK(!app_is_in_use(app));
}

static HWND shown_page(HWND dialog)
{
    HWND page = NULL;
    do
        page = FindWindowExW(dialog, page, WC_DIALOG, NULL);
    while (page && !IsWindowVisible(page));
    return page;
}

static struct {
    bool is_new, has_focus;
    wchar_t entry[8];
    LRESULT disturb_mode;
} remade;

static void change_scale(HWND dialog)
{
    HWND before = shown_page(dialog);
    SetDlgItemTextW(before, IDC_FIELD(0), L"9x");
    SendDlgItemMessageW(before, IDC_FIELD(2), CB_SETCURSEL, DISTURB_KATA, 0);
    RECT place;
    GetWindowRect(dialog, &place);
    SendMessageW(dialog, WM_DPICHANGED, MAKEWPARAM(96, 96), (LPARAM)&place);
    for (MSG message; PeekMessageW(&message, dialog, WM_APP, WM_APP, PM_REMOVE);)
        DispatchMessageW(&message);
    HWND after = shown_page(dialog);
    remade.is_new = after && after != before;
    remade.has_focus = GetFocus() == GetDlgItem(after, IDC_FIELD(0));
    GetDlgItemTextW(after, IDC_FIELD(0), remade.entry, COUNT_OF(remade.entry));
    remade.disturb_mode = SendDlgItemMessageW(after, IDC_FIELD(2), CB_GETCURSEL, 0, 0);
}

TEST(the_rules_pages_are_made_again_at_a_new_scale_with_what_was_typed)
{
    const Settings settings = steady_settings();
    inside_visit(inside_open(&settings), IDM_RULES, change_scale);
    CHECK(remade.is_new && remade.has_focus && remade.disturb_mode == DISTURB_KATA);
    CHECK(lstrcmpW(remade.entry, L"9x") == 0);
}
