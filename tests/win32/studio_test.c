/* The studio: links in and out, undo, hints and the course. */
#include "support/trial.h"
#include "support/win32/inside.h"
#include "win32/launch.h"
#include "win32/store/progress_store.h"
#include "win32/system/clipboard.h"

#include <stdlib.h>

static App *open_shown(void)
{
    App *const app = inside_open_steady();
    inside_show(app);
    return app;
}

static void paste(App *app, const char *text)
{
    CHECK(clipboard_write(app->window, text));
    inside_shortcut(app, 'V');
}

static TextPicture field_shown(void)
{
    return field_picture(&practised_play()->engine.chains.field);
}

static bool ticks_and_has_hint(App *app)
{
    inside_pass_time(app, 1);
    return practice_screen()->advice.plan.count > 0;
}

TEST(a_pasted_link_is_played_undone_advised_on_and_copied)
{
    static const char before[] = "RBB/RBR/GRG/GG", after[] = "RBB/RBR/GRGRG/GG";
    App *const app = open_shown();
    paste(app, "https://www.puyop.com/s/pg0ra09i0_10d0");
    CHECK_TEXT(field_shown().text, before);
    inside_tap(app, VK_SPACE);
    inside_pass_time(app, 1000);
    CHECK_TEXT(field_shown().text, after);
    inside_shortcut(app, 'Z');
    CHECK_TEXT(field_shown().text, before);

    CHECK(!ticks_and_has_hint(app));
    inside_tap(app, 'H');
    AWAIT(ticks_and_has_hint(app));
    CHECK(inside_says(app, L"The CPU would play"));

    inside_shortcut(app, 'Y');
    inside_shortcut(app, 'C');
    char *const copied = clipboard_read(app->window, LINK_MOST_BYTES);
    const bool is_link = copied && strstr(copied, "https://www.puyop.com/s/") == copied;
    free(copied);
    CHECK(is_link);
    inside_shortcut(app, 'V');
    CHECK_EQUAL(app->shelf.count, 2);
    CHECK_TEXT(field_shown().text, after);
}

TEST(a_damaged_link_is_explained_and_the_position_stays)
{
    App *const app = open_shown();
    paste(app,
          "Try this!\r\nhttps://ishikawapuyo.net/simu/pn.html?r4AA3r_E1E1__200\r\n\r\nGood luck");
    const TextPicture puzzle = field_shown();
    paste(app, "v115@vh");
    CHECK_MENTIONS(inside_notice(), L"cut short");
    CHECK(puzzle.text[0] && strcmp(field_shown().text, puzzle.text) == 0);
}

TEST(a_fumen_opens_from_the_command_line)
{
    launch_open(inside_open_steady(), &(Launch){.document = L"v115@bhB8ReRPJ"}, SW_SHOWNORMAL);
    CHECK_EQUAL(practised_play()->game, GAME_LINES);
    CHECK_EQUAL(practised_play()->engine.lines.board.tiles[0][0], TILE_GARBAGE);
}

TEST(a_puzzle_solved_by_its_hint_is_remembered_and_the_next_one_waits)
{
    App *const app = open_shown();
    commands_run(app, IDM_STUDIO);
    app_refresh(app);
    inside_tap(app, VK_DOWN);
    inside_tap(app, VK_RETURN);
    inside_tap(app, 'H');
    AWAIT(ticks_and_has_hint(app));
    const Move move = practice_screen()->advice.plan.moves[0];
    for (int turn = 0; turn < (int)move.pair.facing; turn++)
        inside_tap(app, 'X');
    for (int x = FATAL_X; x != move.pair.x; x += x < move.pair.x ? 1 : -1)
        inside_tap(app, x < move.pair.x ? VK_RIGHT : VK_LEFT);
    inside_tap(app, VK_SPACE);
    inside_pass_time(app, 3000);
    CHECK(inside_says(app, L"Solved!"));

    inside_tap(app, VK_ESCAPE);
    CHECK_MENTIONS(inside_selection(app), L"2");
    inside_settle();
    CourseProgress stored = {0};
    progress_read(&stored);
    CHECK(stored.solved[0] && !stored.solved[1]);
}

TEST(coming_back_to_earlier_work_selects_the_work_that_was_left)
{
    App *const app = inside_open_steady();
    for (GameId game = 0; game < GAME_COUNT; game++) {
        studio_practise(app, game);
        practice_paint(app->shelf.works[0].practice, 0, 0, 1);
    }
    commands_run(app, IDM_STUDIO);
    show_earlier_work(app->screen, 0);
    app_paint(app, NULL); /* the arrows go by where the buttons are */
    inside_tap(app, VK_DOWN);
    for (int visit = 0; visit < 2; visit++) {
        inside_tap(app, VK_RETURN);
        CHECK(app->screen->type == &practice_screen_type);
        CHECK_EQUAL(practice_play(app->shelf.works[0].practice)->game, GAME_COUNT - 2);
        inside_choose(app, L"Back");
    }
}

static void type_queue(HWND dialog)
{
    SetDlgItemTextW(dialog, IDC_DETAIL, L"t, i ｏ");
    SendMessageW(dialog, WM_COMMAND, IDOK, 0);
}

TEST(a_queue_that_is_typed_into_the_dialog_comes_into_hand)
{
    App *const app = inside_open_steady();
    studio_practise(app, GAME_LINES);
    inside_visit(app, IDM_QUEUE, type_queue);
    CHECK_TEXT(practice_queue(app->shelf.works[0].practice).text, "TIO");
}
