#include "e2e/player.h"

#include <wchar.h>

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
    AWAIT(is_titled(dialog, L"Rules of Fever"));
    KEY_CHORD(VK_CONTROL, VK_TAB);
    AWAIT(is_titled(dialog, L"Rules of Holy Night"));
    KEY_CHORD(VK_CONTROL, VK_PRIOR);
    AWAIT(is_titled(dialog, L"Rules of Fever"));
    KEY_CHORD(VK_CONTROL, VK_SHIFT, VK_TAB);
    AWAIT(is_titled(dialog, L"Rules of Lines"));
}
