/* The practice screen's buttons, and its commands in the menu bar. */
#include "win32/studio/practice_screen.h"

#include "otoshimono/course.h"
#include "win32/commands.h"
#include "win32/dialogs/dialogs.h"
#include "win32/system/clipboard.h"
#include "win32/system/notice.h"

#include <stdlib.h>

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

static bool ask_for_queue(const App *app, Practice *practice)
{
    QueueText queue = practice_queue(practice);
    if (!queue_dialog(app, play_family(practice_play(practice)), &queue))
        return false;
    if (practice_set_queue(practice, text_of(queue.text)).fault == QUEUE_OK)
        return true;
    notice_out_of_memory(); /* the dialog has refused every other fault */
    return false;
}

void edit_position(Screen *screen, int command)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    Practice *const practice = self->practice;
    bool changed = true;
    if (command == IDM_UNDO)
        changed = practice_undo(practice);
    else if (command == IDM_REDO)
        changed = practice_redo(practice);
    else if (command == IDM_QUEUE)
        changed = ask_for_queue(screen->app, practice);
    else if (command == IDM_RESTART)
        practice_rewind(practice);
    else if (command == IDM_CLEAR_FIELD)
        practice_clear(practice);
    else
        practice_turn_to(practice, practice_page(practice) + (command == IDM_PAGE_ON ? 1 : -1));
    if (changed && (command == IDM_QUEUE || command == IDM_CLEAR_FIELD))
        note_edited(self);
    else if (changed)
        note_position_changed(self);
}

static void toggle(Screen *screen, int command)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    if (command == IDM_GRAVITY)
        practice_set_gravity(self->practice, !practice_has_gravity(self->practice));
    else if (command == IDM_STEPPING)
        practice_set_stepping(self->practice, !practice_is_stepping(self->practice));
    else
        self->work->shows_chain_in_reach = !self->work->shows_chain_in_reach;
}

static void run_chain(Screen *screen, int unused)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    (void)unused;
    advice_drop(self);
    if (practice_is_halted(self->practice))
        practice_go_on(self->practice);
    else if (!practice_run_field(self->practice))
        self->status = say(IDS_NOTHING_TO_RUN);
}

static void choose_brush(Screen *screen, int block)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    self->work->brush = block;
}

static void copy(Screen *screen, int whole_game)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    const WrittenLink written =
        whole_game ? practice_copy_game(self->practice) : practice_copy_position(self->practice);
    if (written.text && clipboard_write(screen->app->window, written.text)) {
        self->status = say(written.format == FORMAT_ROWS ? IDS_COPIED_ROWS : IDS_COPIED_LINK);
        self->work->has_uncopied_edits = practice_has_edits_on_other_pages(self->practice);
    } else {
        self->status = say(IDS_COPY_FAILED);
    }
    free(written.text);
}

static MenuItem *add_tool(const Canvas *canvas, Menu *menu, int text, ScreenAction *action,
                          int argument)
{
    const RECT box = stage_spread(canvas, 512, 57 + 25 * menu->count, 116, 22);
    MenuItem *const item = menu_add(menu, box, say(text), action, argument);
    item->is_small = true;
    return item;
}

static void list_tools(const PracticeScreen *self, const Canvas *canvas, Menu *menu)
{
    const Practice *const practice = self->practice;
    const bool chains = practice_has_chains(practice), editable = !is_course_puzzle(self);
    const bool has_goal = practice_goal(practice).kind != GOAL_NONE;
    const bool stepping = practice_is_stepping(practice);
    const struct {
        int command, text;
        bool offered, on;
    } tools[] = {
        {IDM_UNDO, IDS_UNDO, true, false},
        {IDM_REDO, IDS_REDO, true, false},
        {IDM_RESTART, IDS_TRY_AGAIN, has_goal, false},
        {IDM_HINT, IDS_HINT, true, false},
        {IDM_SOLVE, advice_is_solving(self) ? IDS_STOP_SOLVING : IDS_SOLVE, has_goal, false},
        {IDM_CHAIN_IN_REACH, IDS_CHAIN_IN_REACH, chains && editable,
         self->work->shows_chain_in_reach},
        {IDM_GRAVITY, IDS_GRAVITY, editable, practice_has_gravity(practice)},
        {IDM_STEPPING, IDS_STEPPING, chains, stepping},
        {IDM_RUN_CHAIN, practice_is_halted(practice) ? IDS_NEXT_STEP : IDS_RUN_CHAIN,
         chains && (editable || stepping), false},
        {IDM_QUEUE, IDS_SET_QUEUE, editable, false},
        {IDM_CLEAR_FIELD, IDS_CLEAR_FIELD, editable, false},
        {IDM_PASTE, IDS_PASTE, editable, false},
        {IDM_COPY_POSITION, IDS_COPY_POSITION, true, false},
        {IDM_COPY_GAME, IDS_COPY_GAME, editable, false},
    };
    for (int i = 0; i < COUNT_OF(tools); i++)
        if (tools[i].offered)
            add_tool(canvas, menu, tools[i].text, run_command, tools[i].command)->is_current =
                tools[i].on;
    if (has_next_puzzle(self))
        add_tool(canvas, menu, IDS_NEXT_PUZZLE, open_next_puzzle, 0)->is_current =
            self->verdict == VERDICT_SOLVED;
}

void tools_list_items(const Screen *screen, Menu *menu)
{
    const PracticeScreen *const self = (const PracticeScreen *)screen;
    const Canvas *const canvas = &screen->app->canvas;
    const Painter *const painter = painter_of(practice_play(self->practice)->game);
    list_tools(self, canvas, menu);
    for (int block = 1; painter->format->letters[block] && !is_course_puzzle(self); block++) {
        MenuItem *const item = menu_add(menu, stage_spread(canvas, 27 * block - 7, 448, 25, 25),
                                        wide_of(L""), choose_brush, block);
        item->picture = painter->sprite_of(block);
        item->is_current = block == self->work->brush;
    }
    if (practice_page_count(self->practice) > 1) {
        menu_add(menu, stage_spread(canvas, 310, 448, 94, 25), say(IDS_PAGE_BACK), edit_position,
                 IDM_PAGE_BACK);
        menu_add(menu, stage_spread(canvas, 408, 448, 94, 25), say(IDS_PAGE_ON), edit_position,
                 IDM_PAGE_ON);
    }
    menu_add(menu, stage_spread(canvas, 512, 448, 108, 25), say(IDS_BACK), go_back, 0);
}

const MenuBarCommand tool_commands[] = {
    {IDM_UNDO, edit_position, IDM_UNDO},
    {IDM_REDO, edit_position, IDM_REDO},
    {IDM_RESTART, edit_position, IDM_RESTART},
    {IDM_QUEUE, edit_position, IDM_QUEUE},
    {IDM_CLEAR_FIELD, edit_position, IDM_CLEAR_FIELD},
    {IDM_PAGE_BACK, edit_position, IDM_PAGE_BACK},
    {IDM_PAGE_ON, edit_position, IDM_PAGE_ON},
    {IDM_GRAVITY, toggle, IDM_GRAVITY},
    {IDM_STEPPING, toggle, IDM_STEPPING},
    {IDM_CHAIN_IN_REACH, toggle, IDM_CHAIN_IN_REACH},
    {IDM_RUN_CHAIN, run_chain, 0},
    {IDM_HINT, advice_hint, 0},
    {IDM_SOLVE, advice_solve, 0},
    {IDM_COPY_POSITION, copy, false},
    {IDM_COPY_GAME, copy, true},
    {0},
};
