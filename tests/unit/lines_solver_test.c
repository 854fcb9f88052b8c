/* A hint is followed with real buttons, which the test finds by a search of its own. */
#include "otoshimono/course.h"

#include "support/check.h"
#include "support/practising.h"

#include <string.h>

static LinesSolution solve(const Practice *practice)
{
    LinesSolver *solver = NULL;
    CHECK_EQUAL(practice_solve_lines(practice, &solver), SOLVER_READY);
    const LinesSolutions *const solutions = lines_solver_solutions(solver);
    while (!lines_solver_think(solver, 100) && solutions->count == 0) {
    }
    const LinesSolution solution = solutions->items[0];
    lines_solver_close(solver);
    return solution;
}

typedef struct {
    Piece piece;
    Spin spin;
    char keys[16];
} Route;

/* Soft drop goes to the floor here, which is enough for the course. */
static bool extend(Route *route, const Board *board, char key)
{
    const Turn turn = key == 'c' ? TURN_CLOCKWISE : key == 'a' ? TURN_ANTICLOCKWISE : TURN_HALF;
    const size_t length = strlen(route->keys);
    if (length + 1 == sizeof route->keys)
        return false;
    route->keys[length] = key;
    route->spin = SPIN_NONE;
    if (key == 'v') {
        route->piece = piece_dropped(route->piece, board);
        return true;
    }
    if (key == 'l' || key == 'r')
        return piece_move(&route->piece, board, key == 'l' ? -1 : 1, 0);
    const int kick = piece_turn(&route->piece, board, turn, KICKS_SRS);
    if (kick >= 0)
        route->spin = piece_spin(&route->piece, board, turn, kick, SPINS_OF_T);
    return kick >= 0;
}

static void steer(Practice *practice, const LinesPlacement *move)
{
    static Route routes[4096];
    const LinesGame *const game = &practice_play(practice)->engine.lines;
    int count = 1;
    routes[0] = (Route){.piece = game->piece};
    for (int i = 0; i < count; i++) {
        if (piece_same_cells(&routes[i].piece, &move->piece) && routes[i].spin >= move->spin) {
            practice_press(practice, routes[i].keys);
            return;
        }
        for (const char *key = "lrvca2"; *key; key++) {
            Route next = routes[i];
            bool is_new = extend(&next, &game->board, *key);
            for (int n = 0; n < count && is_new; n++)
                is_new = next.spin != routes[n].spin || next.piece.state != routes[n].piece.state ||
                         !piece_same_cells(&next.piece, &routes[n].piece);
            if (is_new && count < COUNT_OF(routes))
                routes[count++] = next;
        }
    }
    FAIL("no keys reach the hinted place");
}

static void follow_hints(Practice *practice)
{
    while (practice_verdict(practice) == VERDICT_UNDER_WAY) {
        const LinesSolution solution = solve(practice);
        CHECK(solution.length > 0);
        const Tile in_hand = practice_play(practice)->engine.lines.piece.kind;
        practice_press(practice, solution.moves[0].piece.kind != in_hand ? "h" : "");
        steer(practice, &solution.moves[0]);
        practice_press(practice, "d ");
    }
}

TEST(following_the_hints_solves_every_lines_puzzle)
{
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    for (int number = COURSE_CHAIN_PUZZLES; number < COURSE_PUZZLES; number++) {
        practice_open_course(practice, number);
        follow_hints(practice);
        if (practice_verdict(practice) != VERDICT_SOLVED)
            FAIL("the hints fail puzzle %d", number + 1);
    }
}

TEST(after_any_first_keys_a_hint_leads_to_the_goal_or_there_is_none)
{
    static const char *const starts[] = {"h", "v", "cv", "d ", "rd ", "hlld ", "cd h"};
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    int hinted = 0, refused = 0;
    for (int number = COURSE_CHAIN_PUZZLES; number < COURSE_PUZZLES; number++) {
        for (int i = 0; i < COUNT_OF(starts); i++) {
            practice_open_course(practice, number);
            practice_press(practice, starts[i]);
            if (practice_verdict(practice) != VERDICT_UNDER_WAY)
                continue;
            if (solve(practice).length == 0) {
                refused++;
                continue;
            }
            hinted++;
            follow_hints(practice);
            if (practice_verdict(practice) != VERDICT_SOLVED)
                FAIL("the hints fail puzzle %d after \"%s\"", number + 1, starts[i]);
        }
    }
    CHECK(hinted > 10 && refused > 10);
}

TEST(a_spin_that_is_in_place_is_hinted_as_it_stands_and_a_long_queue_is_refused)
{
    Practice *const practice = practice_for_test(GAME_LINES, NO_LISTENER);
    practice_open_course(practice, 27);
    practice_press(practice, "cllvc");
    const LinesSolution solution = solve(practice);
    CHECK(solution.length == 1 && solution.moves[0].spin == SPIN_FULL);
    practice_set_queue(practice, text_of("IIIIIIII"));
    CHECK_EQUAL(practice_solve_lines(practice, &(LinesSolver *){NULL}), SOLVER_TOO_MANY_MOVES);
}
