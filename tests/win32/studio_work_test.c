/* Work in the studio outlasts its screen, and puzzles give only hints that lead to the goal. */
#include "support/win32/inside.h"

#include "otoshimono/course.h"
#include "win32/system/clipboard.h"
#include "win32/system/notice.h"

#include <wchar.h>

static const char eight_pairs[] = "/simu/pn.html?r4AA3r_E1E1E1E1E1E1E1E1__200";

static App *open_studio(void)
{
    const Settings settings = steady_settings();
    App *const app = inside_open(&settings);
    inside_show(app);
    commands_run(app, IDM_STUDIO);
    return app;
}

static void drop(App *app, int pieces)
{
    for (int i = 0; i < pieces; i++) {
        inside_tap(app, VK_SPACE);
        practice_advance(practice_screen()->practice, 5000);
    }
}

static int pieces(void)
{
    return practised_play()->stats.pieces;
}

static void click_in_well(App *app)
{
    app_refresh(app);
    const RECT well = practice_well(practice_screen(), &app->canvas).box;
    inside_click(app, (POINT){well.left + 2, well.bottom - 2});
}

TEST(esc_and_opening_something_else_lose_no_work_in_the_studio)
{
    App *const app = open_studio();
    studio_open_text(app, "https://www.puyop.com/s/9i0ar0");
    drop(app, 1);
    studio_open_text(app, "v115@vhAAgH"); /* only looked at, so not kept */
    studio_practise(app, GAME_LINES);
    drop(app, 3);
    inside_tap(app, VK_ESCAPE);
    studio_open_puzzle(app, COURSE_PUZZLES - 1);
    drop(app, 2);
    inside_tap(app, VK_ESCAPE);

    inside_choose(app, L"Lines");
    CHECK_EQUAL(pieces(), 3);
    inside_tap(app, VK_ESCAPE);
    inside_choose(app, L"36");
    CHECK_EQUAL(pieces(), 2);
    inside_tap(app, VK_ESCAPE);
    inside_choose(app, L"Earlier Work (3)");
    inside_choose(app, L"A link");
    CHECK(practised_play()->game == GAME_TSU && pieces() == 1);
    commands_run(app, IDM_UNDO);
    CHECK_EQUAL(pieces(), 0);
}

static void paste(App *app, const char *text)
{
    CHECK(clipboard_write(app->window, text));
    commands_run(app, IDM_PASTE);
}

TEST(the_window_opens_a_link_out_of_a_message_and_explains_one_that_is_cut)
{
    static const char *const pastes[] = {
        "<https://ishikawapuyo.net/simu/pn.html?r4AA3r\\_E1\u200BE1&#95;_200|try it>, ok?",
        "https://24ik.github.io/pon2/stable/studio/?field=0_bb.yyyyy.bbb&amp;steps=byby&goal=_0"};
    App *const app = open_studio();
    for (int i = 0; i < COUNT_OF(pastes); i++) {
        paste(app, pastes[i]);
        CHECK(app->screen->type == &practice_screen_type &&
              practice_goal(practice_screen()->practice).kind == GOAL_CLEAR);
        CHECK_TEXT(practice_queue(practice_screen()->practice).text, "BY BY");
        inside_tap(app, VK_ESCAPE);
    }
    paste(app, "https://ishikawapuyo.net/simu/pn.html?r4AA3r_E1\u2026");
    Wide notice;
    CHECK(app->screen->type != &practice_screen_type && notice_take(&notice));
    CHECK_MENTIONS(notice, L"cut short");
}

static bool close_asks(App *app)
{
    inside_expect_message(IDNO);
    const bool may_close = studio_may_close(app);
    CHECK(may_close != (inside_message().text[0] != L'\0'));
    return !may_close;
}

TEST(closing_asks_about_paint_until_it_has_been_copied)
{
    App *const app = open_studio();
    studio_practise(app, GAME_TSU);
    drop(app, 1);
    CHECK(!close_asks(app));
    click_in_well(app);
    commands_run(app, IDM_START_SCREEN);
    CHECK(close_asks(app) && app->screen->type == &practice_screen_type);
    commands_run(app, IDM_COPY_POSITION);
    CHECK(!close_asks(app));
}

static void ask(App *app, int command)
{
    commands_run(app, command);
    while (advice_is_solving(practice_screen()))
        advice_think(practice_screen(), 0);
    CHECK(!practice_screen()->advice.cpu_is_thinking);
}

TEST(a_puzzle_is_hinted_by_its_solver_and_never_by_the_cpu)
{
    App *const app = open_studio();
    studio_open_puzzle(app, 28);
    ask(app, IDM_HINT);
    CHECK(practice_screen()->advice.plan.count == 2 &&
          practice_screen()->advice.plan.moves[0].lines.piece.kind == TILE_O);

    studio_open_puzzle(app, COURSE_PUZZLES - 1);
    drop(app, 2);
    ask(app, IDM_HINT);
    CHECK(practice_screen()->advice.plan.count == 0);
    CHECK_MENTIONS(practice_screen()->status, L"no solution");

    studio_open_text(app, "/simu/pn.html?r4AA3r_E1E1E1E1E1E1E1E1E1E1E1E1E1__200");
    ask(app, IDM_HINT);
    CHECK(practice_screen()->advice.plan.count == 0);
    CHECK_MENTIONS(practice_screen()->status, L"12 moves or fewer");
}

static int blocks_right_of_well(App *app, Cell colour)
{
    app_refresh(app);
    const Canvas *const canvas = &app->canvas;
    const Sprite sprite = chain_painter.sprite_of(colour);
    int count = 0;
    for (const CanvasItem *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        count += item->kind == ITEM_SPRITE &&
                 item->box.left > practice_well(practice_screen(), canvas).box.right &&
                 item->sprite.kind == sprite.kind && item->sprite.variant == sprite.variant;
    return count;
}

static bool says_just(const App *app, const wchar_t *text)
{
    const Canvas *const canvas = &app->canvas;
    for (const CanvasItem *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        if (item->kind == ITEM_TEXT && item->letter_count == lstrlenW(text) &&
            wmemcmp(canvas->letters + item->first_letter, text, wcslen(text)) == 0)
            return true;
    return false;
}

TEST(a_chain_puzzle_shows_all_its_pairs_and_how_many_are_left)
{
    App *const app = open_studio();
    studio_open_text(app, eight_pairs);
    CHECK(blocks_right_of_well(app, CELL_BLUE) == 7 && inside_says(app, L"Pairs left") &&
          says_just(app, L"8"));
    drop(app, 1);
    CHECK(blocks_right_of_well(app, CELL_YELLOW) == 6 && says_just(app, L"7"));
}
