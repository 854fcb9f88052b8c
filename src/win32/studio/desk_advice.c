/* Hints, which the CPU thinks of on its thread, and solutions, sought a little each tick. */
#include "win32/studio/desk.h"

enum { SOLVER_SLICE_MS = 6, SOLVER_NODES = 5000 };

void desk_drop_advice(void)
{
    thought_close(&desk.hint);
    solver_close(desk.solver);
    desk.solver = NULL;
    desk.is_thinking = desk.has_move[MARK_ADVISED] = desk.has_move[MARK_REGRETTED] = false;
    desk.status.text[0] = L'\0';
}

static void advise(Move move, Wide status)
{
    desk.has_move[MARK_ADVISED] = true;
    desk.moves[MARK_ADVISED] = move;
    desk.status = status;
}

void desk_solve(App *app, int unused)
{
    (void)app, (void)unused;
    const bool was_solving = desk.solver != NULL;
    desk_drop_advice();
    const SolverStatus status =
        was_solving ? SOLVER_READY : practice_solve(desk.practice, &desk.solver);
    if (status != SOLVER_READY)
        desk.status = say(IDS_SOLVER_NO_GOAL + (int)status - SOLVER_NO_GOAL, SOLVER_MOST_PAIRS);
}

void desk_hint(App *app, int unused)
{
    (void)unused;
    desk_drop_advice();
    /* In a puzzle the move that solves it is a better hint than the CPU's taste. */
    if (!play_has_piece(desk_play()) || practice_solve(desk.practice, &desk.solver) == SOLVER_READY)
        return;
    const GameId game = desk_play()->game;
    Match match = {.setup = setup_solo(&app->settings, game, default_mode(game), 0),
                   .side_count = 1};
    practice_as_ordinary_play(desk.practice, &match.plays[0]);
    desk.is_thinking = thought_open(&desk.hint, games[game].family);
    if (desk.is_thinking) {
        thought_begin(&desk.hint, &match, 0, CPU_LEVELS);
        desk.status = say(IDS_THINKING);
    }
}

static void report_solutions(const Solutions *solutions)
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
           say(IDS_SOLUTIONS, solutions->count, solutions->more ? L"+" : L"", moves.text));
}

static void go_on_solving(void)
{
    for (const WallMillis until = clock_now() + SOLVER_SLICE_MS; clock_now() < until;) {
        if (solver_think(desk.solver, SOLVER_NODES)) {
            report_solutions(solver_solutions(desk.solver));
            solver_close(desk.solver);
            desk.solver = NULL;
            return;
        }
    }
    desk.status = say(IDS_SOLVING, solver_percent(desk.solver));
}

void desk_think(void)
{
    Move move;
    if (desk.solver) {
        go_on_solving();
    } else if (desk.is_thinking && thought_take(&desk.hint, &move)) {
        desk_drop_advice();
        advise(move,
               say(practice_needs_hold(desk.practice, &move) ? IDS_HINT_HOLDS : IDS_HINT_SHOWN));
    }
}
