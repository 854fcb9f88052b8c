/* Hints and solutions, as plans that the player follows. */
#include "otoshimono/course.h"

#include "support/check.h"
#include "support/practising.h"

#include <stdlib.h>

static const char opener[] = "#####.....\n######....\n#######...\n######....";

static PlanSearch *search;

static void close_search(void)
{
    plan_search_close(search);
    search = NULL;
}

static int find(const Practice *practice, Seek seek)
{
    close_search();
    check_on_end(close_search);
    CHECK_EQUAL(plan_search_open(&search, practice, seek), SOLVER_READY);
    while (!plan_search_think(search)) {
    }
    return plan_search_found(search).count;
}

static Practice *opened(const char *text, const char *queue)
{
    Practice *const practice = practice_for_test(GAME_TSU, NO_LISTENER);
    CHECK_EQUAL(practice_open_text(practice, text_of(text)).fault, LINK_OK);
    CHECK_EQUAL(practice_set_queue(practice, text_of(queue)).fault, QUEUE_OK);
    return practice;
}

static void play_out(const Plan *plan, Practice *practice)
{
    while (plan_play_move(plan, practice))
        practice_press(practice, " ");
    CHECK_EQUAL(plan_moves_made(plan, practice), plan->count);
}

TEST(every_solution_of_every_course_puzzle_solves_it)
{
    Practice *const practice = practice_for_test(GAME_TSU, NO_LISTENER);
    for (int number = 0; number < COURSE_PUZZLES; number++) {
        practice_open_course(practice, number);
        const int count = find(practice, SEEK_ALL);
        CHECK(count > 0);
        for (int i = 0; i < count; i++) {
            const Plan plan = plan_search_plan(search, i);
            CHECK(plan_return_to_start(&plan, practice));
            play_out(&plan, practice);
            if (practice_verdict(practice) != VERDICT_SOLVED)
                FAIL("solution %d fails puzzle %d", i + 1, number + 1);
        }
    }
}

TEST(solutions_of_lines_that_differ_only_in_order_count_once)
{
    Practice *const practice = opened("....######\n....######", "OO");
    practice_set_goal(practice, (PuzzleGoal){GOAL_LINES, .number = 2});
    CHECK_EQUAL(find(practice, SEEK_ALL), 1);
    practice_set_queue(practice, text_of("OOI"));
    practice_set_goal(practice, (PuzzleGoal){GOAL_LINES, 1, .or_more = true});
    CHECK(find(practice, SEEK_ALL) > 2);
    CHECK_EQUAL(plan_search_plan(search, 0).count, 2); /* the shortest comes first */
}

TEST(a_perfect_clear_is_sought_only_among_the_pieces_in_view)
{
    Practice *practice = opened(opener, "ITOJS");
    CHECK_EQUAL(find(practice, SEEK_FIRST), 1);
    const Plan plan = plan_search_plan(search, 0);
    play_out(&plan, practice);
    CHECK(plan.count == 4 && board_is_empty(&practice_play(practice)->engine.lines.board));

    practice =
        opened("######....\n######....\n######....\n######....\n######....\n######....", "IIIIII");
    CHECK_EQUAL(find(practice, SEEK_FIRST), 0);
    CHECK(find(practice, SEEK_ALL) > 0);
}

TEST(a_perfect_clear_allows_for_a_hold_that_has_been_used)
{
    Practice *const practice = opened("######....", "ISZSZSZ");
    CHECK_EQUAL(find(practice, SEEK_FIRST), 1);
    practice_press(practice, "h");
    CHECK_EQUAL(find(practice, SEEK_FIRST), 0);
}

TEST(a_plan_lasts_while_it_is_followed_and_comes_back_with_undo)
{
    Practice *const practice = opened("......####\n......####", "OOOT");
    CHECK_EQUAL(find(practice, SEEK_FIRST), 1);
    Plan plan = plan_search_plan(search, 0);
    CHECK(plan_play_move(&plan, practice) && plan_moves_made(&plan, practice) == 1);
    practice_press(practice, "rrrrd ");
    CHECK(plan_moves_made(&plan, practice) == PLAN_LEFT && !plan_next_move(&plan, practice));
    CHECK(practice_undo(practice) && plan_next_move(&plan, practice) == &plan.moves[1]);
    practice_paint(practice, 9, 9, TILE_T);
    CHECK_EQUAL(plan_moves_made(&plan, practice), PLAN_LEFT);
    CHECK_EQUAL(plan_moves_made(&(Plan){0}, practice), PLAN_LEFT);
}

TEST(a_laid_out_perfect_clear_fills_each_empty_cell_once)
{
    Practice *const practice = opened(opener, "ITOJS");
    const int count = find(practice, SEEK_ALL);
    CHECK(count > 1);
    for (int i = 0; i < count; i++) {
        const Plan plan = plan_search_plan(search, i);
        PlanCell cells[PLAN_MOST_CELLS];
        Board board = practice_play(practice)->engine.lines.board;
        CHECK_EQUAL(plan_lay_out(&plan, practice, cells), 16);
        for (int n = 0; n < 16; n++)
            board.tiles[cells[n].y][cells[n].x] = (Tile)cells[n].block;
        CHECK_EQUAL(board_full_rows(&board), 0xF);
    }
}

TEST(pairs_are_laid_out_as_far_as_the_first_pop)
{
    Practice *const practice = opened("RR....", "GB RR YY");
    Plan plan = plan_begin(practice);
    plan.count = 3;
    plan.moves[0] = (Move){.pair = {5, CHILD_DOWN, CELL_EMPTY}};
    plan.moves[1] = (Move){.pair = {2, CHILD_UP, CELL_EMPTY}};
    PlanCell cells[PLAN_MOST_CELLS];
    CHECK_EQUAL(plan_lay_out(&plan, practice, cells), 4);
    CHECK(cells[0].x == 5 && cells[0].y == 0 && cells[0].block == CELL_BLUE);
    practice_press(practice, "ccrrrd ccd "); /* the red pair upside down is the same move */
    CHECK_EQUAL(plan_moves_made(&plan, practice), 2);
}

TEST(a_copied_solution_plays_back_page_by_page)
{
    for (int chains = 0; chains < 2; chains++) {
        Practice *const practice =
            chains ? opened("goal: 200\nqueue: RR\nGG....", "RG RR RG") : opened(opener, "ITOJS");
        const int count = find(practice, SEEK_ALL);
        const Plan plan = plan_search_plan(search, count - 1);
        plan_play_move(&plan, practice);
        const WrittenLink written = plan_copy(&plan, practice);
        practice_open_text(practice, text_of(written.text));
        free(written.text);
        CHECK_EQUAL(practice_page_count(practice), plan.count + 1);
        practice_turn_to(practice, plan.count);
        Position last;
        practice_position(practice, &last);
        CHECK(chains ? field_is_empty(&last.field) : board_is_empty(&last.board));
    }
}

TEST(all_solutions_are_copied_as_a_page_each)
{
    Practice *const practice = opened(opener, "ITOJS");
    const int count = find(practice, SEEK_ALL);
    const WrittenLink written = plan_search_copy(search);
    practice_open_text(practice, text_of(written.text));
    free(written.text);
    CHECK_EQUAL(practice_page_count(practice), count);
    practice_turn_to(practice, count - 1);
    CHECK_EQUAL(board_full_rows(&practice_play(practice)->engine.lines.board), 0xF);
}

TEST(the_cpu_plans_on_with_only_the_pieces_that_were_in_sight)
{
    Practice *const practice = opened("..........", "OOOOOT");
    Plan plan = plan_begin(practice);
    Play play;
    for (; plan.count <= 4; plan.count++) {
        CHECK(plan_outcome(&plan, practice, &play));
        CHECK_EQUAL(play.engine.lines.rules.previews, 4 - plan.count);
        plan.moves[plan.count].lines.piece = (Piece){TILE_O, 0, 2 * plan.count, 0};
    }
    CHECK(!plan_outcome(&plan, practice, &play));
}

TEST(a_plan_knows_whether_waiting_garbage_would_break_it)
{
    for (int one_piece = 0; one_piece < 2; one_piece++) {
        Practice *const practice = one_piece ? opened("....######\n....######", "OO")
                                             : opened("......####\n......####", "OOO");
        practice_order_garbage(practice, (GarbageOrder){2, 1});
        practice_press(practice, "lllld ");
        CHECK_EQUAL(find(practice, SEEK_FIRST), 1);
        const Plan plan = plan_search_plan(search, 0);
        CHECK_EQUAL(plan_meets_garbage(&plan, practice), !one_piece);
    }
}
