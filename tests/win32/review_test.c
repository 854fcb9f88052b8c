/* The review screen. */
#include "otoshimono/review.h"
#include "support/trial.h"
#include "support/win32/inside.h"

TEST(the_review_of_a_lost_game_lists_its_mistakes_and_each_opens_in_practice)
{
    App *const app = inside_open_steady();
    inside_show(app);
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    while (play_session()->state != SESSION_OVER) {
        inside_pass_time(app, 200);
        inside_tap(app, VK_SPACE);
    }
    Review *const review = review_open(&play_session()->replay, 0);
    CHECK(review && review_think(review, INT32_MAX));
    const Mistakes mistakes = *review_mistakes(review);
    review_close(review);
    CHECK(mistakes.count >= 2);

    inside_pass_time(app, ENDING_SHOWN_MS + 50);
    inside_choose(app, L"Review");
    inside_pass_time(app, 50);
    for (int i = 0; i < mistakes.count; i++) {
        inside_tap(app, VK_RETURN);
        const Board *const board = &mistakes.items[i].before.engine.lines.board;
        CHECK(memcmp(&practised_play()->engine.lines.board, board, sizeof *board) == 0);
        CHECK(practice_screen()->has_move[MARK_REGRETTED] && inside_says(app, L"a better one"));
        inside_tap(app, VK_ESCAPE);
        inside_tap(app, VK_DOWN);
    }
    CHECK_MENTIONS(inside_selection(app), L"Back");
}
