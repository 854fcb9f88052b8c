#include "e2e/player.h"

#include <wchar.h>

static int field_of(SettingId setting)
{
    return IDC_FIELD((int)setting - SETTING_COLOURS);
}

static HWND open_rules(const Copy *copy)
{
    key_tap(VK_F5);
    return copy_await_dialog(copy, IDC_TABS);
}

static bool is_titled(HWND dialog, const wchar_t *title)
{
    Wide shown;
    return GetWindowTextW(dialog, shown.text, WIDE_CAPACITY) && wcscmp(shown.text, title) == 0;
}

static bool field_says(HWND dialog, SettingId id, const wchar_t *text)
{
    return wcscmp(dialog_text(dialog, field_of(id)).text, text) == 0;
}

static bool is_greyed(HWND dialog, SettingId id)
{
    return !IsWindowEnabled(dialog_control(dialog, field_of(id)));
}

TEST(a_bad_entry_keeps_the_rules_open_and_names_its_field_and_range)
{
    static const struct {
        SettingId id;
        const wchar_t *entry, *name, *range;
    } cases[] = {
        {SETTING_COLOURS, L"", L"Colours", L"from 2 to 8"},
        {SETTING_MINIMUM_CHAIN, L"four", L"Minimum chain", L"from 2 to 10"},
        {SETTING_DISTURB_MAXIMUM, L"31", L"Disturb maximum", L"from 1 to 30"},
        {SETTING_DISTURB_FREQUENCY, L"-1", L"Disturb frequency", L"from 0 to 100"},
        {SETTING_FALL_WAIT, L"4294968296", L"Fall wait", L"from 50 to 5000"},
        {SETTING_PACE, L"100.5", L"Animation pace", L"from 50 to 500"},
    };
    copies_begin(L"data");
    const Copy copy = copy_start(L"--reduced-motion");
    HWND dialog = open_rules(&copy);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        dialog_enter(dialog, field_of(cases[i].id), cases[i].entry);
        dialog_press(dialog, IDOK);
        const Wide message = copy_answer(&copy, IDOK);
        CHECK_MENTIONS(message, cases[i].name);
        CHECK_MENTIONS(message, cases[i].range);
        CHECK(field_says(dialog, cases[i].id, cases[i].entry));
        dialog_enter(dialog, field_of(cases[i].id),
                     wide_printf(L"%d", setting_info(cases[i].id)->high).text);
    }
    dialog_close(dialog, IDCANCEL);
    copy_close(&copy);
    const Settings kept = folder_settings(), defaults = settings_default();
    CHECK(memcmp(kept.values, defaults.values, PLAY_SETTING_COUNT * sizeof(int)) == 0);
}

TEST(the_rules_grey_what_has_no_effect_restore_defaults_and_take_full_width_digits)
{
    const Settings steady = steady_settings();
    copies_begin(L"data");
    folder_write_settings(&steady);
    const Copy copy = copy_start(L"--reduced-motion");
    HWND dialog = open_rules(&copy);
    CHECK(field_says(dialog, SETTING_FALL_WAIT, L"5000"));
    CHECK(!is_greyed(dialog, SETTING_DISTURB_MAXIMUM));
    dialog_pick(dialog, field_of(SETTING_DISTURB_MODE), DISTURB_OFF);
    CHECK(is_greyed(dialog, SETTING_DISTURB_MAXIMUM));
    CHECK(is_greyed(dialog, SETTING_DISTURB_FREQUENCY));
    CHECK(!is_greyed(dialog, SETTING_FALL_WAIT));

    dialog_press(dialog, IDC_DEFAULTS);
    AWAIT(field_says(dialog, SETTING_PACE, L"100") && !is_greyed(dialog, SETTING_DISTURB_MAXIMUM));
    dialog_enter(dialog, field_of(SETTING_FALL_WAIT), L"７５０");
    dialog_close(dialog, IDOK);
    copy_close(&copy);
    const Settings kept = folder_settings();
    CHECK_EQUAL(kept.values[SETTING_FALL_WAIT], 750);
    CHECK_EQUAL(kept.values[SETTING_PACE], 100);
    CHECK_EQUAL(kept.values[SETTING_DISTURB_MODE], DISTURB_MIXED);
}

static void play_until_a_pop(Player *player)
{
    while (player->match.plays[0].stats.blocks_popped == 0)
        player_place_sensibly(player);
}

TEST(rules_typed_into_the_dialog_change_play_and_outlast_a_restart)
{
    Settings settings = steady_settings();
    copies_begin(L"data");
    folder_write_settings(&settings);
    Player player = {.copy = copy_start(wide_printf(L"--seed %d", SEED).text)};
    HWND dialog = open_rules(&player.copy);
    key_tap('3');
    key_tap(VK_TAB);
    key_tap('3');
    key_tap(VK_DOWN); /* the spin control */
    key_tap(VK_RETURN);
    AWAIT(!IsWindow(dialog));
    settings.values[SETTING_COLOURS] = 3;
    settings.values[SETTING_MINIMUM_CHAIN] = 2;

    copy_await_focus(&player.copy);
    key_tap(VK_RETURN);
    player_follow(&player, &settings, GAME_HOLY_NIGHT, SEED);
    EXPECT_WELL(&player);
    play_until_a_pop(&player);
    copy_close(&player.copy);

    player = player_start(&settings, GAME_HOLY_NIGHT);
    play_until_a_pop(&player);
}

TEST(the_rules_opened_during_lines_name_the_game_and_that_game_goes_on)
{
    Player player = player_begin(GAME_LINES);
    player_tap(&player, "<!");
    HWND dialog = open_rules(&player.copy);
    CHECK(is_titled(dialog, L"Rules of Lines"));
    dialog_close(dialog, IDOK);
    copy_await_focus(&player.copy);
    EXPECT_WELL(&player);
    player_tap(&player, ">!");
}

TEST(ctrl_with_tab_or_a_page_key_turns_the_pages_of_the_rules_both_ways)
{
    copies_begin(L"data");
    const Copy copy = copy_start(L"--reduced-motion");
    HWND dialog = open_rules(&copy);
    KEY_CHORD(VK_CONTROL, VK_TAB);
    AWAIT(is_titled(dialog, L"Rules of Tsu"));
    KEY_CHORD(VK_CONTROL, VK_NEXT);
    AWAIT(is_titled(dialog, L"Rules of Lines"));
    KEY_CHORD(VK_CONTROL, VK_TAB);
    AWAIT(is_titled(dialog, L"Rules of Holy Night"));
    KEY_CHORD(VK_CONTROL, VK_PRIOR);
    AWAIT(is_titled(dialog, L"Rules of Lines"));
    KEY_CHORD(VK_CONTROL, VK_SHIFT, VK_TAB);
    AWAIT(is_titled(dialog, L"Rules of Tsu"));
}

TEST(changing_the_rules_of_the_game_in_hand_asks_first_and_no_lets_it_go_on)
{
    Player player = player_begin(GAME_HOLY_NIGHT);
    player_tap(&player, "<!");
    HWND dialog = open_rules(&player.copy);
    dialog_enter(dialog, field_of(SETTING_COLOURS), L"2");
    dialog_close(dialog, IDOK);
    CHECK_MENTIONS(copy_answer(&player.copy, IDNO), L"start a new game");
    copy_await_focus(&player.copy);
    EXPECT_WELL(&player);
    player_tap(&player, ">!>>!");
    copy_close(&player.copy);
    CHECK_EQUAL(folder_settings().values[SETTING_COLOURS], 2);
}
