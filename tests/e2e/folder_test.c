/* The player's folder in awkward places, as the command line names them. */
#include "e2e/player.h"

/* The top ten opens only when all that was to be written has been tried. */
static void check_that_no_message_follows(Copy *copy)
{
    copy_command(copy, IDM_RECORDS);
    dialog_close(copy_await_dialog(copy, IDC_TABLE), IDCANCEL);
    CHECK(!copy_find_dialog(copy, MESSAGE_TEXT));
    copy_await_focus(copy);
}

/* A file stands in the way, since permissions do not stop an administrator. */
TEST(a_folder_that_cannot_be_written_gets_one_message_and_the_game_plays)
{
    const Settings defaults = settings_default();
    copies_begin(L"data");
    folder_write(L"file", "x", 1);
    const Wide blocked = folder_path(L"file\\data");
    Player player = {
        .copy = copy_launch(wide_printf(L"--seed %d --data-dir \"%ls\"", SEED, blocked.text).text)};
    const Wide message = copy_answer(&player.copy, IDOK);
    CHECK_MENTIONS(message, L"cannot write");
    CHECK_MENTIONS(message, blocked.text);
    copy_await_focus(&player.copy);
    key_tap(VK_RETURN);
    player_follow(&player, &defaults, GAME_HOLY_NIGHT, SEED);
    EXPECT_WELL(&player);
    player_tap(&player, "!!");
    copy_command(&player.copy, IDM_MUTE);
    copy_command(&player.copy, IDM_END_GAME);
    check_that_no_message_follows(&player.copy);
    copy_close(&player.copy);
}

TEST(a_folder_with_a_japanese_name_keeps_settings_records_and_replays)
{
    const Settings settings = steady_settings();
    copies_begin(L"山田 太郎");
    folder_write_settings(&settings);
    Player player = player_start(&settings, GAME_LINES);
    player_tap(&player, "!");
    copy_command(&player.copy, IDM_MUTE);
    copy_command(&player.copy, IDM_END_GAME);
    copy_close(&player.copy);
    CHECK(folder_settings().values[SETTING_MUTE]);
    CHECK_EQUAL(folder_records(&player.match.setup).count, 1);
    CHECK_EQUAL(folder_count(L"replays", L".otr"), 1);
}
