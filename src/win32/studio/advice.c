/* Hints and solutions. The CPU thinks on its own thread, and a search works a little each tick. */
#include "win32/studio/practice_screen.h"

#include "win32/paint/words.h"

enum { SLICE_MS = 6, CPU_PLAN_MOVES = 3 };
enum { SLICE_MOST_ROUNDS = 200 }; /* so that a slice also ends when the clock is stopped */

bool think_for_a_slice(bool (*think)(void *search), void *search)
{
    const WallMillis until = clock_now() + SLICE_MS;
    for (int round = 0; round < SLICE_MOST_ROUNDS && clock_now() < until; round++)
        if (think(search))
            return true;
    return false;
}

static bool think_of_plans(void *search)
{
    return plan_search_think(search);
}

bool plan_search_slice(PlanSearch *search)
{
    return think_for_a_slice(think_of_plans, search);
}

void advice_drop(PracticeScreen *self)
{
    search_job_close(&self->advice.cpu);
    hint_bot_withdraw(&self->hint_bot);
    plan_search_close(self->advice.search);
    self->advice = (Advice){.kind = ADVICE_NONE};
    self->status.text[0] = L'\0';
}

static void begin(PracticeScreen *self, AdviceKind kind)
{
    advice_drop(self);
    self->advice.kind = kind;
    self->advice.plan = plan_begin(self->practice);
}

static void give_up(PracticeScreen *self, Wide status)
{
    advice_drop(self);
    self->status = status;
}

static void start_search(PracticeScreen *self, AdviceKind kind)
{
    if (practice_verdict(self->practice) == VERDICT_SOLVED) {
        give_up(self, say(IDS_SOLVED_ALREADY));
        return;
    }
    begin(self, kind);
    if (kind == ADVICE_SOLUTIONS) /* where their buttons are */
        self->work->group = GROUP_SOLVE;
    const SolverStatus status = plan_search_open(&self->advice.search, self->practice,
                                                 kind == ADVICE_SOLUTIONS ? SEEK_ALL : SEEK_FIRST);
    if (status == SOLVER_READY)
        self->advice.search_state = SEARCH_RUNS;
    else
        give_up(self, say(IDS_SOLVER_NO_GOAL + (int)status - SOLVER_NO_GOAL,
                          practice_has_chains(self->practice) ? (int)SOLVER_MOST_PAIRS
                                                              : (int)LINES_SOLVER_MOST_PIECES));
}

/* Has the CPU, or the bot, think of the move that follows the plan so far. */
static void ask_cpu(PracticeScreen *self)
{
    Advice *const advice = &self->advice;
    const GameId game = practice_play(self->practice)->game;
    Match match = {.setup = setup_solo(&self->screen.app->settings, game, default_mode(game), 0)};
    advice->cpu_is_thinking =
        advice->plan.count < CPU_PLAN_MOVES &&
        plan_moves_made(&advice->plan, self->practice) == 0 &&
        play_has_piece(practice_play(self->practice)) &&
        plan_outcome(&advice->plan, self->practice, &match.plays[0]) &&
        (advice->kind == ADVICE_OF_BOT
             ? hint_bot_ask(&self->hint_bot, &self->screen.app->settings, &match.plays[0])
             : search_job_begin(&advice->cpu, &match, 0, CPU_LEVELS));
    if (!advice->cpu_is_thinking)
        hint_bot_withdraw(&self->hint_bot);
}

/* True when the move that was asked for has come. */
static bool take_move(PracticeScreen *self, Millis passed, Move *move)
{
    if (self->advice.kind != ADVICE_OF_BOT)
        return search_job_take(&self->advice.cpu, move);
    BotFault fault;
    const bool has_come = hint_bot_take(&self->hint_bot, passed, move, &fault);
    if (fault != BOT_IS_SOUND)
        give_up(self, words_bot_fault(fault, L" "));
    return has_come;
}

/* `adviser` is ADVICE_OF_CPU or ADVICE_OF_BOT. */
static void hint_by(PracticeScreen *self, AdviceKind adviser)
{
    begin(self, adviser);
    ask_cpu(self);
}

static void hint_at_target(PracticeScreen *self)
{
    begin(self, ADVICE_FOR_TARGET);
    self->advice.plan = practice_target_plan(self->practice);
    if (self->advice.plan.count == 0)
        give_up(self, say(IDS_NO_WAY));
}

/* The CPU takes over where there is no seed chain, or it is spoilt. */
static void hint_at_chains(PracticeScreen *self)
{
    const SeedPlan found = practice_seed_plan(self->practice);
    if (found.plan.count == 0) {
        hint_by(self, ADVICE_OF_CPU);
        return;
    }
    begin(self, found.sets_off ? ADVICE_FIRING_SEED : ADVICE_KEEPING_SEED);
    self->advice.plan = found.plan;
}

static void show_quiz_answer(PracticeScreen *self)
{
    begin(self, ADVICE_OF_QUIZ);
    self->advice.plan = plan_of_quiz(self->practice);
}

/* The CPU knows nothing of goals and targets, so it is asked only where there is neither. */
void advice_hint(Screen *screen, int unused)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    (void)unused;
    self->advice.hint_awaits_piece = play_is_playing_out(practice_play(self->practice));
    if (!play_has_piece(practice_play(self->practice)))
        return;
    if (has_goal(self))
        start_search(self, ADVICE_FOR_GOAL);
    else if (plan_of_quiz(self->practice).count > 0)
        show_quiz_answer(self);
    else if (is_drill(self) && !is_seed_drill(self) &&
             practice_target_verdict(self->practice) != TARGET_BUILT)
        hint_at_target(self);
    else if (practice_has_chains(self->practice))
        hint_at_chains(self);
    else if (screen->app->settings.hint_bot[0])
        hint_by(self, ADVICE_OF_BOT);
    else
        start_search(self, ADVICE_FOR_PERFECT_CLEAR);
}

int advice_solution_count(const PracticeScreen *self)
{
    return self->advice.kind == ADVICE_SOLUTIONS ? plan_search_found(self->advice.search).count : 0;
}

/* One button starts the search, cancels it, and hides its solutions. It does not start one while a
 * move plays out, since the search would be given the position before that move. */
void advice_solve(Screen *screen, int unused)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    (void)unused;
    const bool is_between_moves = !play_has_piece(practice_play(self->practice)) &&
                                  practice_verdict(self->practice) == VERDICT_UNDER_WAY;
    if (advice_is_solving(self) && advice_solution_count(self) > 0)
        self->advice.search_state = SEARCH_CANCELLED;
    else if (advice_is_solving(self))
        give_up(self, say(IDS_CANCELLED_EMPTY));
    else if (self->advice.kind == ADVICE_SOLUTIONS)
        advice_drop(self);
    else if (!is_between_moves)
        start_search(self, ADVICE_SOLUTIONS);
}

void advice_turn_solution(PracticeScreen *self, int direction)
{
    Advice *const advice = &self->advice;
    const int count = advice_solution_count(self);
    if (count == 0)
        return;
    advice->solution = (advice->solution + direction + count) % count;
    advice->plan = plan_search_plan(advice->search, advice->solution);
    plan_return_to_start(&advice->plan, self->practice);
    note_position_changed(self);
}

/* After the last move, or a move that strayed, it goes back to the start. */
void advice_play_move(Screen *screen, int unused)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    (void)unused;
    self->advice.has_played = true;
    if (!play_is_playing_out(practice_play(self->practice)) &&
        !plan_play_move(&self->advice.plan, self->practice))
        advice_turn_solution(self, 0);
}

static void go_on_searching(PracticeScreen *self)
{
    Advice *const advice = &self->advice;
    if (plan_search_slice(advice->search))
        advice->search_state = SEARCH_ENDED;
    const bool has_ended = advice->search_state == SEARCH_ENDED;
    if (plan_search_found(advice->search).count > 0) {
        /* The list changes its order as it grows, which must not change what is being followed. */
        if (advice->plan.count == 0 ||
            (has_ended && plan_moves_made(&advice->plan, self->practice) == 0))
            advice->plan = plan_search_plan(advice->search, advice->solution);
        if (advice->kind == ADVICE_FOR_PERFECT_CLEAR &&
            plan_meets_garbage(&advice->plan, self->practice))
            hint_by(self, ADVICE_OF_CPU);
    } else if (has_ended && advice->kind == ADVICE_FOR_PERFECT_CLEAR) {
        hint_by(self, ADVICE_OF_CPU);
    } else if (has_ended) {
        const bool has_moved = practice_play(self->practice)->stats.pieces > 0;
        give_up(self, say(!has_goal(self) ? IDS_NO_PC
                          : has_moved     ? IDS_NO_SOLUTION
                                          : IDS_UNSOLVABLE));
    }
}

void advice_think(PracticeScreen *self, Millis passed)
{
    Advice *const advice = &self->advice;
    const bool is_left_behind = advice->plan.count == 0
                                    ? plan_moves_made(&advice->plan, self->practice) != 0
                                    : !plan_has_start(&advice->plan, self->practice);
    if (advice->kind != ADVICE_NONE && is_left_behind)
        advice_drop(self);
    if (advice_is_solving(self)) {
        advice->search_ms += passed;
        go_on_searching(self);
    }
    /* These plans know only three pairs, so they are made anew as each comes into sight. */
    const bool is_outdated =
        (advice->kind == ADVICE_FOR_TARGET || advice->kind == ADVICE_KEEPING_SEED) &&
        practice_has_chains(self->practice) &&
        !play_is_playing_out(practice_play(self->practice)) &&
        plan_moves_made(&advice->plan, self->practice) > 0 &&
        practice_target_verdict(self->practice) == TARGET_UNDER_WAY;
    if (is_outdated || advice->hint_awaits_piece)
        advice_hint(&self->screen, 0);
    if (advice->cpu_is_thinking &&
        take_move(self, passed, &advice->plan.moves[advice->plan.count])) {
        advice->plan.count++;
        ask_cpu(self);
    }
}

/* When both moves end in one place, the fault lay in the keys. */
void advice_compare(PracticeScreen *self, Move played, Move better)
{
    if (!practice_has_chains(self->practice) &&
        piece_same_cells(&played.lines.piece, &better.lines.piece)) {
        practice_show_keys_to(self->practice, &better.lines.piece);
        return;
    }
    begin(self, ADVICE_OF_REVIEW);
    self->advice.plan.moves[self->advice.plan.count++] = better;
    self->advice.regretted = played;
    self->work->shows_reach = false;
}
