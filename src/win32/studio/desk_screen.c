/* The practice screen's keys, mouse and buttons. */
#include "win32/studio/desk.h"

#include "win32/dialogs/dialogs.h"
#include "win32/store/progress_store.h"
#include "win32/system/audio.h"
#include "win32/system/keyboard.h"

static bool is_in_course(void)
{
    return practice_course_number(desk.practice) != NOT_IN_COURSE;
}

bool desk_has_next_puzzle(void)
{
    return is_in_course() && practice_course_number(desk.practice) + 1 < COURSE_PUZZLES;
}

static void next_puzzle(App *app, int unused)
{
    (void)unused;
    studio_open_puzzle(app, practice_course_number(desk.practice) + 1);
}

/* The commands that change the position. */
static void edit(App *app, int command)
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
    if (changed)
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

static void list_tools(const Canvas *canvas, Choices *choices)
{
    const Practice *const practice = desk.practice;
    const bool chains = desk_family() == FAMILY_CHAINS, free = !is_in_course();
    const bool has_goal = practice_goal(practice).kind != GOAL_NONE;
    const struct {
        int text;
        bool offered, on;
        Deed *deed;
        int argument;
    } tools[] = {
        {IDS_UNDO, true, false, edit, IDM_UNDO},
        {IDS_REDO, true, false, edit, IDM_REDO},
        {IDS_TRY_AGAIN, has_goal, false, edit, IDM_RESTART},
        {IDS_HINT, true, false, desk_hint, 0},
        {desk.solver ? IDS_STOP_SOLVING : IDS_SOLVE, chains && has_goal, false, desk_solve, 0},
        {IDS_COACH, chains && free, desk.shows_potential, toggle, IDM_COACH},
        {IDS_GRAVITY, free, practice_has_gravity(practice), toggle, IDM_GRAVITY},
        {IDS_STEPPING, chains, practice_is_stepping(practice), toggle, IDM_STEPPING},
        {practice_is_halted(practice) ? IDS_NEXT_STEP : IDS_RUN_CHAIN,
         chains && (free || practice_is_stepping(practice)), false, run_chain, 0},
        {IDS_SET_QUEUE, free, false, edit, IDM_QUEUE},
        {IDS_CLEAR_FIELD, free, false, edit, IDM_CLEAR_FIELD},
        {IDS_PASTE, free, false, studio_paste, 0},
        {IDS_COPY_POSITION, true, false, desk_copy, false},
        {IDS_COPY_GAME, free, false, desk_copy, true},
        {IDS_NEXT_PUZZLE, desk_has_next_puzzle(), desk.verdict == VERDICT_SOLVED, next_puzzle, 0},
    };
    for (int i = 0; i < COUNT_OF(tools); i++) {
        if (!tools[i].offered)
            continue;
        Choice *const choice =
            choices_add(choices, stage_rect(canvas, 512, 57 + 25 * choices->count, 116, 22),
                        say(tools[i].text), tools[i].deed, tools[i].argument);
        choice->small = true;
        choice->current = tools[i].on;
    }
}

static void list_choices(const App *app, Choices *choices)
{
    const Canvas *const canvas = &app->canvas;
    const Painter *const painter = painter_of(desk_play()->game);
    list_tools(canvas, choices);
    for (int block = 1; painter->format->letters[block] && !is_in_course(); block++) {
        Choice *const choice = choices_add(choices, stage_rect(canvas, 27 * block - 7, 448, 25, 25),
                                           wide_of(L""), choose_brush, block);
        choice->picture = painter->sprite_of(block);
        choice->current = block == desk.brush;
    }
    if (practice_page_count(desk.practice) > 1) {
        choices_add(choices, stage_rect(canvas, 310, 448, 94, 25), say(IDS_PAGE_BACK), edit,
                    IDM_PAGE_BACK);
        choices_add(choices, stage_rect(canvas, 408, 448, 94, 25), say(IDS_PAGE_ON), edit,
                    IDM_PAGE_ON);
    }
    choices_add(choices, stage_rect(canvas, 512, 448, 108, 25), say(IDS_BACK), go_back, 0);
}

static void tick(App *app, Millis passed)
{
    (void)app;
    practice_advance(desk.practice, passed);
    effects_tick(&desk.show.effects[0], desk_play(), passed);
    desk_think();
    const Verdict verdict = practice_verdict(desk.practice);
    if (verdict == VERDICT_SOLVED && desk.verdict != VERDICT_SOLVED) {
        audio_play(SOUND_WIN, 0);
        if (is_in_course())
            progress_add_later(practice_course_number(desk.practice));
    }
    desk.verdict = verdict;
}

static void release_buttons(App *app)
{
    (void)app;
    for (Button button = 0; button != BUTTON_COUNT; button++)
        practice_button(desk.practice, button, false);
    practice_end_stroke(desk.practice);
}

static bool press_unbound(App *app, const Press *press)
{
    if (press->key == KEY_H && !press->repeat)
        desk_hint(app, 0);
    else if (press->key == KEY_PAGE_UP || press->key == KEY_PAGE_DOWN)
        edit(app, press->key == KEY_PAGE_UP ? IDM_PAGE_BACK : IDM_PAGE_ON);
    else if (press->key == KEY_ENTER && practice_is_halted(desk.practice))
        practice_go_on(desk.practice);
    else if (press->key == KEY_ENTER && desk.verdict == VERDICT_SOLVED && desk_has_next_puzzle())
        next_puzzle(app, 0);
    return press->key != 0;
}

/* The pause key hands the arrows, or the pad, over to the buttons and back. */
static bool press(App *app, const Press *press)
{
    const int binding = input_binding(app, SEAT_ALONE, press);
    const bool fresh = press->down && !press->repeat;
    if (press->key && press->navigation == NAV_BACK)
        return false;
    if (fresh && (binding == BINDING_PAUSE || (desk.in_menu && press->navigation == NAV_BACK))) {
        release_buttons(app);
        desk.in_menu = !desk.in_menu;
        app->selected = desk.in_menu ? 0 : NO_CHOICE;
        return true;
    }
    if (desk.in_menu)
        return false;
    if (binding < 0)
        return !press->down || press_unbound(app, press);
    if (binding == BINDING_RESTART && fresh)
        edit(app, IDM_RESTART);
    if (binding < BUTTON_COUNT && !press->repeat) {
        practice_button(desk.practice, (Button)binding, false);
        practice_button(desk.practice, (Button)binding, press->down);
    }
    return true;
}

static bool point(App *app, Pointer pointer)
{
    const Well well = desk_well(&app->canvas);
    const bool inside = PtInRect(&well.box, pointer.at) && !is_in_course();
    if (!desk.in_menu)
        app->selected = NO_CHOICE;
    if (pointer.action == POINTER_RELEASED)
        practice_end_stroke(desk.practice);
    if (inside && (pointer.action == POINTER_PRESSED || pointer.action == POINTER_DRAGGED)) {
        practice_paint(desk.practice, (pointer.at.x - well.box.left) / well.cell,
                       (well.box.bottom - 1 - pointer.at.y) / well.cell,
                       pointer.right ? 0 : desk.brush);
        desk_position_changed();
    }
    return inside || pointer.action == POINTER_DRAGGED;
}

static void enter(App *app)
{
    app->selected = NO_CHOICE;
    app->game = desk_play()->game;
    desk.in_menu = false;
}

static void leave(App *app)
{
    release_buttons(app);
    desk_drop_advice();
}

static Mood mood(const App *app)
{
    Mood mood = MENU_MOOD;
    const bool attended = GetFocus() == app->window && !app->in_menu;
    mood.sky.moon_permille = 150; /* clear of the buttons */
    mood.activity = attended ? ACTIVITY_LIVE : ACTIVITY_STILL;
    return mood;
}

static const MenuCommand commands[] = {
    {IDM_UNDO, edit, IDM_UNDO},
    {IDM_REDO, edit, IDM_REDO},
    {IDM_RESTART, edit, IDM_RESTART},
    {IDM_QUEUE, edit, IDM_QUEUE},
    {IDM_CLEAR_FIELD, edit, IDM_CLEAR_FIELD},
    {IDM_PAGE_BACK, edit, IDM_PAGE_BACK},
    {IDM_PAGE_ON, edit, IDM_PAGE_ON},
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

const Screen desk_screen = {
    .paint = desk_paint,
    .list_choices = list_choices,
    .mood = mood,
    .commands = commands,
    .enter = enter,
    .leave = leave,
    .tick = tick,
    .interrupt = release_buttons,
    .press = press,
    .point = point,
};
