/* Full screen, and where the window comes back. */
#include "e2e/player.h"

static bool stands_at(const Copy *copy, RECT place)
{
    RECT now;
    return GetWindowRect(copy->window, &now) && EqualRect(&now, &place);
}

static RECT whole_screen(void)
{
    return (RECT){0, 0, GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
}

TEST(the_window_comes_back_where_it_was_left_and_from_full_screen)
{
    const RECT place = {120, 90, 920, 730};
    copies_begin(L"data");
    Copy copy = copy_start(L"--reduced-motion");
    AWAIT(MoveWindow(copy.window, place.left, place.top, 800, 640, TRUE) &&
          stands_at(&copy, place));
    copy_close(&copy);

    copy = copy_start(L"--reduced-motion");
    AWAIT(stands_at(&copy, place));
    key_tap(VK_F11);
    AWAIT(stands_at(&copy, whole_screen()));
    copy_close(&copy);

    copy = copy_start(L"--reduced-motion");
    AWAIT(stands_at(&copy, whole_screen()));
    KEY_CHORD(VK_MENU, VK_RETURN);
    AWAIT(stands_at(&copy, place));
}

TEST(a_window_whose_monitor_has_gone_comes_back_on_screen)
{
    Settings settings = steady_settings();
    settings.values[SETTING_WINDOW_X] = 9000;
    settings.values[SETTING_WINDOW_WIDTH] = 800;
    settings.values[SETTING_WINDOW_HEIGHT] = 640;
    copies_begin(L"data");
    folder_write_settings(&settings);
    const Player player = player_start(&settings, GAME_HOLY_NIGHT);
    RECT place;
    CHECK(GetWindowRect(player.copy.window, &place));
    CHECK(abs((place.left + place.right) / 2 - whole_screen().right / 2) < 50);
}

/* The screen cannot change size here, so the window is made the wrong size for it instead. */
TEST(full_screen_follows_a_change_of_display)
{
    copies_begin(L"data");
    const Copy copy = copy_start(L"--reduced-motion");
    copy_command(&copy, IDM_FULL_SCREEN);
    AWAIT(stands_at(&copy, whole_screen()));
    AWAIT(MoveWindow(copy.window, 0, 0, 700, 500, TRUE) && !stands_at(&copy, whole_screen()));
    send_and_wait(copy.window, WM_DISPLAYCHANGE, 32, 0);
    AWAIT(stands_at(&copy, whole_screen()));
}
