
#include "support/check.h"
#include "support/plain_puzzle.h"
#include "support/positions.h"
#include "support/practising.h"

#include <stdlib.h>
#include <string.h>

static Solutions solve(const Position *position)
{
    Solver *solver = NULL;
    CHECK_EQUAL(solver_open(&solver, position, NULL), SOLVER_READY);
    while (!solver_think(solver, 1000)) {
    }
    const Solutions solutions = *solver_solutions(solver);
    solver_close(solver);
    return solutions;
}

static Position position_of(const char *rows)
{
    Link link;
    CHECK_EQUAL(link_read(text_of(rows), &link).fault, LINK_OK);
    return link.position;
}

TEST(solver_knows_every_goal)
{
    /* Any drop pops 5 red, 4 green and a JAMA, and then 4 blue and the cracked KATA. */
    Position position = position_of("queue: PP\nB.....\nRR.GG.\nRRRGG#\nBBBHYY");
    static const char *const met[] = {"210", "260", "a03", "b02", "c0f", "c7d", "d15", "u02",
                                      "v01", "w32", "x21", "E02", "E01", "F02", "G0a", "G61",
                                      "H79", "I02", "J11", "Q05", "Q24", "R15"};
    static const char *const unmet[] = {"200", "250", "a02", "b04", "c0e", "d16",
                                        "u01", "v03", "w42", "x23", "E03", "F03",
                                        "G09", "H7a", "I12", "J03", "Q14", "R25"};
    for (int i = 0; i < COUNT_OF(met) + COUNT_OF(unmet); i++) {
        const char *const code = i < COUNT_OF(met) ? met[i] : unmet[i - COUNT_OF(met)];
        CHECK(goal_read(text_of(code), &position.goal));
        if (solve(&position).count != (i < COUNT_OF(met) ? 11 : 0))
            FAIL("%s has %d solutions", code, solve(&position).count);
    }
}

/* Plays every placement in the engine itself. Nothing is high enough to be out of reach. */
static int count_by_playing(Practice *practice)
{
    if (practice_verdict(practice) != VERDICT_UNDER_WAY)
        return practice_verdict(practice) == VERDICT_SOLVED;
    const PairColours colours = practice_play(practice)->engine.chains.pair.colours;
    int count = 0;
    for (int facing = 0; facing < (colours.axis == colours.child ? 2 : 4); facing++) {
        for (int x = 0; x < FIELD_WIDTH; x++) {
            if (!practice_place(
                    practice, &(Step){.placed = true, .x = (uint8_t)x, .facing = (uint8_t)facing}))
                continue;
            practice_advance(practice, 60000);
            count += count_by_playing(practice);
            practice_undo(practice);
        }
    }
    return count;
}

static Practice *practice_of(const Position *position)
{
    const Settings settings = settings_default();
    Practice *const practice = practice_new(&settings, GAME_TSU, 1, NO_LISTENER);
    const WrittenLink written = link_write(position);
    practice_open_text(practice, text_of(written.text));
    free(written.text);
    return practice;
}

TEST(solver_agrees_with_the_engine)
{
    Random random = random_start(4, STREAM_PIECES);
    int telling = 0;
    for (int i = 0; i < 180; i++) {
        Position position;
        const int pairs = i % 5 ? 1 : 3;
        random_chain_position(&position, &random, pairs > 1 ? 4 : 2 + i % 8, 3, CELL_KATA, pairs);
        if (pairs > 1)
            position.steps[1] = (Step){STEP_GARBAGE, .garbage = {1, 0, 0, 1, 0, 0}};
        position.goal = random_chain_goal(&random, (GoalKind)(GOAL_CLEAR + i % 9));
        Practice *const practice = practice_of(&position);
        const int played = count_by_playing(practice);
        practice_free(practice);
        const Solutions solutions = solve(&position);
        CHECK_EQUAL(solutions.count, min_int(played, SOLVER_MOST_SOLUTIONS));
        CHECK_EQUAL(solutions.more, played > SOLVER_MOST_SOLUTIONS);
        telling += played > 0;
    }
    CHECK(telling > 30);
}

TEST(solver_goes_only_where_a_pair_can)
{
    Position position = position_of("goal: 210\nqueue: RR\n.....R\n.....R");
    for (int y = 0; y < FIELD_VISIBLE_HEIGHT; y++)
        position.field.cells[y][3] = CELL_JAMA;
    CHECK_EQUAL(solve(&position).count, 0);
    for (int y = 0; y < FIELD_VISIBLE_HEIGHT - 1; y++)
        position.field.cells[y][1] = CELL_JAMA; /* a step to be lifted from */
    CHECK(solve(&position).count > 0);
}

TEST(solver_pops_nothing_in_the_top_row)
{
    Position position = position_of("goal: v01\nqueue: GB\n......");
    for (int y = 0; y < FIELD_HEIGHT; y++)
        position.field.cells[y][0] = y < 9 ? CELL_JAMA : CELL_RED;
    CHECK_EQUAL(solve(&position).count, 0);
}

TEST(solver_reports_rising_progress)
{
    /* The blocks would do for four steps, but they cannot be built into them. */
    const Position position = position_of("goal: u04\nqueue: RG BY RG BY\nRGBY..\nBYRG..");
    Solver *solver = NULL;
    solver_open(&solver, &position, NULL);
    int percent = solver_percent(solver), rises = 0;
    bool rose = percent == 0;
    while (!solver_think(solver, 20)) {
        rose &= solver_percent(solver) >= percent;
        rises += solver_percent(solver) > percent;
        percent = solver_percent(solver);
    }
    const int last = solver_percent(solver);
    solver_close(solver);
    CHECK(rose && rises > 50 && percent < 100 && last == 100);
}

static const char twelve_pairs[] = "goal: u06\nqueue: RG BY RB GY RY GB RG BY RB RB RR BB\n......";

static Solutions first_solutions(const Position *position, int slice)
{
    enum { MOST_NODES = 20000000 };
    Solver *solver = NULL;
    CHECK_EQUAL(solver_open(&solver, position, NULL), SOLVER_READY);
    for (int nodes = 0; nodes < MOST_NODES && solver_solutions(solver)->count == 0; nodes += slice)
        solver_think(solver, slice);
    const Solutions solutions = *solver_solutions(solver);
    solver_close(solver);
    return solutions;
}

TEST(solver_finds_a_chain_that_needs_every_block_of_twelve_pairs)
{
    const Position position = position_of(twelve_pairs);
    const Solutions solutions = first_solutions(&position, 1000);
    CHECK(solutions.count > 0);
    CHECK_EQUAL(solutions.items[0].length, 12);
    CHECK(plain_is_solution(&position, &solutions.items[0]));
    const Solutions in_small_slices = first_solutions(&position, 7);
    CHECK(memcmp(&in_small_slices.items[0], &solutions.items[0], sizeof(Solution)) == 0);
    Solution wrong = solutions.items[0];
    wrong.length--;
    CHECK(!plain_is_solution(&position, &wrong));
}

TEST(solver_sees_at_once_that_blocks_are_too_few_or_too_far_apart)
{
    static const char *const puzzles[] = {
        "goal: u07\nqueue: RG BY RB GY RY GB RG BY RB RB RR BB\n......",
        "goal: 210\nqueue: RG BY GB GY BY GB YG BY GB GB YY BB\nR....R\nR....R",
    };
    for (int i = 0; i < COUNT_OF(puzzles); i++) {
        const Position position = position_of(puzzles[i]);
        Solver *solver = NULL;
        CHECK_EQUAL(solver_open(&solver, &position, NULL), SOLVER_READY);
        const bool has_ended = solver_think(solver, 1);
        const int count = solver_solutions(solver)->count;
        solver_close(solver);
        CHECK(has_ended && count == 0);
    }
}

TEST(solver_counts_what_was_done_before_it_opened)
{
    const Position position = position_of("goal: c18\nqueue: RR\nRR....");
    Solver *solver = NULL;
    CHECK_EQUAL(solver_open(&solver, &position, &(GoalProgress){.removed = 4}), SOLVER_READY);
    solver_think(solver, 1000);
    const int count = solver_solutions(solver)->count;
    solver_close(solver);
    CHECK_EQUAL(count, 6);
    CHECK_EQUAL(solve(&position).count, 0);
}

TEST(solver_refuses_what_it_cannot_answer)
{
    Solver *solver = NULL;
    Position position = position_of(twelve_pairs);
    position.steps[position.step_count++] = position.steps[0];
    CHECK_EQUAL(solver_open(&solver, &position, NULL), SOLVER_TOO_MANY_MOVES);
    position.step_count = 0;
    CHECK_EQUAL(solver_open(&solver, &position, NULL), SOLVER_NO_MOVES_LEFT);
    position.goal.kind = GOAL_NONE;
    CHECK_EQUAL(solver_open(&solver, &position, NULL), SOLVER_NO_GOAL);
    CHECK(!solver);
}
