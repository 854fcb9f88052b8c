
#include "support/check.h"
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
    const Position position = position_of("goal: Q0z\nqueue: RG BY RG\n......");
    Solver *solver = NULL;
    solver_open(&solver, &position, NULL);
    int percent = solver_percent(solver), calls = 0;
    bool rose = percent == 0;
    for (; !solver_think(solver, 100); calls++) {
        rose &= solver_percent(solver) >= percent && solver_percent(solver) <= percent + 2;
        percent = solver_percent(solver);
    }
    const int last = solver_percent(solver);
    solver_close(solver);
    CHECK(rose && percent > 95 && percent < 100 && last == 100);
    CHECK_EQUAL(calls, (22 + 22 * 22 + 22 * 22 * 22) / 100);
}

TEST(solver_refuses_what_it_cannot_answer)
{
    Solver *solver = NULL;
    Position position = position_of("goal: u02\nqueue: RG RG RG RG RG RG RG\n......");
    CHECK_EQUAL(solver_open(&solver, &position, NULL), SOLVER_TOO_MANY_MOVES);
    position.step_count = 0;
    CHECK_EQUAL(solver_open(&solver, &position, NULL), SOLVER_NO_MOVES_LEFT);
    position.goal.kind = GOAL_NONE;
    CHECK_EQUAL(solver_open(&solver, &position, NULL), SOLVER_NO_GOAL);
    CHECK(!solver);
}
