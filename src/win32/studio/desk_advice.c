/* Hints and solutions. The CPU thinks on its own thread, and a solver works a little each tick. */
#include "win32/studio/desk.h"

enum { SOLVER_SLICE_MS = 6, CHAIN_NODES = 5000, LINES_NODES = 50 };
enum { SOLVER_SLICE_MOST_ROUNDS = 50 }; /* so that a slice also ends when the clock is stopped */

static void close_solvers(void)
{
    solver_close(desk.solver);
    lines_solver_close(desk.lines_solver);
    desk.solver = NULL;
    desk.lines_solver = NULL;
}

void desk_drop_advice(void)
{
    thought_close(&desk.hint);
    close_solvers();
    desk.is_thinking = desk.has_move[MARK_ADVISED] = desk.has_move[MARK_REGRETTED] = false;
    desk.status.text[0] = L'\0';
}

static void advise(Move move, Wide status)
{
    desk.has_move[MARK_ADVISED] = true;
    desk.moves[MARK_ADVISED] = move;
    desk.status = status;
}

static void start_solving(bool wants_one_move)
{
    const bool chains = practice_has_chains(desk.practice);
    if (practice_verdict(desk.practice) == VERDICT_SOLVED) {
        desk.status = say(IDS_SOLVED_ALREADY);
        return;
    }
    desk.wants_one_move = wants_one_move;
    const SolverStatus status = chains ? practice_solve(desk.practice, &desk.solver)
                                       : practice_solve_lines(desk.practice, &desk.lines_solver);
    if (status != SOLVER_READY)
        desk.status = say(IDS_SOLVER_NO_GOAL + (int)status - SOLVER_NO_GOAL,
                          chains ? (int)SOLVER_MOST_PAIRS : (int)LINES_SOLVER_MOST_PIECES);
}

/* While a move plays out, the solver would be given the position before it. */
static bool is_between_moves(void)
{
    return !play_has_piece(desk_play()) && practice_verdict(desk.practice) == VERDICT_UNDER_WAY;
}

void desk_solve(App *app, int unused)
{
    (void)app, (void)unused;
    const bool was_solving = desk_is_solving();
    desk_drop_advice();
    if (!was_solving && !is_between_moves())
        start_solving(false);
}

/* The CPU knows nothing of goals, so in a puzzle the hint is a solution's move or there is none. */
void desk_hint(App *app, int unused)
{
    (void)unused;
    desk_drop_advice();
    if (!play_has_piece(desk_play()))
        return;
    if (practice_goal(desk.practice).kind != GOAL_NONE) {
        start_solving(true);
        return;
    }
    const GameId game = desk_play()->game;
    Match match = {.setup = setup_solo(&app->settings, game, default_mode(game), 0),
                   .side_count = 1};
    practice_as_ordinary_play(desk.practice, &match.plays[0]);
    desk.is_thinking = thought_begin(&desk.hint, &match, 0, CPU_LEVELS);
    if (desk.is_thinking)
        desk.status = say(IDS_THINKING);
}

static void report_chain_solutions(const Solutions *solutions)
{
    static const int arrows[] = {IDS_KEY_UP, IDS_KEY_RIGHT, IDS_KEY_DOWN, IDS_KEY_LEFT};
    const Solution *const first = &solutions->items[0];
    if (solutions->count == 0) {
        desk.status = say(IDS_NO_SOLUTION);
        return;
    }
    Wide moves = {0};
    for (const Step *step = first->moves; step < first->moves + first->length; step++)
        wide_append(&moves, L"  ",
                    wide_printf(L"%d%ls", step->x + 1, say(arrows[step->side]).text).text);
    advise((Move){.pair = {first->moves[0].x, (ChildSide)first->moves[0].side}},
           desk.wants_one_move
               ? say(IDS_TOWARDS_GOAL)
               : say(IDS_SOLUTIONS, solutions->count, solutions->more ? L"+" : L"", moves.text));
}

static void report_lines_solution(const LinesSolution *solution)
{
    if (solution->length == 0) {
        desk.status = say(IDS_NO_SOLUTION);
        return;
    }
    const Move move = {.lines = {solution->moves[0].piece, solution->moves[0].spin, 0}};
    Wide status = {0}, order = {0};
    for (int i = 0; i < solution->length; i++)
        wide_append(&order, L" ",
                    wide_printf(L"%hc", board_format.letters[solution->moves[i].piece.kind]).text);
    if (!desk.wants_one_move)
        status = say(IDS_LINES_SOLUTION, order.text);
    if (solution->holds_first)
        wide_append(&status, L"  ", say(IDS_HOLD_FIRST).text);
    wide_append(&status, L"  ",
                say(move.lines.spin == SPIN_FULL ? IDS_SPIN_TOWARDS_GOAL : IDS_TOWARDS_GOAL).text);
    advise(move, status);
}

/* True when it has reported. */
static bool solve_a_little(void)
{
    if (desk.lines_solver) {
        desk.status = say(IDS_THINKING);
        if (!lines_solver_think(desk.lines_solver, LINES_NODES))
            return false;
        report_lines_solution(lines_solver_solution(desk.lines_solver));
        return true;
    }
    const bool has_ended = solver_think(desk.solver, CHAIN_NODES);
    const Solutions *const solutions = solver_solutions(desk.solver);
    desk.status = say(IDS_SOLVING, solver_percent(desk.solver));
    if (!has_ended && !(desk.wants_one_move && solutions->count > 0))
        return false;
    report_chain_solutions(solutions);
    return true;
}

void desk_think(void)
{
    const WallMillis until = clock_now() + SOLVER_SLICE_MS;
    for (int round = 0; round < SOLVER_SLICE_MOST_ROUNDS && desk_is_solving(); round++) {
        if (solve_a_little())
            close_solvers();
        if (clock_now() >= until)
            break;
    }
    Move move;
    if (desk.is_thinking && thought_take(&desk.hint, &move)) {
        desk_drop_advice();
        advise(move,
               say(practice_needs_hold(desk.practice, &move) ? IDS_HINT_HOLDS : IDS_HINT_SHOWN));
    }
}
