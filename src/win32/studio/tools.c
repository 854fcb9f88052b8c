/* The practice screen's commands. Its buttons run them too. */
#include "win32/studio/practice_screen.h"

#include "otoshimono/course.h"
#include "win32/app_settings.h"
#include "win32/dialogs/dialogs.h"
#include "win32/dialogs/studio_dialogs.h"

bool has_next_puzzle(const PracticeScreen *self)
{
    return is_course_puzzle(self) && practice_course_number(self->practice) + 1 < COURSE_PUZZLES;
}

void open_next_puzzle(Screen *screen, int unused)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    (void)unused;
    studio_open_puzzle(screen->app, practice_course_number(self->practice) + 1);
}

/* A hint is dropped, so that the next try is the player's own. A list of solutions stays. */
static void restart(PracticeScreen *self)
{
    if (self->advice.kind != ADVICE_SOLUTIONS || self->work->restarts_with_new_pieces)
        advice_drop(self);
    practice_restart(self->practice, self->work->restarts_with_new_pieces);
}

static void turn_page(PracticeScreen *self, int direction)
{
    if (advice_solution_count(self) > 0) {
        advice_turn_solution(self, direction);
        return;
    }
    advice_drop(self);
    if (is_seed_drill(self))
        step_seed_choice(&self->screen, SEED_CHOICE_STEPS, -direction);
    else
        practice_turn_to(self->practice, practice_page(self->practice) + direction);
}

void go_to_position(Screen *screen, int command)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    bool has_moved = true;
    if (command == IDM_UNDO)
        has_moved = practice_undo(self->practice);
    else if (command == IDM_REDO)
        has_moved = practice_redo(self->practice);
    else if (command == IDM_RESTART)
        restart(self);
    else
        turn_page(self, command == IDM_PAGE_ON ? 1 : -1);
    if (has_moved)
        note_position_changed(self);
}

static void toggle(Screen *screen, int command)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    Practice *const practice = self->practice;
    if (command == IDM_GRAVITY)
        practice_set_gravity(practice, !practice_has_gravity(practice));
    else if (command == IDM_STEPPING)
        practice_set_stepping(practice, !practice_is_stepping(practice));
    else if (command == IDM_NEW_PIECES)
        self->work->restarts_with_new_pieces = !self->work->restarts_with_new_pieces;
    else if (command == IDM_SHOW_REACH)
        self->work->shows_reach = !self->work->shows_reach;
    else if (practice_has_chains(practice))
        self->status = say(IDS_ONLY_IN_LINES);
    else
        practice_train_finesse(practice, !practice_trains_finesse(practice));
}

static void run_chain(Screen *screen, int unused)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    (void)unused;
    if (practice_is_halted(self->practice))
        practice_go_on(self->practice);
    else if (!practice_run_field(self->practice))
        self->status = say(IDS_NOTHING_TO_RUN);
}

static void make_target(Screen *screen, int unused)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    (void)unused;
    Target target;
    Position start;
    const TargetFault fault = practice_make_target(self->practice, &target, &start);
    if (fault == TARGET_OK)
        studio_open_own_drill(screen->app, &target, &start);
    else
        self->status = say(IDS_SHAPE_IS_EMPTY + (int)fault - TARGET_IS_EMPTY);
}

static void order_garbage(Screen *screen, int unused)
{
    static const GarbageOrder usual[] = {[GARBAGE_IN_BLOCKS] = {6, 8}, [GARBAGE_IN_LINES] = {2, 7}};
    PracticeScreen *const self = (PracticeScreen *)screen;
    (void)unused;
    const GarbageUnit unit = games[practice_play(self->practice)->game].garbage;
    GarbageOrder order = practice_garbage_order(self->practice);
    if (order.count == 0) /* Fever's gauge needs enough for each step of a chain to offset */
        order = practice_has_fever(self->practice) ? (GarbageOrder){12, 8} : usual[unit];
    if (garbage_dialog(screen->app, unit, &order))
        practice_order_garbage(self->practice, order);
}

static void toggle_hint_bot(Screen *screen, int unused)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    (void)unused;
    Settings settings = screen->app->settings;
    if (settings.hint_bot[0]) {
        settings.hint_bot[0] = '\0';
    } else if (practice_has_chains(self->practice)) {
        self->status = say(IDS_ONLY_IN_LINES);
        return;
    } else if (!bot_dialog(screen->app, settings.hint_bot)) {
        return;
    }
    advice_drop(self);
    hint_bot_close(&self->hint_bot);
    app_change_settings(screen->app, &settings);
}

const MenuBarCommand tool_commands[] = {
    {IDM_UNDO, go_to_position, IDM_UNDO},
    {IDM_REDO, go_to_position, IDM_REDO},
    {IDM_RESTART, go_to_position, IDM_RESTART},
    {IDM_PAGE_BACK, go_to_position, IDM_PAGE_BACK},
    {IDM_PAGE_ON, go_to_position, IDM_PAGE_ON},
    {IDM_QUEUE, edit_position, IDM_QUEUE},
    {IDM_GOAL, edit_position, IDM_GOAL},
    {IDM_MIRROR, edit_position, IDM_MIRROR},
    {IDM_CLEAR_FIELD, edit_position, IDM_CLEAR_FIELD},
    {IDM_ADD_PAGE, edit_pages, IDM_ADD_PAGE},
    {IDM_REMOVE_PAGE, edit_pages, IDM_REMOVE_PAGE},
    {IDM_COMMENT, edit_pages, IDM_COMMENT},
    {IDM_GRAVITY, toggle, IDM_GRAVITY},
    {IDM_STEPPING, toggle, IDM_STEPPING},
    {IDM_NEW_PIECES, toggle, IDM_NEW_PIECES},
    {IDM_SHOW_REACH, toggle, IDM_SHOW_REACH},
    {IDM_FINESSE, toggle, IDM_FINESSE},
    {IDM_RUN_CHAIN, run_chain, 0},
    {IDM_MAKE_TARGET, make_target, 0},
    {IDM_GARBAGE, order_garbage, 0},
    {IDM_HINT, advice_hint, 0},
    {IDM_HINT_BOT, toggle_hint_bot, 0},
    {IDM_SOLVE, advice_solve, 0},
    {IDM_CHANCE, ask_for_chance, 0},
    {IDM_COPY_POSITION, copy_as_link, IDM_COPY_POSITION},
    {IDM_COPY_GAME, copy_as_link, IDM_COPY_GAME},
    {IDM_COPY_PAGE, copy_as_link, IDM_COPY_PAGE},
    {IDM_COPY_SOLUTION, copy_as_link, IDM_COPY_SOLUTION},
    {IDM_COPY_SOLUTIONS, copy_as_link, IDM_COPY_SOLUTIONS},
    {IDM_COPY_PICTURE, copy_picture, 0},
    {IDM_SAVE_GIF, save_chain_gif, 0},
    {0},
};
