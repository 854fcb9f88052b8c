/* What the player has done in practice is not lost to a restart, a page or a shortcut. */
#include "support/check.h"
#include "support/practising.h"

#include "otoshimono/random.h"

#include <stdlib.h>
#include <string.h>

static bool same_hand_and_board(const LinesGame *a, const LinesGame *b)
{
    return memcmp(&a->board, &b->board, sizeof a->board) == 0 && a->held == b->held &&
           a->piece.kind == b->piece.kind && a->piece.state == b->piece.state &&
           a->hold_used == b->hold_used && memcmp(a->next, b->next, sizeof a->next) == 0;
}

static void paint(Practice *practice, int x, int y, int block)
{
    practice_paint(practice, x, y, block);
    practice_end_stroke(practice);
}

static int block_at(const Practice *practice, int x, int y)
{
    Position position;
    practice_position(practice, &position);
    return position.cells[y * position_format(position.family)->width + x];
}

/* A link with a page for each of four moves, and one after them. */
static Practice *with_pages(GameId game)
{
    Practice *const practice = practice_for_test(game, NO_LISTENER);
    practice_press(practice, "lld d rrd d ");
    const WrittenLink written = practice_copy_game(practice);
    const LinkFault fault = practice_open_text(practice, text_of(written.text)).fault;
    free(written.text);
    CHECK(fault == LINK_OK && practice_page_count(practice) == 5);
    CHECK(!practice_has_work(practice));
    return practice;
}

TEST(starting_over_keeps_the_typed_queue_and_the_paint)
{
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    practice_set_queue(practice, text_of("TIOLJSZTT"));
    paint(practice, 0, 0, TILE_GARBAGE);
    practice_press(practice, "d hd ");
    for (int times = 0; times < 2; times++) {
        practice_rewind(practice);
        CHECK_TEXT(practice_queue(practice).text, "TIOLJSZTT");
        CHECK(block_at(practice, 0, 0) == TILE_GARBAGE &&
              practised_lines(practice)->common.pieces == 0);
    }
    CHECK(practice_redo(practice) && practised_lines(practice)->common.pieces == 1);
}

TEST(starting_over_brings_back_a_painted_chain_that_was_run)
{
    Practice *const practice = practice_for_test(GAME_TSU, NO_LISTENER);
    for (int x = 0; x < 4; x++)
        paint(practice, x, 0, CELL_RED);
    CHECK(practice_run_field(practice));
    practice_press(practice, " ");
    CHECK_EQUAL(block_at(practice, 3, 0), CELL_EMPTY);
    practice_rewind(practice);
    CHECK_EQUAL(block_at(practice, 3, 0), CELL_RED);
}

TEST(paint_comes_back_by_undo_after_turning_pages_and_by_turning_back)
{
    for (GameId game = GAME_TSU; game <= GAME_LINES; game++) {
        Practice *const practice = with_pages(game);
        paint(practice, 5, 9, 1);
        practice_turn_to(practice, 1);
        practice_turn_to(practice, 2);
        CHECK(practice_page(practice) == 2 && block_at(practice, 5, 9) == 0);
        CHECK(practice_has_edits_on_other_pages(practice) == (game == GAME_TSU));
        CHECK(practice_undo(practice) && practice_page(practice) == 0);
        CHECK(block_at(practice, 5, 9) == 1 && !practice_has_edits_on_other_pages(practice));
        CHECK(practice_redo(practice) && practice_page(practice) == 2);
        CHECK(block_at(practice, 5, 9) == 0 && !practice_redo(practice));

        practice_turn_to(practice, 3);
        paint(practice, 0, 10, 2);
        practice_turn_to(practice, 0);
        CHECK(block_at(practice, 5, 9) == 1 && block_at(practice, 0, 10) == 0);
        CHECK(practice_undo(practice) && block_at(practice, 5, 9) == 0 && practice_redo(practice));
        practice_turn_to(practice, 3);
        CHECK(block_at(practice, 5, 9) == 0 && block_at(practice, 0, 10) == 2);
    }
}

TEST(every_page_keeps_its_own_work_through_any_turning)
{
    for (GameId game = GAME_TSU; game <= GAME_LINES; game++) {
        Practice *const practice = with_pages(game);
        static Position left[5], found;
        bool seen[5] = {0};
        Random random = random_start(game, STREAM_DECORATION);
        for (int step = 0; step < 300; step++) {
            const int page = random_below(&random, 5), played = random_below(&random, 12);
            practice_turn_to(practice, page);
            practice_press(practice, " ");
            practice_position(practice, &found);
            CHECK(!seen[page] || memcmp(found.cells, left[page].cells, sizeof found.cells) == 0);
            CHECK(!seen[page] || strcmp(position_spell_queue(&found).text,
                                        position_spell_queue(&left[page]).text) == 0);
            if (played == 0)
                paint(practice, random_below(&random, 6), random_below(&random, 4), 3);
            else if (played == 1)
                practice_set_queue(practice, text_of(game == GAME_LINES ? "SZO" : "RR GB"));
            else if (played == 2)
                practice_press(practice, "ld ");
            practice_position(practice, &left[page]);
            seen[page] = true;
        }
    }
}

TEST(turning_through_untouched_pages_is_no_work_and_keeps_no_history)
{
    Practice *const practice = with_pages(GAME_LINES);
    for (int i = 0; i < 100; i++)
        practice_turn_to(practice, i % 5);
    CHECK(!practice_has_work(practice) && !practice_undo(practice));
    practice_press(practice, "d");
    CHECK(practice_has_work(practice) && !practice_has_edits(practice));
    paint(practice, 0, 15, TILE_T);
    CHECK(practice_has_edits(practice));
}

TEST(undo_across_a_hold_a_top_out_and_the_end_of_a_bag_brings_the_same_pieces_back)
{
    static LinesGame before[64];
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    int count = 0;
    for (; !play_is_over(practice_play(practice)); count++) {
        before[count] = *practised_lines(practice);
        practice_press(practice, count % 3 == 1 ? "hd" : "d");
    }
    CHECK(count > PIECE_KINDS);
    for (int i = count - 1; i >= 0; i--)
        CHECK(practice_undo(practice) &&
              same_hand_and_board(practised_lines(practice), &before[i]));
    for (int i = 0; i < count; i++) {
        CHECK(same_hand_and_board(practised_lines(practice), &before[i]));
        practice_press(practice, i % 3 == 1 ? "hd" : "d");
    }
    CHECK(play_is_over(practice_play(practice)));
}

TEST(a_checkpoint_takes_back_a_turn_a_hold_and_even_a_drop_and_redo_survives)
{
    static const char *const keys[] = {"c", "hc", "d"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
        practice_press(practice, "lld rrd ");
        const LinesGame latest = *practised_lines(practice);
        practice_undo(practice);
        const LinesGame undone = *practised_lines(practice);
        practice_set_checkpoint(practice);
        practice_press(practice, keys[i]);
        practice_return_to_checkpoint(practice);
        CHECK(same_hand_and_board(practised_lines(practice), &undone));
        CHECK(practice_redo(practice) && same_hand_and_board(practised_lines(practice), &latest));
    }
}
