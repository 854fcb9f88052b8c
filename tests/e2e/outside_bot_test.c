/* An outside bot and the real program's life. */
#include "otoshimono/setup.h"
#include "support/win32/copy.h"
#include "support/win32/stand_in.h"

TEST(a_bot_does_not_outlive_a_game_that_is_killed)
{
    copies_begin(L"bots");
    Settings settings = steady_settings();
    settings.values[side_setting(1, SIDE_GAME)] = GAME_LINES;
    settings.values[side_setting(1, SIDE_PLAYER)] = PLAYED_BY_BOT;
    CHECK(wide_to_utf8(stand_in_copy(L"hangs").text, settings.side_bots[1], BOT_PATH_CAPACITY));
    folder_write_settings(&settings);
    const Copy copy = copy_start(L"--mode versus");
    stand_in_await_start();
    copy_kill(&copy);
    stand_in_await_end();
}
