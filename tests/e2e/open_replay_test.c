/* The Open Replay dialog, which is Windows' own. */
#include "e2e/player.h"

#include <dlgs.h>

static HWND open_dialog(const Copy *copy)
{
    copy_command(copy, IDM_OPEN_REPLAY);
    return copy_await_dialog(copy, cmb13); /* the file's name */
}

TEST(a_cancelled_open_replay_lets_the_game_go_on_and_a_chosen_file_is_played)
{
    Player player = player_begin(GAME_LINES);
    player_tap(&player, "<<!");
    dialog_close(open_dialog(&player.copy), IDCANCEL);
    copy_await_focus(&player.copy);
    EXPECT_WELL(&player);
    player_tap(&player, ">>>!");
    copy_command(&player.copy, IDM_END_GAME);
    match_quit(&player.match, NO_OBSERVER); /* its replay ends with no piece falling */
    AWAIT(folder_count(L"replays", L".otr") == 1);

    FileList replays = file_list(folder_path(L"replays").text, L".otr");
    const Wide name = wide_of(replays.names[0]);
    file_list_free(&replays);
    HWND dialog = open_dialog(&player.copy);
    dialog_enter(dialog, cmb13, name.text); /* with no folder, since it opens on that one */
    dialog_close(dialog, IDOK);
    player.in_viewer = true;
    EXPECT_WELL(&player);
}
