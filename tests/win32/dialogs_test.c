/* Every dialog, filled in. tests/run.sh runs these again at 125% and 200%, with TEST_DPI set. */
#include "support/data_file.h"
#include "support/win32/inside.h"
#include "win32/dialogs/dialogs.h"
#include "win32/fit.h"
#include "win32/paint/words.h"

#include <commctrl.h>
#include <stdlib.h>
#include <wchar.h>

static int faults;

static void measure(HWND dialog)
{
    faults += fit_faults(dialog);
}

static void measure_with_status(HWND dialog, Wide status)
{
    SetDlgItemTextW(dialog, IDC_STATUS, status.text);
    measure(dialog);
}

static void measure_keys(HWND dialog)
{
    SendMessageW(dialog, WM_COMMAND, IDC_FIRST_BINDING, 0);
    measure(dialog);
    measure_with_status(dialog, say(IDS_PRESS_PAD));
    measure_with_status(dialog, say(IDS_KEY_RESERVED));
    measure_with_status(dialog, say(IDS_KEY_CLASH, L"Right Shift", say(IDS_BINDING_SOFT_DROP).text,
                                    say(IDS_SEAT_FIRST).text));
}

static void visit_name(const App *app, int prompt, char *name, void (*visit)(HWND dialog))
{
    inside_expect_dialog(visit);
    name_dialog(app, prompt, name);
    CHECK(inside_dialog_came());
}

static void visit_studio(App *app, GameId game)
{
    static const int commands[] = {IDM_QUEUE, IDM_GOAL, IDM_GARBAGE, IDM_COMMENT, IDM_CHANCE};
    studio_practise(app, game);
    for (int i = 0; i < (game == GAME_LINES ? COUNT_OF(commands) : 3); i++)
        inside_visit(app, commands[i], measure);
    screen_pop(app->screen);
}

static void copy_in(const char *stored, const wchar_t *name)
{
    const Bytes bytes = data_file(stored);
    folder_write(name, bytes.data, bytes.size);
}

static void check_every_dialog(LanguageChoice language)
{
    static const int others[] = {IDM_HANDLING, IDM_OPTIONS, IDM_ABOUT, IDM_RECORDS, IDM_REPLAYS};
    Settings settings = steady_settings();
    settings.values[SETTING_LANGUAGE] = (int)language;
    App *const app = inside_open(&settings);
    const char *const dpi = getenv("TEST_DPI");
    CHECK(!dpi || GetDpiForWindow(app->window) == strtoul(dpi, NULL, 10));
    faults = 0;
    for (GameId game = 0; game < GAME_COUNT; game++) {
        app->game = game;
        inside_visit(app, IDM_RULES, measure);
        visit_studio(app, game);
    }
    visit_name(app, IDS_RECORD_NAME_PROMPT, app->settings.name, measure);
    visit_name(app, IDS_SIDE_NAME_PROMPT, app->settings.name, measure);
    visit_name(app, IDS_ONLINE_NAME_PROMPT, app->settings.name, measure);
    inside_expect_dialog(measure);
    address_dialog(app, &(InvitationText){0});
    CHECK(inside_dialog_came());
    app->game = GAME_HOLY_NIGHT;
    inside_visit(app, IDM_KEYS, measure_keys);
    for (int i = 0; i < COUNT_OF(others); i++)
        inside_visit(app, others[i], measure);

    copy_in("stored/records.ott", L"records\\table.ott");
    copy_in("stored/holy-night.otr", L"replays\\holy-night.otr");
    copy_in("stored/tsu.otr", L"replays\\tsu.otr");
    copy_in("stored/lines.otr", L"replays\\lines.otr");
    copy_in("stored/versus.otr", L"replays\\versus.otr");
    inside_visit(app, IDM_RECORDS, measure);
    inside_visit(app, IDM_REPLAYS, measure);
    CHECK_EQUAL(faults, 0);
}

TEST(no_english_dialog_cuts_off_a_text_or_repeats_a_mnemonic)
{
    check_every_dialog(LANGUAGE_ENGLISH);
}

TEST(no_japanese_dialog_cuts_off_a_text_or_repeats_a_mnemonic)
{
    check_every_dialog(LANGUAGE_JAPANESE);
}

static bool tabs_have_focus;

static void turn_to_next_page(HWND dialog)
{
    HWND tabs = GetDlgItem(dialog, IDC_TABS);
    SendMessageW(tabs, TCM_SETCURSEL, GAME_TSU, 0);
    SendMessageW(dialog, WM_NOTIFY, IDC_TABS, (LPARAM) & (NMHDR){tabs, IDC_TABS, TCN_SELCHANGE});
    tabs_have_focus = GetFocus() == tabs;
}

TEST(the_focus_does_not_stay_in_a_page_of_rules_that_is_hidden)
{
    const Settings settings = steady_settings();
    App *const app = inside_open(&settings);
    inside_show(app);
    app->game = GAME_HOLY_NIGHT;
    inside_visit(app, IDM_RULES, turn_to_next_page);
    CHECK(tabs_have_focus);
}

static int focused_id;

static void note_focus(HWND dialog)
{
    (void)dialog;
    focused_id = GetDlgCtrlID(GetFocus());
}

TEST(handling_opens_on_the_das_of_the_current_game)
{
    static const int rows[GAME_COUNT] = {[GAME_TSU] = 2, [GAME_LINES] = 4, [GAME_FEVER] = 2};
    App *const app = inside_open_steady();
    inside_show(app);
    for (GameId game = 0; game < GAME_COUNT; game++) {
        app->game = game;
        inside_visit(app, IDM_HANDLING, note_focus);
        CHECK_EQUAL(focused_id, IDC_FIELD(rows[game]));
    }
}

static bool has_browsed;

/* Windows' dialog does this whenever it shows another folder. */
static void browse_to_replays(HWND dialog)
{
    (void)dialog;
    has_browsed = SetCurrentDirectoryW(folder_path(L"replays").text);
}

TEST(the_file_dialog_leaves_the_current_folder_as_it_was)
{
    App *const app = inside_open_steady();
    copy_in("stored/lines.otr", L"replays\\lines.otr");
    Wide before, after;
    GetCurrentDirectoryW(WIDE_CAPACITY, before.text);
    inside_visit(app, IDM_OPEN_REPLAY, browse_to_replays);
    GetCurrentDirectoryW(WIDE_CAPACITY, after.text);
    SetCurrentDirectoryW(before.text); /* for the tests that follow, should this one fail */
    CHECK(has_browsed && wcscmp(after.text, before.text) == 0);
}

static Wide players_listed;

static void note_players(HWND dialog)
{
    const LVITEMW cell = {
        .iSubItem = 2, .pszText = players_listed.text, .cchTextMax = WIDE_CAPACITY};
    SendDlgItemMessageW(dialog, IDC_LIST, LVM_GETITEMTEXTW, 0, (LPARAM)&cell);
}

TEST(the_list_of_replays_says_who_played_a_match)
{
    App *const app = inside_open_steady();
    copy_in("stored/versus.otr", L"replays\\versus.otr");
    inside_visit(app, IDM_REPLAYS, note_players);
    CHECK_MENTIONS(players_listed, L"Player 1 against Player 2");
}

static void give_half_an_emoji(HWND dialog)
{
    SetDlgItemTextW(dialog, IDC_DETAIL, L"Ann\xD83C");
    SendMessageW(dialog, WM_COMMAND, IDOK, 0);
}

/* settings.ini would be taken for a file in another encoding. */
TEST(a_name_does_not_keep_half_an_emoji)
{
    const Settings settings = steady_settings();
    App *const app = inside_open(&settings);
    visit_name(app, IDS_RECORD_NAME_PROMPT, app->settings.name, give_half_an_emoji);
    CHECK_TEXT(app->settings.name, "Ann");
}

static Wide table_title;
static int table_rows;

static void note_table(HWND dialog)
{
    GetDlgItemTextW(dialog, IDC_TABLE, table_title.text, WIDE_CAPACITY);
    table_rows = (int)SendDlgItemMessageW(dialog, IDC_LIST, LVM_GETITEMCOUNT, 0, 0);
}

TEST(the_top_ten_opens_on_the_mode_in_hand_even_when_that_has_no_records)
{
    const Settings settings = steady_settings();
    App *const app = inside_open(&settings);
    copy_in("stored/records.ott", L"records\\table.ott");
    app->game = GAME_LINES;
    app->mode = MODE_DIG;
    inside_visit(app, IDM_RECORDS, note_table);
    CHECK(wcsstr(table_title.text, words_mode(MODE_DIG).text));
    CHECK_EQUAL(table_rows, 0);
}

TEST(a_race_that_was_lost_is_not_listed_with_a_time)
{
    const Settings settings = steady_settings();
    language_choose(LANGUAGE_ENGLISH);
    const Setup sprint = setup_solo(&settings, GAME_LINES, MODE_SPRINT, 1);
    CHECK(wcscmp(words_result(&sprint, &(Result){ENDING_GOAL, .time = 5698}).text, L"0:05.698") ==
          0);
    CHECK(!wcsstr(words_result(&sprint, &(Result){ENDING_NO_ROOM, .time = 5698}).text, L"0:05"));
}
