#include "study/moves_picture.h"
#include "support/data_file.h"
#include "support/pc_cases.h"
#include "support/pc_play.h"
#include "support/trial.h"

#include <string.h>

enum { SLICE_NODES = 1000 };

#define OPENER "#####...../######..../#######.../######...."

static PcQuestion question_of(PcAim aim, const char *rows, int lines, const char *pattern)
{
    PcQuestion question = {.aim = aim, .board = board_of(rows), .lines = lines};
    CHECK_EQUAL(pattern_read(&question.pattern, text_of(pattern)).fault, PATTERN_OK);
    return question;
}

static PcStatus status_of(const char *rows, int lines, const char *pattern)
{
    const PcQuestion question = question_of(PC_SUCCESS_RATE, rows, lines, pattern);
    PcFinder *finder = NULL;
    const PcStatus status = pc_open(&finder, &question);
    CHECK_EQUAL(finder != NULL, status == PC_READY);
    pc_close(finder);
    return status;
}

/* Its length is 0 when there is none. */
static PcSolution first_solution(const PcQuestion *question)
{
    PcFinder *const finder = pc_finished(question, SLICE_NODES);
    const bool is_found = pc_answer(finder).solution_count;
    const PcSolution solution = is_found ? *pc_solution(finder, 0) : (PcSolution){0};
    pc_close(finder);
    CHECK(!is_found || solution_plays(question, &solution));
    return solution;
}

static PcAnswer answer_to(PcQuestion question)
{
    PcFinder *const finder = pc_finished(&question, SLICE_NODES);
    const PcAnswer answer = pc_answer(finder);
    for (int i = 0; i < answer.solution_count; i++)
        CHECK(solution_plays(&question, pc_solution(finder, i)));
    pc_close(finder);
    return answer;
}

static void check_case(PcCase *asked, bool half_turns, int expected)
{
    asked->question.half_turns = half_turns;
    const PcAnswer answer = answer_to(asked->question);
    const int solved = answer.solved + answer.solution_count;
    if (solved != expected || max_int(answer.total, 1) != asked->total)
        FAIL("case %d: %d of %d, and not %d", asked->id, solved, answer.total, expected);
}

TEST(perfect_clears_agree_with_solution_finder_with_and_without_half_turns)
{
    Text rest = data_text("perfect-clear.jsonl"), line;
    int cases = 0;
    for (; text_take_line(&rest, &line); cases++) {
        PcCase asked;
        CHECK(pc_case_read(line, &asked));
        check_case(&asked, false, asked.solved);
        check_case(&asked, true, asked.solved_with_half_turns);
    }
    CHECK_EQUAL(cases, 175);
}

TEST(a_perfect_clear_of_up_to_seven_pieces_has_no_tuck_when_drops_will_do)
{
    enum { MOST_PIECES_IN_VIEW = 7 };
    Text rest = data_text("perfect-clear.jsonl"), line;
    int with_tucks = 0, without = 0;
    while (text_take_line(&rest, &line)) {
        PcCase asked;
        CHECK(pc_case_read(line, &asked));
        if (asked.total > 1 || !asked.solved || asked.question.pattern.length > MOST_PIECES_IN_VIEW)
            continue;
        const PcSolution solution = first_solution(&asked.question);
        CHECK_EQUAL(solution_only_drops(&asked.question, &solution), asked.drops_suffice);
        ++*(asked.drops_suffice ? &without : &with_tucks);
    }
    CHECK(with_tucks > 0 && without > 0);
}

static int solution_count(const char *rows, const char *pattern)
{
    const PcAnswer answer = answer_to(question_of(PC_ALL_SOLUTIONS, rows, 4, pattern));
    CHECK(!answer.more);
    return answer.solution_count;
}

/* These are the counts that solution-finder's `path` command gives as unique. */
TEST(perfect_clears_are_counted_as_solution_finder_counts_them)
{
    const char *const square = "######..../######..../######..../######....";
    CHECK_EQUAL(solution_count(OPENER, "I,*p4"), 63);
    CHECK_EQUAL(solution_count(OPENER, "*p5"), 50);
    CHECK_EQUAL(solution_count(square, "T,*p4"), 193);
    CHECK_EQUAL(solution_count(square, "LLLL"), 3);
}

TEST(a_list_of_perfect_clears_stops_at_its_limit)
{
    const PcQuestion question = question_of(PC_ALL_SOLUTIONS, "..........", 4, "IJLOSTZIJLT");
    PcFinder *const finder = pc_finished(&question, SLICE_NODES);
    const PcAnswer answer = pc_answer(finder);
    const bool last_plays = solution_plays(&question, pc_solution(finder, PC_MOST_SOLUTIONS - 1));
    pc_close(finder);
    CHECK_EQUAL(answer.solution_count, PC_MOST_SOLUTIONS);
    CHECK(answer.more && last_plays);
}

TEST(the_queues_listed_as_failing_have_no_perfect_clear)
{
    PcQuestion question = question_of(PC_SUCCESS_RATE, OPENER, 4, "I,*p4,*p7");
    PcFinder *const finder = pc_finished(&question, SLICE_NODES);
    CHECK_EQUAL(pc_answer(finder).failure_count, 840 - 711);
    question.aim = PC_FIRST_SOLUTION;
    for (int i = 0; i < pc_answer(finder).failure_count; i++) {
        const PcQueue queue = pc_failure(finder, i);
        CHECK_EQUAL(queue.length, 5);
        CHECK(i == 0 || memcmp(pc_failure(finder, i - 1).pieces, queue.pieces, 5) < 0);
        pattern_set_queue(&question.pattern, queue.pieces, queue.length);
        CHECK_EQUAL(first_solution(&question).length, 0);
    }
    pc_close(finder);
}

TEST(a_perfect_clear_rate_counts_more_failures_than_it_lists)
{
    /* No piece can fill the three cells on the left. */
    const PcAnswer answer =
        answer_to(question_of(PC_SUCCESS_RATE, ".#......##/.#......##/.#.....###", 3, "******"));
    CHECK_EQUAL(answer.total, 7 * 7 * 7 * 7 * 7 * 7);
    CHECK_EQUAL(answer.solved, 0);
    CHECK_EQUAL(answer.failure_count, PC_MOST_FAILURES);
}

TEST(a_perfect_clear_of_any_height_takes_the_lowest)
{
    PcQuestion question = question_of(PC_FIRST_SOLUTION, "######....", PC_ANY_LINES, "IOOOOO");
    CHECK_EQUAL(first_solution(&question).lines, 1);
    question = question_of(PC_FIRST_SOLUTION, "######....", PC_ANY_LINES, "OOOOOI");
    CHECK_EQUAL(first_solution(&question).lines, 3);
    question.lines = 1;
    CHECK_EQUAL(first_solution(&question).length, 0);
}

TEST(a_perfect_clear_keeps_to_what_hold_allows)
{
    PcQuestion question = question_of(PC_FIRST_SOLUTION, "######....", 1, "IO");
    question.hold = PC_HOLD_USED;
    CHECK_EQUAL(first_solution(&question).length, 0);
    question = question_of(PC_FIRST_SOLUTION, "######....", 1, "OI");
    CHECK_EQUAL(first_solution(&question).length, 1);
    question.hold = PC_HOLD_USED;
    CHECK_EQUAL(first_solution(&question).length, 1);
    question.hold = PC_HOLD_OFF;
    CHECK_EQUAL(first_solution(&question).length, 0);
}

TEST(a_perfect_clear_can_fill_eight_empty_lines)
{
    const PcQuestion question =
        question_of(PC_FIRST_SOLUTION, "..........", 8, "IJLOSTZ TZSOLJI ZSTOILJ");
    CHECK_EQUAL(first_solution(&question).length, PC_MOST_PIECES);
}

TEST(a_perfect_clear_is_pictured_with_its_cleared_rows_put_back)
{
    const Board start = board_of("..########/....######/..########");
    MovesPicture drawn = moves_picture_begin(&start);
    moves_picture_add(&drawn, &(Piece){TILE_I, 0, 0, -1});
    moves_picture_add(&drawn, &(Piece){TILE_O, 0, 0, 0});
    CHECK_TEXT(board_picture(&drawn.picture).text, "OO########/IIII######/OO########");
}

TEST(a_perfect_clear_question_that_cannot_be_searched_says_why)
{
    const char *const nine_rows = "#........./#........./#........./#........./#........./"
                                  "#........./#........./#........./##########";
    CHECK_EQUAL(status_of(OPENER, 3, "*p7"), PC_TOO_HIGH);
    CHECK_EQUAL(status_of(OPENER, PC_MOST_LINES + 2, "*p7"), PC_TOO_HIGH);
    CHECK_EQUAL(status_of(nine_rows, PC_ANY_LINES, "*p7"), PC_TOO_HIGH);
    CHECK_EQUAL(status_of(OPENER, 5, "*p7"), PC_UNEVEN_CELLS);
    CHECK_EQUAL(status_of("#.........", PC_ANY_LINES, "*p7"), PC_UNEVEN_CELLS);
    CHECK_EQUAL(status_of("##########", 1, "*p7"), PC_UNEVEN_CELLS);
    CHECK_EQUAL(status_of(OPENER, PC_ANY_LINES, "*p3"), PC_TOO_FEW_PIECES);
    CHECK_EQUAL(status_of("..........", 4, "*p7,*p4"), PC_READY);
    CHECK_EQUAL(status_of("..........", 4, "*p4,*p4,*p3"), PC_TOO_MANY_QUEUES);
    CHECK_EQUAL(status_of(OPENER, 4, "*p7,*p7,*p7"), PC_READY);
}
