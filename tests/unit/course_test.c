#include "otoshimono/course.h"

#include "support/check.h"
#include "support/practising.h"

#include <stdlib.h>
#include <string.h>

static Solution first_solution(const Practice *practice)
{
    Solver *solver = NULL;
    CHECK_EQUAL(practice_solve(practice, &solver), SOLVER_READY);
    while (!solver_think(solver, 100) && solver_solutions(solver)->count == 0) {
    }
    const Solution solution = solver_solutions(solver)->items[0];
    solver_close(solver);
    return solution;
}

TEST(course_chain_puzzles_can_be_solved)
{
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    for (int number = 0; number < COURSE_CHAIN_PUZZLES; number++) {
        practice_open_course(practice, number);
        CHECK(!field_is_empty(&practice_play(practice)->engine.chains.field));
        CHECK(!practice_run_field(practice));
        const Solution solution = first_solution(practice);
        for (int i = 0; i < solution.length; i++)
            CHECK(practice_place(practice, &solution.moves[i]));
        practice_press(practice, " ");
        if (practice_verdict(practice) != VERDICT_SOLVED)
            FAIL("puzzle %d is not solved", number);
        CHECK_EQUAL(practice_course_number(practice), number);
    }
}

TEST(course_lines_puzzles_can_be_solved)
{
    static const char *const keys[COURSE_LINES_PUZZLES] = {
        "crrrrd", "hallllld", "llvlld lld", "cllvcd", "rd crrrvcd",          "hrrrd cllvcd",
        "clvcd",  "clvad",    "lvlcd",      "d ccrd", "rrrrd crrrd arrrrrd", "cd clld ard crrd",
    };
    Practice *const practice = practice_for_test(GAME_TSU, NO_LISTENER);
    for (int i = 0; i < COURSE_LINES_PUZZLES; i++) {
        practice_open_course(practice, COURSE_CHAIN_PUZZLES + i);
        practice_press(practice, keys[i]);
        if (practice_verdict(practice) != VERDICT_SOLVED)
            FAIL("puzzle %d is not solved", COURSE_CHAIN_PUZZLES + i);
    }
}

TEST(course_is_not_solved_by_dropping)
{
    Practice *const practice = practice_for_test(GAME_TSU, NO_LISTENER);
    for (int number = 0; number < COURSE_PUZZLES; number++) {
        practice_open_course(practice, number);
        CHECK_EQUAL(practice_verdict(practice), VERDICT_UNDER_WAY);
        practice_press(practice, "d d d d d d ");
        if (practice_verdict(practice) != VERDICT_FAILED)
            FAIL("puzzle %d does not fail", number);
    }
}

TEST(course_progress_is_kept_whole_or_not_at_all)
{
    const CourseProgress saved = {{[0] = true, [35] = true, [200] = true}};
    CourseProgress read = {0}, untouched = {{[3] = true}};
    const Bytes bytes = progress_encode(&saved);
    const StoredStatus whole = progress_decode(bytes, &read);
    bytes.data[6] ^= 1;
    const StoredStatus damaged = progress_decode(bytes, &untouched);
    free(bytes.data);
    CHECK(whole == STORED_OK && memcmp(&read, &saved, sizeof saved) == 0);
    CHECK(damaged == STORED_DAMAGED && untouched.solved[3]);
}
