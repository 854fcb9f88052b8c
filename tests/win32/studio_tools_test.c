/* The studio's tools, as a player reaches them: perfect clears, drills, and making puzzles. */
#include "support/win32/inside.h"

#include "win32/system/clipboard.h"

#include <stdlib.h>

static const char opener[] = "hold: I\nqueue: TOJS\n#####.....\n######....\n#######...\n######....";

static App *open_text(const char *text)
{
    App *const app = inside_open_steady();
    inside_show(app);
    studio_open_text(app, text);
    return app;
}

static bool comes_to_say(App *app, const wchar_t *text)
{
    for (int ticks = 0; ticks < 200 && !inside_says(app, text); ticks++)
        inside_pass_time(app, 16);
    return inside_says(app, text);
}

static const wchar_t *typed;

static void type_and_accept(HWND dialog)
{
    if (typed)
        SetDlgItemTextW(dialog, IDC_DETAIL, typed);
    SendMessageW(dialog, WM_COMMAND, IDOK, 0);
}

static void answer(App *app, int command, const wchar_t *text)
{
    typed = text;
    inside_visit(app, command, type_and_accept);
}

static int pages_on_clipboard(App *app)
{
    char *const text = clipboard_read(app->window, LINK_MOST_BYTES);
    Link link = {0};
    link_read(text_of(text ? text : ""), &link);
    const int pages = link.page_count;
    link_free(&link);
    free(text);
    return pages;
}

TEST(a_newcomer_to_practice_sees_nine_buttons_and_a_click_in_the_field_opens_the_palette)
{
    App *const app = open_text("......");
    app_refresh(app);
    CHECK_EQUAL(app->screen->menu.count, 9);
    const Well well = practice_well(practice_screen(), &app->canvas);
    inside_click(app, rect_middle(well_cell(well, 5, FIELD_TOP_Y)));
    CHECK_EQUAL(practised_play()->engine.chains.field.cells[FIELD_TOP_Y][5], CELL_RED);
    CHECK(inside_says(app, L"Mirror"));
}

TEST(a_perfect_clear_announces_itself_and_the_hint_follows_it)
{
    App *const app = open_text(opener);
    CHECK(comes_to_say(app, L"in 4 pieces"));
    inside_tap(app, 'H');
    CHECK(comes_to_say(app, L"lead to a perfect clear"));
    for (int i = 0; i < 4; i++)
        CHECK(plan_play_move(&practice_screen()->advice.plan, practice_screen()->practice));
    inside_pass_time(app, 500);
    CHECK_EQUAL(practised_play()->stats.all_clears, 1);
}

TEST(perfect_clears_are_stepped_through_played_and_copied)
{
    App *const app = open_text(opener);
    inside_shortcut(app, 'F');
    CHECK(comes_to_say(app, L"There are 2 solutions"));
    inside_tap(app, VK_RETURN);
    inside_tap(app, VK_NEXT);
    CHECK(inside_says(app, L"2 of 2") && practised_play()->stats.pieces == 0);
    for (int i = 0; i < 4; i++) {
        inside_tap(app, VK_RETURN);
        inside_pass_time(app, 500);
    }
    CHECK_EQUAL(practised_play()->stats.all_clears, 1);
    commands_run(app, IDM_COPY_SOLUTION);
    CHECK_EQUAL(pages_on_clipboard(app), 5);
    commands_run(app, IDM_COPY_SOLUTIONS);
    CHECK_EQUAL(pages_on_clipboard(app), 2);
}

TEST(a_patterns_chance_is_given_with_its_failing_queues_and_its_solutions)
{
    App *const app = open_text(opener);
    answer(app, IDM_CHANCE, NULL); /* it offers I,*p4 */
    CHECK(comes_to_say(app, L"84.64%") && inside_says(app, L"711 of 840"));
    const MenuItem failure = app->screen->menu.items[app->screen->menu.count - 1];
    inside_choose(app, failure.text);
    CHECK_MENTIONS(wide_from_utf8(practice_queue(practice_screen()->practice).text),
                   failure.text + 1);
    answer(app, IDM_CHANCE, NULL);
    CHECK(comes_to_say(app, L"84.64%"));
    inside_choose(app, L"Open the Solutions");
    CHECK(comes_to_say(app, L"Page 1 of 63"));
}

TEST(a_long_search_shows_its_progress_and_can_be_cancelled)
{
    App *const app = open_text("..........");
    answer(app, IDM_CHANCE, L"IJLOSTZ,*p4");
    CHECK(inside_says(app, L"Solving"));
    inside_choose(app, L"Cancel");
    CHECK(app->screen->type == &practice_screen_type);
    studio_open_text(app, "goal: v08\nqueue: RG BY RB GY RY GB RG BY RB GY RY GB\nRGBYRG\nBYRGBY");
    inside_shortcut(app, 'F');
    CHECK(inside_says(app, L"Solving"));
    inside_shortcut(app, 'F');
    CHECK(!advice_is_solving(practice_screen()) && !inside_says(app, L"Solving"));
}

TEST(a_pattern_in_the_queue_is_drawn_again_on_f2_and_a_bad_one_is_explained)
{
    App *const app = open_text("..........");
    inside_expect_message(IDOK);
    answer(app, IDM_QUEUE, L"[SZ]p3");
    CHECK_MENTIONS(inside_message(), L"size of its set");
    answer(app, IDM_QUEUE, L"＊ｐ７");
    const QueueText first = practice_queue(practice_screen()->practice);
    inside_tap(app, VK_F2);
    const QueueText second = practice_queue(practice_screen()->practice);
    CHECK(strlen(second.text) == PIECE_KINDS && strcmp(first.text, second.text) != 0);
}

TEST(a_drill_counts_its_successes_and_keeps_them_when_it_is_left)
{
    App *const app = inside_open_steady();
    inside_show(app);
    commands_run(app, IDM_STUDIO);
    inside_choose(app, L"PC Opener");
    inside_tap(app, VK_SPACE);
    inside_pass_time(app, 50);
    CHECK(inside_says(app, L"does not fit") && inside_says(app, L"0 of 1"));
    inside_tap(app, VK_RETURN);
    inside_tap(app, 'H');
    while (plan_play_move(&practice_screen()->advice.plan, practice_screen()->practice))
        inside_pass_time(app, 50);
    CHECK(inside_says(app, L"Built!"));
    inside_tap(app, VK_ESCAPE);
    inside_choose(app, L"PC Opener");
    CHECK(inside_says(app, L"1 of 2"));
}

TEST(a_hint_that_is_asked_for_during_a_pop_comes_with_the_next_pair)
{
    App *const app = open_text("queue: RR GB GB YY\nB.....\nRR....");
    inside_tap(app, VK_SPACE);
    inside_tap(app, 'H');
    CHECK(!play_has_piece(practised_play()));
    CHECK_EQUAL(practice_screen()->advice.kind, ADVICE_NONE);
    inside_pass_time(app, 3000);
    CHECK_EQUAL(practice_screen()->advice.kind, ADVICE_OF_CPU);
}

TEST(finesse_training_shows_the_shortest_keys)
{
    App *const app = open_text("queue: OO\n..........");
    commands_run(app, IDM_FINESSE);
    for (int i = 0; i < 3; i++)
        inside_tap(app, VK_LEFT);
    inside_tap(app, VK_SPACE);
    CHECK(inside_says(app, L"3 keys, and 2 would do") && inside_says(app, L"Hold left") &&
          inside_says(app, L"Tap right"));
}

static void choose_a_chain_of_two(HWND dialog)
{
    SendDlgItemMessageW(dialog, IDC_FIELD(0), CB_SETCURSEL, GOAL_CHAIN, 0);
    SetDlgItemTextW(dialog, IDC_FIELD(1), L" ２");
    SendMessageW(dialog, WM_COMMAND, IDOK, 0);
}

TEST(a_goal_that_is_chosen_makes_a_puzzle_whose_solutions_are_counted)
{
    App *const app = inside_open_steady();
    inside_show(app);
    studio_practise(app, GAME_HOLY_NIGHT);
    studio_open_text(app, "queue: RY\n.B....\n.RB...\n#RB...\n#RB...");
    inside_visit(app, IDM_GOAL, choose_a_chain_of_two);
    CHECK(practised_play()->game == GAME_TSU && inside_says(app, L"Make a chain of 2 or more"));
    inside_shortcut(app, 'F');
    CHECK(comes_to_say(app, L"There are 2 solutions"));
    studio_open_text(app, "/simu/pn.html?r4AA3r_E1E1__200");
    inside_shortcut(app, 'F');
    CHECK(comes_to_say(app, L"There is only one solution"));
}

TEST(pages_are_added_commented_on_removed_and_all_copied)
{
    App *const app = open_text("##........");
    inside_shortcut(app, 'N');
    inside_shortcut(app, 'N');
    answer(app, IDM_COMMENT, L"100%1 雪");
    CHECK(inside_says(app, L"Page 3 of 3") && inside_says(app, L"100%1 雪"));
    inside_tap(app, VK_PRIOR);
    inside_expect_message(IDYES);
    commands_run(app, IDM_REMOVE_PAGE);
    CHECK(inside_says(app, L"Page 2 of 2") && inside_says(app, L"100%1 雪"));
    CHECK(app->shelf.works[0].has_uncopied_edits);
    inside_shortcut(app, 'C');
    CHECK(pages_on_clipboard(app) == 2 && !app->shelf.works[0].has_uncopied_edits);
}

TEST(garbage_that_is_ordered_in_the_dialog_arrives)
{
    App *const app = open_text("..........");
    answer(app, IDM_GARBAGE, NULL);
    CHECK(inside_says(app, L"2 more in 7 moves"));
    for (int i = 0; i < 7; i++)
        inside_tap(app, VK_SPACE);
    CHECK_EQUAL(practice_exchanges(practice_screen()->practice).waiting, 2);
}

TEST(a_puzzle_that_the_studio_plays_earns_no_star)
{
    App *const app = open_text("......");
    studio_open_puzzle(app, 0);
    inside_shortcut(app, 'F');
    CHECK(comes_to_say(app, L"Play a Move"));
    inside_tap(app, VK_RETURN);
    CHECK(comes_to_say(app, L"Solved!") && !app->shelf.progress.solved[0]);
}

TEST(solutions_go_when_the_position_that_they_start_from_is_undone)
{
    App *const app = open_text("queue: OOOT\n......####\n......####");
    inside_tap(app, VK_SPACE);
    inside_shortcut(app, 'F');
    CHECK(comes_to_say(app, L"Hide Solutions"));
    inside_shortcut(app, 'Z');
    CHECK(comes_to_say(app, L"Find Perfect Clears"));
}

TEST(a_reviews_example_of_wasted_keys_opens_as_finesse_training)
{
    App *const app = open_text("queue: OO\n..........");
    const Play play = *practised_play();
    const Move move = {.lines = {.piece = {TILE_O, 0, 0, 0}}};
    studio_compare_moves(app, &play, move, move);
    CHECK(inside_says(app, L"Hold left") && !inside_says(app, L"crosses"));
}
