/* The rules dialog, and what it does to the game in hand. */
#include "support/win32/inside.h"

#include <wchar.h>

/* The rows of Holy Night's page. */
enum { COLOURS, MINIMUM_CHAIN, DISTURB_MODE, DISTURB_MAXIMUM, FREQUENCY, FALL_WAIT, PACE };

static HWND page_of(HWND dialog)
{
    HWND page = NULL;
    do
        page = FindWindowExW(dialog, page, WC_DIALOG, NULL);
    while (page && !IsWindowVisible(page));
    return page;
}

static HWND field(HWND dialog, int row)
{
    return GetDlgItem(page_of(dialog), IDC_FIELD(row));
}

static Wide text_of_window(HWND window)
{
    Wide text = {0};
    GetWindowTextW(window, text.text, WIDE_CAPACITY);
    return text;
}

static const struct {
    int row;
    const wchar_t *entry, *name, *range;
} bad_entries[] = {
    {COLOURS, L"", L"Colours", L"from 2 to 8"},
    {MINIMUM_CHAIN, L"four", L"Minimum chain", L"from 2 to 10"},
    {DISTURB_MAXIMUM, L"31", L"Disturb maximum", L"from 1 to 30"},
    {FREQUENCY, L"-1", L"Disturb frequency", L"from 0 to 100"},
    {FALL_WAIT, L"4294968296", L"Fall wait", L"from 50 to 5000"},
    {PACE, L"100.5", L"Animation pace", L"from 50 to 500"},
};

static Wide complaints[COUNT_OF(bad_entries)], entries_left[COUNT_OF(bad_entries)];

static void try_bad_entries(HWND dialog)
{
    for (int i = 0; i < COUNT_OF(bad_entries); i++) {
        HWND edit = field(dialog, bad_entries[i].row);
        const Wide before = text_of_window(edit);
        SetWindowTextW(edit, bad_entries[i].entry);
        inside_expect_message(IDOK);
        SendMessageW(dialog, WM_COMMAND, IDOK, 0);
        complaints[i] = inside_message();
        entries_left[i] = text_of_window(edit);
        SetWindowTextW(edit, before.text);
    }
    SetWindowTextW(field(dialog, COLOURS), L"8");
}

TEST(a_bad_entry_keeps_the_rules_open_and_names_its_field_and_range_and_cancel_changes_nothing)
{
    App *const app = inside_open_steady();
    const Settings before = app->settings;
    inside_visit(app, IDM_RULES, try_bad_entries);
    for (int i = 0; i < COUNT_OF(bad_entries); i++) {
        CHECK_MENTIONS(complaints[i], bad_entries[i].name);
        CHECK_MENTIONS(complaints[i], bad_entries[i].range);
        CHECK(wcscmp(entries_left[i].text, bad_entries[i].entry) == 0);
    }
    CHECK(memcmp(app->settings.values, before.values, sizeof before.values) == 0);
}

static char greyed[3][PACE + 2];

static void note_greyed(HWND dialog, char *rows)
{
    for (int row = 0; row <= PACE; row++)
        rows[row] = IsWindowEnabled(field(dialog, row)) ? '.' : 'x';
}

static void switch_waves_off_and_restore(HWND dialog)
{
    note_greyed(dialog, greyed[0]);
    SendMessageW(field(dialog, DISTURB_MODE), CB_SETCURSEL, DISTURB_OFF, 0);
    SendMessageW(page_of(dialog), WM_COMMAND, MAKEWPARAM(IDC_FIELD(DISTURB_MODE), CBN_SELCHANGE),
                 0);
    note_greyed(dialog, greyed[1]);
    SendMessageW(dialog, WM_COMMAND, IDC_DEFAULTS, 0);
    note_greyed(dialog, greyed[2]);
    SetWindowTextW(field(dialog, FALL_WAIT), L"７５０");
    SendMessageW(dialog, WM_COMMAND, IDOK, 0);
}

TEST(the_rules_grey_what_has_no_effect_restore_defaults_and_take_full_width_digits)
{
    inside_visit(inside_open_steady(), IDM_RULES, switch_waves_off_and_restore);
    CHECK_TEXT(greyed[0], ".......");
    CHECK_TEXT(greyed[1], "...xx..");
    CHECK_TEXT(greyed[2], ".......");
    inside_settle();
    const Settings kept = folder_settings();
    CHECK(kept.values[SETTING_FALL_WAIT] == 750 && kept.values[SETTING_ANIMATION_PACE] == 100);
    CHECK_EQUAL(kept.values[SETTING_DISTURB_MODE], DISTURB_MIXED);
}

static App *open_game_under_way(GameId game)
{
    App *const app = inside_open_steady();
    inside_show(app);
    play_screen_open_solo(app, game, default_mode(game));
    inside_tap(app, VK_SPACE);
    inside_pass_time(app, 500);
    return app;
}

static Wide title;
static SessionState state_under_dialog;

static void accept_as_it_is(HWND dialog)
{
    title = text_of_window(dialog);
    state_under_dialog = play_session()->state;
    SendMessageW(dialog, WM_COMMAND, IDOK, 0);
}

TEST(the_rules_opened_during_lines_name_the_game_and_that_game_goes_on)
{
    inside_visit(open_game_under_way(GAME_LINES), IDM_RULES, accept_as_it_is);
    CHECK_MENTIONS(title, L"Rules of Lines");
    CHECK_EQUAL(state_under_dialog, SESSION_PAUSED);
    CHECK(play_session()->state == SESSION_COUNTDOWN && play_session()->match.now == 500);
}

static void take_a_colour_away(HWND dialog)
{
    const int colours = (int)GetDlgItemInt(page_of(dialog), IDC_FIELD(COLOURS), NULL, FALSE);
    SetDlgItemInt(page_of(dialog), IDC_FIELD(COLOURS), (UINT)colours - 1, FALSE);
    SendMessageW(dialog, WM_COMMAND, IDOK, 0);
}

TEST(changing_the_rules_of_the_game_in_hand_asks_whether_to_start_again)
{
    App *const app = open_game_under_way(GAME_HOLY_NIGHT);
    for (int restarts = 0; restarts < 2; restarts++) {
        inside_expect_message(restarts ? IDYES : IDNO);
        inside_visit(app, IDM_RULES, take_a_colour_away);
        CHECK_MENTIONS(inside_message(), L"in a new game");
        const Play *const play = &play_session()->match.plays[0];
        CHECK_EQUAL(app->settings.values[SETTING_COLOURS], 5 - restarts);
        CHECK_EQUAL(play->engine.chains.rules.colours, restarts ? 4 : 6);
        CHECK_EQUAL(play->stats.pieces, !restarts);
    }
}

static void let_three_pop(HWND dialog)
{
    SetWindowTextW(field(dialog, MINIMUM_CHAIN), L"3");
    SendMessageW(dialog, WM_COMMAND, IDOK, 0);
}

TEST(rules_changed_during_practice_apply_to_the_field_that_is_there)
{
    App *const app = inside_open_steady();
    inside_show(app);
    studio_open_text(app, "queue: CW\nRRR..G");
    inside_visit(app, IDM_RULES, let_three_pop);
    AWAIT(GetFocus() == app->window);
    inside_pass_time(app, 50);
    const Cell *const floor = practised_play()->engine.chains.field.cells[0];
    CHECK_EQUAL(floor[0], CELL_RED);
    inside_shortcut(app, 'R');
    inside_pass_time(app, 2000);
    CHECK(floor[0] == CELL_EMPTY && floor[FIELD_WIDTH - 1] == CELL_GREEN);
}
