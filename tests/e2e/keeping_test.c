/* Saved games, records and replays, through kills, shutdowns and a second copy. */
#include "e2e/player.h"
#include "support/win32/past_games.h"

#include <commctrl.h>

static int pieces_saved(void)
{
    if (folder_count(L"saved", L".otr") == 0)
        return 0;
    Replay replay = folder_only_replay(L"saved");
    const int pieces = replay.result.sides[0].pieces;
    replay_free(&replay);
    return pieces;
}

static void continue_in_a_new_copy(Player *player)
{
    player->copy = copy_start(L"");
    key_tap(VK_RETURN);
    EXPECT_WELL(player);
}

static void watch_to_the_end(Player *player)
{
    copy_await_focus(&player->copy);
    for (int doubling = 0; doubling < 3; doubling++)
        key_tap(VK_UP);
    player->in_viewer = true;
    EXPECT_WELL(player);
}

TEST(a_killed_game_is_continued_finished_found_in_the_records_and_watched)
{
    Player player = player_begin(GAME_LINES);
    player_tap(&player, "<<<!>>>x!c<!");
    AWAIT(pieces_saved() == 3);
    copy_kill(&player.copy);

    continue_in_a_new_copy(&player);
    while (player.match.ending == ENDING_NONE)
        player_tap(&player, "!");
    AWAIT(folder_count(L"replays", L".otr") == 1);
    const RecordTable table = folder_records(&player.match.setup);
    Replay replay = folder_only_replay(L"replays");
    replay_free(&replay);
    CHECK_EQUAL(table.count, 1);
    CHECK_EQUAL(table.records[0].result.ending, player.match.ending);
    CHECK_EQUAL(table.records[0].result.sides[0].pieces, player.match.plays[0].stats.pieces);
    CHECK_EQUAL(folder_count(L"saved", L".otr"), 0);

    key_tap(VK_F3);
    HWND dialog = copy_await_dialog(&player.copy, IDC_TABLE);
    CHECK_EQUAL(send_and_wait(dialog_control(dialog, IDC_LIST), LVM_GETITEMCOUNT, 0, 0), 1);
    CHECK_MENTIONS(
        dialog_text(dialog, IDC_DETAIL),
        wide_from_utf8(score_grouped(&table.records[0].result.sides[0].score).text).text);
    CHECK_EQUAL(past_games().count, 1);
    dialog_close(dialog, IDOK);
    watch_to_the_end(&player);
}

TEST(shutting_windows_down_keeps_the_settings_and_the_game)
{
    Player player = player_begin(GAME_HOLY_NIGHT);
    player_tap(&player, "<!>x!");
    copy_command(&player.copy, IDM_MUTE);
    player_tap(&player, "!");
    CHECK(send_and_wait(player.copy.window, WM_QUERYENDSESSION, 0, 0));
    send_and_wait(player.copy.window, WM_ENDSESSION, TRUE, 0);
    copy_kill(&player.copy);
    CHECK(folder_settings().values[SETTING_MUTE]);
    continue_in_a_new_copy(&player);
    player_tap(&player, ">>!");
}

TEST(two_copies_that_end_games_at_once_lose_no_record)
{
    enum { GAMES_EACH = TOP_TEN / 2, SCAN_SPACE = 0x39 };
    const Settings settings = steady_settings();
    const Player players[] = {player_begin(GAME_LINES), player_start(&settings, GAME_LINES)};
    /* Posted, since only one of them can have the keyboard. */
    for (int game = 0; game < GAMES_EACH; game++) {
        for (int i = 0; i < COUNT_OF(players); i++) {
            const Copy *const copy = &players[i].copy;
            copy_command(copy, IDM_RESTART);
            PostMessageW(copy->window, WM_KEYDOWN, VK_SPACE, MAKELPARAM(1, SCAN_SPACE));
            PostMessageW(copy->window, WM_KEYUP, VK_SPACE, MAKELPARAM(1, SCAN_SPACE | KF_UP));
        }
    }
    for (int i = 0; i < COUNT_OF(players); i++)
        copy_command(&players[i].copy, IDM_END_GAME);
    for (int i = 0; i < COUNT_OF(players); i++)
        copy_close(&players[i].copy);
    CHECK_EQUAL(folder_count(L"replays", L".otr"), TOP_TEN);
    CHECK_EQUAL(folder_records(&players[0].match.setup).count, TOP_TEN);
    CHECK(past_games().count == TOP_TEN && past_games().damaged_places == 0);
}
