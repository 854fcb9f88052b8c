/* Focus, stuck keys, the IME and bindings. */
#include "e2e/player.h"

enum { SCAN_X = 0x2D, SCAN_C = 0x2E, SCAN_LEFT_SHIFT = 0x2A, SCAN_RIGHT_SHIFT = 0x36 };

static void hold_left_to_the_wall(Player *player)
{
    key_down(VK_LEFT);
    player_imagine(player, "<<<<");
    EXPECT_WELL(player);
}

/* The saved game has every button that the engine was given, which says more than pixels can. */
static void check_that_nothing_is_held(Player *player)
{
    player_tap(player, "!");
    copy_close(&player->copy);
    Replay replay = folder_only_replay(L"saved");
    ButtonSet held = 0;
    for (const Input *input = replay.inputs; input->button != BUTTON_HARD_DROP; input++)
        held = buttons_with(held, input->button, input->down);
    replay_free(&replay);
    CHECK_EQUAL(held, 0);
}

static void resume(Player *player)
{
    AWAIT(player_is_paused(player));
    key_tap('P');
    EXPECT_WELL(player);
}

TEST(losing_the_focus_pauses_and_leaves_no_key_stuck)
{
    Player player = player_begin(GAME_HOLY_NIGHT);
    hold_left_to_the_wall(&player);
    const Copy other = copy_launch(L"--help");
    copy_await_dialog(&other, MESSAGE_TEXT);
    copy_await_loss_of_focus(&player.copy);
    key_up(VK_LEFT);
    copy_answer(&other, IDOK);
    CHECK_EQUAL(copy_exit_code(&other), 0);
    copy_await_focus(&player.copy);
    resume(&player);
    check_that_nothing_is_held(&player);
}

TEST(f10_pauses_and_leaves_no_key_stuck)
{
    Player player = player_begin(GAME_HOLY_NIGHT);
    hold_left_to_the_wall(&player);
    key_tap(VK_F10);
    AWAIT(player_is_paused(&player));
    key_up(VK_LEFT);
    key_tap(VK_ESCAPE);
    resume(&player);
    check_that_nothing_is_held(&player);
}

TEST(neither_shift_sticks_when_windows_reports_only_one_release)
{
    Settings settings = steady_settings();
    settings.values[binding_setting(SEAT_ALONE, BUTTON_LEFT, SLOT_SECOND_KEY)] = SCAN_LEFT_SHIFT;
    settings.values[binding_setting(SEAT_ALONE, BUTTON_TURN_CLOCKWISE, SLOT_SECOND_KEY)] =
        SCAN_RIGHT_SHIFT;
    copies_begin(L"data");
    folder_write_settings(&settings);
    Player player = player_start(&settings, GAME_HOLY_NIGHT);
    /* Posted, since Wine would report the release of a real one. */
    PostMessageW(player.copy.window, WM_KEYDOWN, VK_SHIFT, MAKELPARAM(1, SCAN_LEFT_SHIFT));
    player_imagine(&player, "<<");
    EXPECT_WELL(&player);
    key_tap(VK_RSHIFT);
    player_imagine(&player, "x");
    EXPECT_WELL(&player);
    check_that_nothing_is_held(&player);
}

TEST(a_letter_that_an_ime_has_taken_still_turns_the_piece)
{
    Player player = player_begin(GAME_HOLY_NIGHT);
    INPUT events[] = {{INPUT_KEYBOARD, .ki = {.wVk = VK_PROCESSKEY, .wScan = SCAN_X}},
                      {INPUT_KEYBOARD, .ki = {VK_PROCESSKEY, SCAN_X, .dwFlags = KEYEVENTF_KEYUP}}};
    CHECK_EQUAL(SendInput(COUNT_OF(events), events, sizeof *events), COUNT_OF(events));
    player_imagine(&player, "x");
    EXPECT_WELL(&player);
    check_that_nothing_is_held(&player);
}

static bool says(HWND dialog, int id, const wchar_t *start)
{
    return wcsncmp(dialog_text(dialog, id).text, start, wcslen(start)) == 0;
}

TEST(binding_a_key_that_is_in_use_reports_the_clash_and_moves_the_key)
{
    enum { BOX = IDC_FIRST_BINDING + (int)BUTTON_LEFT * SLOT_COUNT + SLOT_SECOND_KEY };
    Player player = player_begin(GAME_LINES);
    key_tap(VK_F7);
    HWND dialog = copy_await_dialog(&player.copy, BOX);
    send_and_wait(dialog, WM_NEXTDLGCTL, (WPARAM)dialog_control(dialog, BOX), TRUE);
    key_tap(VK_SPACE);
    AWAIT(says(dialog, BOX, L"Press"));
    key_tap('C');
    AWAIT(says(dialog, IDC_STATUS, L"C was in use for Hold"));
    dialog_close(dialog, IDOK);
    copy_await_focus(&player.copy);
    EXPECT_WELL(&player);

    key_tap('C');
    player_imagine(&player, "<");
    player_tap(&player, "!");
    copy_close(&player.copy);
    const Settings kept = folder_settings();
    CHECK_EQUAL(kept.values[binding_setting(SEAT_ALONE, BUTTON_LEFT, SLOT_SECOND_KEY)], SCAN_C);
    CHECK_EQUAL(kept.values[binding_setting(SEAT_ALONE, BUTTON_HOLD, SLOT_FIRST_KEY)], 0);
}
