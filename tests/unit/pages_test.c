/* A fumen in practice: its pages, comments, quizzes and garbage row, and copying them all. */
#include "support/check.h"
#include "support/practising.h"

#include <stdlib.h>
#include <string.h>

static Link copied;

static void free_copied(void)
{
    link_free(&copied);
}

static const Link *read_back(WrittenLink written)
{
    free_copied();
    check_on_end(free_copied);
    const LinkFault fault = link_read(text_of(written.text), &copied).fault;
    free(written.text);
    CHECK_EQUAL(fault, LINK_OK);
    return &copied;
}

static void reopen(Practice *practice, WrittenLink written)
{
    const LinkFault fault = practice_open_text(practice, text_of(written.text)).fault;
    free(written.text);
    CHECK_EQUAL(fault, LINK_OK);
}

static void paint(Practice *practice, int x, Tile tile)
{
    practice_paint(practice, x, 0, tile);
    practice_end_stroke(practice);
}

static Piece random_piece(Random *random)
{
    return (Piece){(Tile)(TILE_I + random_below(random, PIECE_KINDS)), random_below(random, 4),
                   1 + random_below(random, 5), 5 + random_below(random, 10)};
}

TEST(copying_an_untouched_fumen_keeps_all_that_its_pages_hold)
{
    static const char *const comments[] = {
        "", "", "two\nlines", "#Q=[S](T)IOL;after", "50% & 雪 😀", "#Q=[](Z)"};
    static FumenPage pages[40];
    static int chosen[COUNT_OF(pages)];
    Random random = random_start(1, STREAM_DECORATION);
    FumenWriter fumen = {0};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        pages[i] = i % 3 ? fumen.base : (FumenPage){0};
        pages[i].garbage[random_below(&random, BOARD_WIDTH)] = i % 4 ? TILE_NONE : TILE_GARBAGE;
        pages[i].piece = i % 5 ? random_piece(&random) : (Piece){0};
        pages[i].locks = random_below(&random, 4) > 0;
        pages[i].rises = random_below(&random, 6) == 0;
        pages[i].mirrors = random_below(&random, 6) == 0;
        chosen[i] = random_below(&random, COUNT_OF(comments));
        fumen_add_page(&fumen, pages[i], comments[chosen[i]]);
    }
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    reopen(practice, fumen_finish(&fumen));
    practice_turn_to(practice, 7);
    const Link *const link = read_back(practice_copy_position(practice));
    CHECK_EQUAL(link->page_count, COUNT_OF(pages));
    for (int i = 0; i < COUNT_OF(pages); i++) {
        const FumenPage *const page = &link->pages[i];
        CHECK(memcmp(page->tiles, pages[i].tiles, sizeof page->tiles) == 0 &&
              memcmp(page->garbage, pages[i].garbage, sizeof page->garbage) == 0);
        CHECK(page->piece.kind == pages[i].piece.kind && page->locks == pages[i].locks &&
              page->rises == pages[i].rises && page->mirrors == pages[i].mirrors);
        CHECK(page->piece.kind == TILE_NONE || piece_same_cells(&page->piece, &pages[i].piece));
        CHECK_TEXT(link_comment(link, i).text, comments[chosen[i]]);
    }
}

TEST(pages_are_added_commented_on_and_removed_and_each_keeps_its_paint)
{
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    CHECK(!practice_remove_page(practice));
    for (int page = 0; page < 4; page++) {
        CHECK(page == 0 || practice_add_page(practice));
        paint(practice, page, TILE_T);
        CHECK(practice_set_comment(practice, (char[]){(char)('a' + page), '\0'}));
    }
    practice_turn_to(practice, 1);
    CHECK(practice_remove_page(practice) && practice_page(practice) == 1);
    CHECK_TEXT(practice_comment(practice).text, "c");
    practice_turn_to(practice, 0);
    CHECK(practice_add_page(practice) && practice_page_count(practice) == 4);

    static const char *const notes[] = {"a", "", "c", "d"};
    static const int painted[] = {1, 1, 3, 4};
    const Link *const link = read_back(practice_copy_position(practice));
    CHECK_EQUAL(link->page_count, 4);
    for (int page = 0; page < 4; page++) {
        CHECK_TEXT(link_comment(link, page).text, notes[page]);
        CHECK_EQUAL(strnlen((const char *)link->pages[page].tiles[0], BOARD_WIDTH), painted[page]);
    }
    CHECK_EQUAL(read_back(practice_copy_page(practice))->page_count, 1);
}

TEST(copying_the_moves_of_one_page_keeps_the_other_pages)
{
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    CHECK(practice_add_page(practice) && practice_add_page(practice));
    CHECK(practice_set_comment(practice, "last"));
    practice_turn_to(practice, 1);
    practice_press(practice, "lllld rrrrd ");
    const Link *const link = read_back(practice_copy_game(practice));
    CHECK_EQUAL(link->page_count, 5);
    CHECK(link->pages[1].piece.kind && link->pages[2].piece.kind && !link->pages[3].piece.kind);
    CHECK_TEXT(link_comment(link, 4).text, "last");
}

TEST(a_quiz_opens_unanswered_and_shows_only_its_note)
{
    const Piece answer = {TILE_I, 0, 0, -2};
    FumenWriter fumen = {0};
    fumen_add_page(&fumen, page_of(&(Board){0}, answer), "#Q=[](T)IO;Flat, please");
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    reopen(practice, fumen_finish(&fumen));
    const LinesGame *const game = &practice_play(practice)->engine.lines;
    CHECK(game->piece.kind == TILE_T && game->held == TILE_NONE &&
          piece_lowest_y(&game->piece) == ENTRY_Y);
    CHECK_TEXT(practice_comment(practice).text, "Flat, please");
    const Plan plan = plan_of_quiz(practice);
    CHECK(plan.count == 1 && piece_same_cells(&plan.moves[0].lines.piece, &answer));
    CHECK(practice_set_comment(practice, "Now upright"));
    CHECK_TEXT(link_comment(read_back(practice_copy_position(practice)), 0).text,
               "#Q=[](T)IO;Now upright");
}

TEST(a_comment_that_looks_like_a_quiz_or_a_goal_stays_a_comment)
{
    static const char *const notes[] = {"#Q=[I](T)O", "[goal: perfect clear]", "%41;%u0041"};
    for (int i = 0; i < 2 * COUNT_OF(notes); i++) {
        Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
        if (i % 2)
            practice_set_queue(practice, text_of("SZ"));
        CHECK(practice_set_comment(practice, notes[i / 2]));
        reopen(practice, practice_copy_position(practice));
        CHECK_TEXT(practice_comment(practice).text, notes[i / 2]);
        CHECK(practice_goal(practice).kind == GOAL_NONE &&
              practice_play(practice)->engine.lines.held == TILE_NONE);
    }
}

TEST(a_goal_of_lines_travels_in_the_fumen)
{
    static const PuzzleGoal goals[] = {{.kind = GOAL_PERFECT_CLEAR},
                                       {GOAL_LINES, 12, .or_more = true},
                                       {GOAL_LINES, .number = 1},
                                       {GOAL_SPIN, .number = 2}};
    for (int i = 0; i < COUNT_OF(goals); i++) {
        Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
        practice_set_goal(practice, goals[i]);
        const QueueText queue = practice_queue(practice);
        CHECK_EQUAL(strlen(queue.text), 5);
        reopen(practice, practice_copy_position(practice));
        const PuzzleGoal goal = practice_goal(practice);
        CHECK(goal.kind == goals[i].kind && goal.number == goals[i].number &&
              goal.or_more == goals[i].or_more);
        CHECK_TEXT(practice_queue(practice).text, queue.text);
        CHECK_TEXT(practice_comment(practice).text, "");
    }
}

TEST(a_garbage_row_is_shown_mirrored_and_copied)
{
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    CHECK(!practice_garbage_row(practice));
    FumenWriter fumen = {0};
    fumen_add_page(&fumen, (FumenPage){.garbage = {TILE_GARBAGE, TILE_S}}, "");
    reopen(practice, fumen_finish(&fumen));
    CHECK_EQUAL(practice_garbage_row(practice)[1], TILE_S);
    practice_mirror(practice);
    const Tile *const row = read_back(practice_copy_position(practice))->pages[0].garbage;
    CHECK(row[0] == TILE_NONE && row[8] == TILE_Z && row[9] == TILE_GARBAGE);
}

TEST(a_first_comment_leaves_the_start_of_the_practice_as_it_was)
{
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    practice_press(practice, "d d ");
    CHECK(practice_set_comment(practice, "note"));
    practice_restart(practice, false);
    CHECK(board_is_empty(&read_back(practice_copy_position(practice))->position.board));
}

TEST(a_puzzle_is_copied_as_it_was_set_after_it_has_been_tried)
{
    for (int has_page = 0; has_page < 2; has_page++) {
        Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
        practice_open_text(practice, text_of("queue: I\n###....###"));
        practice_set_goal(practice, (PuzzleGoal){GOAL_LINES, .number = 1});
        CHECK(!has_page || practice_set_comment(practice, "note"));
        practice_press(practice, "d ");
        CHECK_EQUAL(practice_verdict(practice), VERDICT_SOLVED);
        const Position *const position = &read_back(practice_copy_position(practice))->position;
        CHECK(position->goal.number == 1 && position->step_count == 1 &&
              !board_is_empty(&position->board));
    }
}

TEST(a_mirrored_page_keeps_its_piece_in_the_mirrored_place)
{
    for (int i = 0; i < 4 * PIECE_KINDS; i++) {
        const Piece piece = {(Tile)(TILE_I + i / 4), i % 4, 1, 5};
        FumenWriter fumen = {0};
        fumen_add_page(&fumen, page_of(&(Board){0}, piece), "");
        Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
        reopen(practice, fumen_finish(&fumen));
        practice_mirror(practice);
        Board board = {0};
        piece_lock(&read_back(practice_copy_position(practice))->pages[0].piece, &board);
        const PieceCells cells = piece_cells(&piece);
        for (const Offset *at = cells.at; at < cells.at + PIECE_CELLS; at++)
            CHECK(board.tiles[at->y][BOARD_WIDTH - 1 - at->x] != TILE_NONE);
    }
}
