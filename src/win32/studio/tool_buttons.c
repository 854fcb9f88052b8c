/* The practice screen's buttons. A few are always there. The rest are in groups, of which one at
 * most is open, so that a newcomer sees little. */
#include "win32/studio/practice_screen.h"

#include "win32/app_settings.h"
#include "win32/commands.h"
#include "win32/paint/words.h"

enum { COLUMN_X = 512, COLUMN_WIDTH = 116, COLUMN_TOP = 47, ROW_STEP = 25, GROUP_GAP = 9 };

/* The column at the right, as it is filled from the top. */
typedef struct {
    const Canvas *canvas;
    Menu *menu;
    int y;
} ButtonColumn;

static RECT take_row(ButtonColumn *column)
{
    column->y += ROW_STEP;
    return stage_spread(column->canvas, COLUMN_X, column->y - ROW_STEP, COLUMN_WIDTH, ROW_STEP - 3);
}

static RECT half_of(const ButtonColumn *column, RECT row, int half)
{
    return rect_column(row, half, 2, stage_px(column->canvas, 3));
}

static MenuItem *add_at(ButtonColumn *column, RECT box, Wide text, ScreenAction *action,
                        int argument)
{
    MenuItem *const item = menu_add(column->menu, box, text, action, argument);
    item->is_small = true;
    return item;
}

static void add_switch(ButtonColumn *column, int text, int command, bool on)
{
    add_at(column, take_row(column), say(text), run_command, command)->is_current = on;
}

static void add_tool(ButtonColumn *column, int text, int command)
{
    add_switch(column, text, command, false);
}

static void add_chain_tools(const PracticeScreen *self, ButtonColumn *column)
{
    const bool stepping = practice_is_stepping(self->practice);
    add_switch(column, IDS_STEPPING, IDM_STEPPING, stepping);
    if (stepping || !is_course_puzzle(self))
        add_tool(column, practice_is_halted(self->practice) ? IDS_NEXT_STEP : IDS_RUN_CHAIN,
                 IDM_RUN_CHAIN);
}

static void add_edit_tools(const PracticeScreen *self, ButtonColumn *column)
{
    add_tool(column, IDS_SET_QUEUE, IDM_QUEUE);
    add_tool(column, IDS_MIRROR, IDM_MIRROR);
    if (is_drill(self))
        return;
    add_tool(column, IDS_SET_GOAL, IDM_GOAL);
    add_tool(column, IDS_CLEAR_FIELD, IDM_CLEAR_FIELD);
    if (practice_has_chains(self->practice)) {
        add_chain_tools(self, column);
        return;
    }
    add_tool(column, IDS_COMMENT, IDM_COMMENT);
    add_tool(column, IDS_ADD_PAGE, IDM_ADD_PAGE);
    if (practice_page_count(self->practice) > 1)
        add_tool(column, IDS_REMOVE_PAGE, IDM_REMOVE_PAGE);
}

static void add_drill_tools(const PracticeScreen *self, ButtonColumn *column)
{
    const Practice *const practice = self->practice;
    add_switch(column, IDS_NEW_PIECES, IDM_NEW_PIECES, self->work->restarts_with_new_pieces);
    add_switch(column, IDS_GRAVITY, IDM_GRAVITY, practice_has_gravity(practice));
    if (!practice_has_chains(practice))
        add_switch(column, IDS_FINESSE, IDM_FINESSE, practice_trains_finesse(practice));
    add_switch(column, IDS_SET_GARBAGE, IDM_GARBAGE, practice_garbage_order(practice).count > 0);
    add_tool(column, IDS_MAKE_TARGET, IDM_MAKE_TARGET);
}

static void step_solution(Screen *screen, int unused, int direction)
{
    (void)unused;
    advice_turn_solution((PracticeScreen *)screen, direction);
}

static void next_solution(Screen *screen, int unused)
{
    step_solution(screen, unused, 1);
}

static void add_solution_tools(const PracticeScreen *self, ButtonColumn *column)
{
    const int count = advice_solution_count(self);
    const bool seeks_clear = !has_goal(self) && !practice_has_chains(self->practice);
    add_tool(column,
             advice_is_solving(self) ? IDS_STOP_SOLVING
             : count > 0             ? IDS_HIDE_SOLUTIONS
             : seeks_clear           ? IDS_SOLVE_PC
                                     : IDS_SOLVE,
             IDM_SOLVE);
    if (count == 0)
        return;
    if (count > 1)
        add_at(column, take_row(column),
               say(IDS_SOLUTION_OF, words_number(self->advice.solution + 1).text,
                   words_number(count).text),
               next_solution, 0)
            ->step = step_solution;
    add_at(column, take_row(column), say(IDS_PLAY_MOVE), advice_play_move, 0);
    add_tool(column, IDS_COPY_SOLUTION, IDM_COPY_SOLUTION);
    if (count > 1 && !practice_has_chains(self->practice))
        add_tool(column, IDS_COPY_SOLUTIONS, IDM_COPY_SOLUTIONS);
}

static void step_bot_time(Screen *screen, int unused, int direction)
{
    enum { FINE_STEP_MS = 100, COARSE_STEP_MS = 500 };
    (void)unused;
    const int now = screen->app->settings.values[SETTING_HINT_BOT_MS];
    const int step = now + direction > COARSE_STEP_MS ? COARSE_STEP_MS : FINE_STEP_MS;
    app_set(screen->app, SETTING_HINT_BOT_MS,
            setting_clamped(SETTING_HINT_BOT_MS, now + direction * step));
}

static void add_bot_tools(const Settings *settings, ButtonColumn *column)
{
    const int time = settings->values[SETTING_HINT_BOT_MS];
    add_switch(column, IDS_HINT_BOT, IDM_HINT_BOT, settings->hint_bot[0]);
    if (settings->hint_bot[0])
        add_at(column, take_row(column), say(IDS_HINT_BOT_TIME, time / 1000, time % 1000 / 100),
               advice_hint, 0)
            ->step = step_bot_time;
}

static void add_solve_tools(const PracticeScreen *self, ButtonColumn *column)
{
    const bool chains = practice_has_chains(self->practice);
    if (chains || !has_goal(self))
        add_switch(column, chains ? IDS_CHAIN_IN_REACH : IDS_PC_IN_REACH, IDM_SHOW_REACH,
                   self->work->shows_reach);
    if (!chains)
        add_tool(column, IDS_CHANCE, IDM_CHANCE);
    if (!chains || has_goal(self))
        add_solution_tools(self, column);
    else if (!is_drill(self))
        add_tool(column, IDS_SET_GOAL, IDM_GOAL);
    if (!chains && !has_goal(self))
        add_bot_tools(&self->screen.app->settings, column);
}

static void add_share_tools(const PracticeScreen *self, ButtonColumn *column)
{
    const bool has_pages =
        !practice_has_chains(self->practice) && practice_page_count(self->practice) > 1;
    add_tool(column, IDS_PASTE, IDM_PASTE);
    add_tool(column, has_pages ? IDS_COPY_PAGES : IDS_COPY_POSITION, IDM_COPY_POSITION);
    if (has_pages)
        add_tool(column, IDS_COPY_PAGE, IDM_COPY_PAGE);
    add_tool(column, IDS_COPY_GAME, IDM_COPY_GAME);
    add_tool(column, IDS_PICTURE_TOOL, IDM_COPY_PICTURE);
    if (practice_has_chains(self->practice))
        add_tool(column, IDS_CHAIN_GIF_TOOL, IDM_SAVE_GIF);
}

static void choose_group(Screen *screen, int group)
{
    Work *const work = ((PracticeScreen *)screen)->work;
    work->group = work->group == (ToolGroup)group ? GROUP_NONE : (ToolGroup)group;
}

static void add_groups(const PracticeScreen *self, ButtonColumn *column)
{
    static void (*const add_tools[TOOL_GROUPS])(const PracticeScreen *,
                                                ButtonColumn *) = {[GROUP_EDIT] = add_edit_tools,
                                                                   [GROUP_DRILL] = add_drill_tools,
                                                                   [GROUP_SOLVE] = add_solve_tools,
                                                                   [GROUP_SHARE] = add_share_tools};
    RECT row = {0};
    for (int i = 0; GROUP_EDIT + i < TOOL_GROUPS; i++) {
        row = i % 2 ? row : take_row(column);
        MenuItem *const item = menu_add(column->menu, half_of(column, row, i % 2),
                                        say(IDS_GROUP_EDIT + i), choose_group, GROUP_EDIT + i);
        item->is_current = (int)self->work->group == GROUP_EDIT + i;
    }
    column->y += GROUP_GAP;
    if (self->work->group != GROUP_NONE)
        add_tools[self->work->group](self, column);
}

static void add_course_tools(const PracticeScreen *self, ButtonColumn *column)
{
    add_solution_tools(self, column);
    if (practice_has_chains(self->practice))
        add_chain_tools(self, column);
    add_tool(column, IDS_COPY_POSITION, IDM_COPY_POSITION);
    if (has_next_puzzle(self))
        add_at(column, take_row(column), say(IDS_NEXT_PUZZLE), open_next_puzzle, 0)->is_current =
            self->verdict == VERDICT_SOLVED;
}

static MenuItem *add_seed_choice(ButtonColumn *column, Wide text, SeedChoice choice)
{
    return add_at(column, take_row(column), text, take_seed_choice, (int)choice);
}

static void add_seed_tools(const PracticeScreen *self, ButtonColumn *column)
{
    const SeedDrill drill = practice_seed_drill(self->practice);
    add_seed_choice(column, say(IDS_SEED_STEPS, drill.steps), SEED_CHOICE_STEPS)->step =
        step_seed_choice;
    add_seed_choice(column, say(IDS_SEED_STAIRS + (int)drill.shape), SEED_CHOICE_SHAPE)->step =
        step_seed_choice;
    add_seed_choice(column, say(IDS_ANOTHER_SEED), SEED_CHOICE_ANOTHER);
    column->y += GROUP_GAP;
    add_switch(column, IDS_SHOW_TRIGGER, IDM_SHOW_REACH, self->work->shows_reach);
    add_seed_choice(column, say(IDS_LARGER_PIECES), SEED_CHOICE_PIECES)->is_current =
        drill.has_drop_set;
    add_switch(column, IDS_GRAVITY, IDM_GRAVITY, practice_has_gravity(self->practice));
    add_switch(column, IDS_STEPPING, IDM_STEPPING, practice_is_stepping(self->practice));
    if (practice_is_halted(self->practice))
        add_tool(column, IDS_NEXT_STEP, IDM_RUN_CHAIN);
    else
        add_tool(column, IDS_COPY_POSITION, IDM_COPY_POSITION);
}

static void choose_brush(Screen *screen, int block)
{
    ((PracticeScreen *)screen)->work->brush = block;
}

static void turn_page(Screen *screen, int command)
{
    advice_drop((PracticeScreen *)screen); /* or the command would turn to another solution */
    go_to_position(screen, command);
}

static void list_footer(const PracticeScreen *self, const Canvas *canvas, Menu *menu)
{
    const Painter *const painter = painter_of(practice_play(self->practice)->game);
    const bool paints =
        self->work->group == GROUP_EDIT && !is_course_puzzle(self) && !is_drill(self);
    for (int block = 1; paints && painter->format->letters[block]; block++) {
        MenuItem *const item = menu_add(menu, stage_spread(canvas, 27 * block - 7, 448, 25, 25),
                                        wide_of(L""), choose_brush, block);
        item->picture = painter->sprite_of(block);
        item->is_current = block == self->work->brush;
    }
    if (practice_page_count(self->practice) > 1) {
        menu_add(menu, stage_spread(canvas, 310, 448, 94, 25), say(IDS_PAGE_BACK), turn_page,
                 IDM_PAGE_BACK);
        menu_add(menu, stage_spread(canvas, 408, 448, 94, 25), say(IDS_PAGE_ON), turn_page,
                 IDM_PAGE_ON);
    }
    menu_add(menu, stage_spread(canvas, 512, 448, 108, 25), say(IDS_BACK), go_back, 0);
}

void tools_list_items(const Screen *screen, Menu *menu)
{
    const PracticeScreen *const self = (const PracticeScreen *)screen;
    ButtonColumn column = {&screen->app->canvas, menu, COLUMN_TOP};
    const RECT row = take_row(&column);
    add_at(&column, half_of(&column, row, 0), say(IDS_UNDO), run_command, IDM_UNDO);
    add_at(&column, half_of(&column, row, 1), say(IDS_REDO), run_command, IDM_REDO);
    add_tool(&column, IDS_TRY_AGAIN, IDM_RESTART);
    add_tool(&column, IDS_HINT, IDM_HINT);
    column.y += GROUP_GAP;
    if (is_course_puzzle(self))
        add_course_tools(self, &column);
    else if (is_seed_drill(self))
        add_seed_tools(self, &column);
    else
        add_groups(self, &column);
    list_footer(self, column.canvas, menu);
}
