/* Hints and solutions. The CPU thinks on its own thread, and a solver works a little each tick. */
#include "win32/studio/practice_screen.h"

#include "win32/paint/words.h"

enum { SOLVER_SLICE_MS = 6, CHAIN_NODES = 5000, LINES_NODES = 50 };
enum { SOLVER_SLICE_MOST_ROUNDS = 50 }; /* so that a slice also ends when the clock is stopped */

static void close_solvers(PracticeScreen *self)
{
    solver_close(self->solver);
    lines_solver_close(self->lines_solver);
    self->solver = NULL;
    self->lines_solver = NULL;
}

void advice_drop(PracticeScreen *self)
{
    search_job_close(&self->hint);
    close_solvers(self);
    self->is_thinking = self->has_move[MARK_ADVISED] = self->has_move[MARK_REGRETTED] = false;
    self->status.text[0] = L'\0';
}

static void advise(PracticeScreen *self, Move move, Wide status)
{
    self->has_move[MARK_ADVISED] = true;
    self->moves[MARK_ADVISED] = move;
    self->status = status;
}

static void start_solving(PracticeScreen *self, bool wants_one_move)
{
    const bool chains = practice_has_chains(self->practice);
    if (practice_verdict(self->practice) == VERDICT_SOLVED) {
        self->status = say(IDS_SOLVED_ALREADY);
        return;
    }
    self->wants_one_move = wants_one_move;
    const SolverStatus status = chains ? practice_solve(self->practice, &self->solver)
                                       : practice_solve_lines(self->practice, &self->lines_solver);
    if (status != SOLVER_READY)
        self->status = say(IDS_SOLVER_NO_GOAL + (int)status - SOLVER_NO_GOAL,
                           chains ? (int)SOLVER_MOST_PAIRS : (int)LINES_SOLVER_MOST_PIECES);
}

/* While a move plays out, the solver would be given the position before it. */
static bool is_between_moves(const PracticeScreen *self)
{
    return !play_has_piece(practice_play(self->practice)) &&
           practice_verdict(self->practice) == VERDICT_UNDER_WAY;
}

void advice_solve(Screen *screen, int unused)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    (void)unused;
    const bool was_solving = advice_is_solving(self);
    advice_drop(self);
    if (!was_solving && !is_between_moves(self))
        start_solving(self, false);
}

/* The CPU knows nothing of goals, so in a puzzle the hint is a solution's move or there is none. */
void advice_hint(Screen *screen, int unused)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    (void)unused;
    advice_drop(self);
    if (!play_has_piece(practice_play(self->practice)))
        return;
    if (practice_goal(self->practice).kind != GOAL_NONE) {
        start_solving(self, true);
        return;
    }
    const GameId game = practice_play(self->practice)->game;
    Match match = {.setup = setup_solo(&screen->app->settings, game, default_mode(game), 0)};
    practice_as_ordinary_play(self->practice, &match.plays[0]);
    self->is_thinking = search_job_begin(&self->hint, &match, 0, CPU_LEVELS);
    if (self->is_thinking)
        self->status = say(IDS_THINKING);
}

/* Counted from 1: "3" for an upright pair, and "3–4" for one that lies across two. */
static Wide columns_of(const Step *step)
{
    const int left = step->x + 1 - (step->facing == CHILD_LEFT);
    return step->facing == CHILD_LEFT || step->facing == CHILD_RIGHT
               ? wide_printf(L"%d\u2013%d", left, left + 1)
               : words_number(left);
}

static Wide describe_solutions(const Solutions *solutions)
{
    const Solution *const first = &solutions->items[0];
    const int how_many = solutions->count == 1 ? IDS_ONE_SOLUTION : IDS_SOLUTIONS;
    Wide text =
        say(solutions->more ? IDS_MANY_SOLUTIONS : how_many, words_number(solutions->count).text);
    Wide columns = {0};
    for (int i = 0; i < first->length; i++)
        wide_append(&columns, say(IDS_COMMA).text, columns_of(&first->moves[i]).text);
    wide_append(
        &text, L" ",
        say(first->length > 1 ? IDS_SOLUTION_COLUMNS : IDS_TOWARDS_GOAL, columns.text).text);
    return text;
}

static void report_chain_solutions(PracticeScreen *self, const Solutions *solutions)
{
    if (solutions->count == 0) {
        self->status = say(IDS_NO_SOLUTION);
        return;
    }
    const Step *const first = &solutions->items[0].moves[0];
    advise(self, (Move){.pair = {first->x, (Facing)first->facing}},
           self->wants_one_move ? say(IDS_TOWARDS_GOAL) : describe_solutions(solutions));
}

static void report_lines_solution(PracticeScreen *self, const LinesSolution *solution)
{
    if (solution->length == 0) {
        self->status = say(IDS_NO_SOLUTION);
        return;
    }
    const Move move = {.lines = {solution->moves[0].piece, solution->moves[0].spin, 0}};
    Wide status = {0}, order = {0};
    for (int i = 0; i < solution->length; i++)
        wide_append(&order, L" ",
                    wide_printf(L"%hc", board_format.letters[solution->moves[i].piece.kind]).text);
    if (!self->wants_one_move)
        status = say(IDS_LINES_SOLUTION, order.text);
    if (solution->holds_first)
        wide_append(&status, L"  ", say(IDS_HOLD_FIRST).text);
    wide_append(&status, L"  ",
                say(move.lines.spin == SPIN_FULL ? IDS_SPIN_TOWARDS_GOAL : IDS_TOWARDS_GOAL).text);
    advise(self, move, status);
}

/* True when it has reported. */
static bool solve_a_little(PracticeScreen *self)
{
    if (self->lines_solver) {
        self->status = say(IDS_THINKING);
        if (!lines_solver_think(self->lines_solver, LINES_NODES))
            return false;
        report_lines_solution(self, lines_solver_solution(self->lines_solver));
        return true;
    }
    const bool has_ended = solver_think(self->solver, CHAIN_NODES);
    const Solutions *const solutions = solver_solutions(self->solver);
    self->status = say(IDS_SOLVING, solver_percent(self->solver));
    if (!has_ended && !(self->wants_one_move && solutions->count > 0))
        return false;
    report_chain_solutions(self, solutions);
    return true;
}

void advice_think(PracticeScreen *self)
{
    const WallMillis until = clock_now() + SOLVER_SLICE_MS;
    for (int round = 0; round < SOLVER_SLICE_MOST_ROUNDS && advice_is_solving(self); round++) {
        if (solve_a_little(self))
            close_solvers(self);
        if (clock_now() >= until)
            break;
    }
    Move move;
    if (self->is_thinking && search_job_take(&self->hint, &move)) {
        advice_drop(self);
        advise(self, move,
               say(practice_needs_hold(self->practice, &move) ? IDS_HINT_HOLDS : IDS_HINT_SHOWN));
    }
}

void advice_compare(PracticeScreen *self, Move played, Move better)
{
    self->has_move[MARK_ADVISED] = self->has_move[MARK_REGRETTED] = true;
    self->moves[MARK_ADVISED] = better;
    self->moves[MARK_REGRETTED] = played;
    self->work->shows_chain_in_reach = false;
    self->status = say(IDS_BOTH_SHOWN);
}
