/* The practice screen's buttons and menu commands. */
#include "win32/studio/desk.h"

#include "otoshimono/course.h"
#include "win32/dialogs/dialogs.h"

bool desk_has_next_puzzle(void)
{
    return desk_is_in_course() && practice_course_number(desk.practice) + 1 < COURSE_PUZZLES;
}

void desk_next_puzzle(App *app, int unused)
{
    (void)unused;
    studio_open_puzzle(app, practice_course_number(desk.practice) + 1);
}

void desk_edit(App *app, int command)
{
    Practice *const practice = desk.practice;
    bool changed = true;
    if (command == IDM_UNDO)
        changed = practice_undo(practice);
    else if (command == IDM_REDO)
        changed = practice_redo(practice);
    else if (command == IDM_QUEUE)
        changed = queue_dialog(app, practice);
    else if (command == IDM_RESTART)
        practice_rewind(practice);
    else if (command == IDM_CLEAR_FIELD)
        practice_clear(practice);
    else
        practice_turn_to(practice, practice_page(practice) + (command == IDM_PAGE_ON ? 1 : -1));
    if (changed && (command == IDM_QUEUE || command == IDM_CLEAR_FIELD))
        desk_edited();
    else if (changed)
        desk_position_changed();
}

static void toggle(App *app, int command)
{
    (void)app;
    if (command == IDM_GRAVITY)
        practice_set_gravity(desk.practice, !practice_has_gravity(desk.practice));
    else if (command == IDM_STEPPING)
        practice_set_stepping(desk.practice, !practice_is_stepping(desk.practice));
    else
        desk.shows_potential = !desk.shows_potential;
}

static void run_chain(App *app, int unused)
{
    (void)app, (void)unused;
    desk_drop_advice();
    if (practice_is_halted(desk.practice))
        practice_go_on(desk.practice);
    else if (!practice_run_field(desk.practice))
        desk.status = say(IDS_NOTHING_TO_RUN);
}

static void choose_brush(App *app, int block)
{
    (void)app;
    desk.brush = block;
}

static Choice *add_tool(const Canvas *canvas, Choices *choices, int text, Deed *deed, int argument)
{
    const RECT box = stage_rect(canvas, 512, 57 + 25 * choices->count, 116, 22);
    Choice *const choice = choices_add(choices, box, say(text), deed, argument);
    choice->small = true;
    return choice;
}

static void list_tools(const Canvas *canvas, Choices *choices)
{
    const Practice *const practice = desk.practice;
    const bool chains = practice_has_chains(practice), editable = !desk_is_in_course();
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
        {IDM_SOLVE, desk_is_solving() ? IDS_STOP_SOLVING : IDS_SOLVE, has_goal, false},
        {IDM_COACH, IDS_COACH, chains && editable, desk.shows_potential},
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
            add_tool(canvas, choices, tools[i].text, commands_run, tools[i].command)->current =
                tools[i].on;
    if (desk_has_next_puzzle())
        add_tool(canvas, choices, IDS_NEXT_PUZZLE, desk_next_puzzle, 0)->current =
            desk.verdict == VERDICT_SOLVED;
}

void desk_list_choices(const App *app, Choices *choices)
{
    const Canvas *const canvas = &app->canvas;
    const Painter *const painter = painter_of(desk_play()->game);
    list_tools(canvas, choices);
    for (int block = 1; painter->format->letters[block] && !desk_is_in_course(); block++) {
        Choice *const choice = choices_add(choices, stage_rect(canvas, 27 * block - 7, 448, 25, 25),
                                           wide_of(L""), choose_brush, block);
        choice->picture = painter->sprite_of(block);
        choice->current = block == desk.brush;
    }
    if (practice_page_count(desk.practice) > 1) {
        choices_add(choices, stage_rect(canvas, 310, 448, 94, 25), say(IDS_PAGE_BACK), desk_edit,
                    IDM_PAGE_BACK);
        choices_add(choices, stage_rect(canvas, 408, 448, 94, 25), say(IDS_PAGE_ON), desk_edit,
                    IDM_PAGE_ON);
    }
    choices_add(choices, stage_rect(canvas, 512, 448, 108, 25), say(IDS_BACK), go_back, 0);
}

const MenuCommand desk_commands[] = {
    {IDM_UNDO, desk_edit, IDM_UNDO},
    {IDM_REDO, desk_edit, IDM_REDO},
    {IDM_RESTART, desk_edit, IDM_RESTART},
    {IDM_QUEUE, desk_edit, IDM_QUEUE},
    {IDM_CLEAR_FIELD, desk_edit, IDM_CLEAR_FIELD},
    {IDM_PAGE_BACK, desk_edit, IDM_PAGE_BACK},
    {IDM_PAGE_ON, desk_edit, IDM_PAGE_ON},
    {IDM_GRAVITY, toggle, IDM_GRAVITY},
    {IDM_STEPPING, toggle, IDM_STEPPING},
    {IDM_COACH, toggle, IDM_COACH},
    {IDM_RUN_CHAIN, run_chain, 0},
    {IDM_HINT, desk_hint, 0},
    {IDM_SOLVE, desk_solve, 0},
    {IDM_COPY_POSITION, desk_copy, false},
    {IDM_COPY_GAME, desk_copy, true},
    {0},
};
