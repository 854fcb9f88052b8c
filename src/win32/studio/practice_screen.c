/* The practice screen's time, keys and mouse. */
#include "win32/studio/practice_screen.h"

#include "win32/store/progress_store.h"
#include "win32/system/audio.h"
#include "win32/system/keyboard.h"
#include "win32/view/effect_triggers.h"
#include "win32/view/event_sounds.h"
#include "win32/view/match_view.h"

static void hear(void *context, const Play *play, const Event *event)
{
    PracticeScreen *const self = context;
    effects_hear(&self->effects, play, event);
    sound_event(event, play);
    if (event->kind == EVENT_LOCKED)
        self->status.text[0] = L'\0';
}

void note_position_changed(PracticeScreen *self)
{
    self->status.text[0] = L'\0';
    self->target_verdict = practice_target_verdict(self->practice);
    self->effects = effects_none();
    self->verdict = practice_verdict(self->practice);
}

void note_edited(PracticeScreen *self)
{
    advice_drop(self);
    note_position_changed(self);
    self->work->has_uncopied_edits = practice_has_edits(self->practice) && !is_drill(self);
}

static void note_solved(Shelf *shelf, int number)
{
    shelf->progress.solved[number] = true;
    progress_add_later(number);
}

static void press_for_mouse(void *practice, Button button, bool down)
{
    practice_button(practice, button, down);
}

/* Practice follows the settings, but always has hard drop. */
static Setup setup_in_force(const Screen *screen)
{
    const GameId game = practice_play(((const PracticeScreen *)screen)->practice)->game;
    Setup setup = setup_solo(&screen->app->settings, game, default_mode(game), 0);
    setup.sides[0].values[SETTING_TSU_HARD_DROP] = true;
    setup.sides[0].values[SETTING_FEVER_HARD_DROP] = true;
    return setup;
}

static SteeredSide steered_side(const PracticeScreen *self)
{
    const Side side = setup_in_force(&self->screen).sides[0];
    return (SteeredSide){practice_play(self->practice), games[side.game].buttons_of(&side),
                         press_for_mouse, self->practice};
}

static void stop_mouse(PracticeScreen *self)
{
    const SteeredSide side = steered_side(self);
    mouse_play_stop(&self->mouse, &side);
}

/* A puzzle earns no star if the studio played its moves. */
static void follow_verdict(PracticeScreen *self)
{
    const PuzzleVerdict verdict = practice_verdict(self->practice);
    if (verdict == VERDICT_SOLVED && self->verdict != VERDICT_SOLVED) {
        audio_play(SOUND_WIN, 0);
        effects_celebrate(&self->effects);
        if (is_course_puzzle(self) && !self->advice.has_played)
            note_solved(&self->screen.app->shelf, practice_course_number(self->practice));
    }
    self->verdict = verdict;
}

static int count_finesse_faults(const Practice *practice)
{
    const DrillTally tally = practice_finesse_tally(practice);
    return tally.tries - tally.good;
}

static void follow_drills(PracticeScreen *self)
{
    const TargetVerdict verdict = practice_target_verdict(self->practice);
    const int finesse_faults = count_finesse_faults(self->practice);
    if (verdict == TARGET_BUILT && self->target_verdict != TARGET_BUILT)
        audio_play(SOUND_STAR, 3);
    else if ((verdict >= TARGET_MISSED && self->target_verdict < TARGET_MISSED) ||
             finesse_faults > self->finesse_faults)
        audio_play(SOUND_CLASH, 0);
    self->target_verdict = verdict;
    self->finesse_faults = finesse_faults;
}

static void tick(Screen *screen, Millis passed)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    if (practice_follow_settings(self->practice, &screen->app->settings)) {
        advice_drop(self);
        clear_in_reach_drop(&self->reach);
        self->status = say(IDS_CHANGES_APPLY);
    }
    practice_advance(self->practice, passed);
    const SteeredSide side = steered_side(self);
    mouse_play_tick(&self->mouse, &side);
    effects_tick(&self->effects, practice_play(self->practice), passed);
    advice_think(self, passed);
    clear_in_reach_think(self);
    follow_verdict(self);
    follow_drills(self);
}

static void release_buttons(Screen *screen)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    stop_mouse(self);
    hint_bot_rest(&self->hint_bot);
    for (Button button = 0; button != BUTTON_COUNT; button++)
        practice_button(self->practice, button, false);
    practice_end_stroke(self->practice);
    practice_drop_checkpoint(self->practice);
}

static bool is_modifier(int key)
{
    return key % KEY_EXTENDED == KEY_CONTROL || key == KEY_LEFT_SHIFT || key == KEY_RIGHT_SHIFT;
}

/* A Ctrl or Shift that is bound acts at once, and is taken back if a shortcut follows. */
static void watch_for_shortcut(PracticeScreen *self, const Press *press, int binding)
{
    if (press->repeat || binding < 0)
        return;
    if (is_modifier(press->key) && press->down)
        practice_set_checkpoint(self->practice);
    else if (is_modifier(press->key) || press->down)
        practice_drop_checkpoint(self->practice);
}

static void before_shortcut(Screen *screen)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    practice_return_to_checkpoint(self->practice);
    if (!self->in_menu) /* the button that the mouse left lit may be about to go */
        menu_select_nothing(&screen->menu);
}

/* For Enter, or a click in the field. False when there is nothing to go on from. */
static bool go_on(PracticeScreen *self)
{
    if (practice_is_halted(self->practice))
        practice_go_on(self->practice);
    else if (self->verdict == VERDICT_SOLVED && has_next_puzzle(self))
        open_next_puzzle(&self->screen, 0);
    else if (advice_solution_count(self) > 0)
        advice_play_move(&self->screen, 0);
    else if (self->verdict == VERDICT_FAILED || self->target_verdict != TARGET_UNDER_WAY ||
             (self->verdict == VERDICT_SOLVED && self->work->restarts_with_new_pieces))
        go_to_position(&self->screen, IDM_RESTART);
    else
        return false;
    return true;
}

static bool press_unbound(Screen *screen, const Press *press)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    if (press->key == KEY_H && !press->repeat)
        advice_hint(screen, 0);
    else if (press->key == KEY_PAGE_UP || press->key == KEY_PAGE_DOWN)
        go_to_position(screen, press->key == KEY_PAGE_UP ? IDM_PAGE_BACK : IDM_PAGE_ON);
    else if (press->key % KEY_EXTENDED == KEY_ENTER && !press->repeat)
        go_on(self);
    return press->key != 0;
}

/* The pause key hands the arrows, or the pad, over to the buttons and back. */
static bool press(Screen *screen, const Press *press)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    const int binding = input_binding(screen->app, SEAT_ALONE, press);
    const bool fresh = press->down && !press->repeat;
    if (press->key && press->navigation == NAV_BACK)
        return false;
    if (fresh && (binding == BINDING_PAUSE || (self->in_menu && press->navigation == NAV_BACK))) {
        release_buttons(screen);
        self->in_menu = !self->in_menu;
        if (self->in_menu)
            menu_select_first(&screen->menu);
        else
            menu_select_nothing(&screen->menu);
        return true;
    }
    if (self->in_menu)
        return false;
    /* A pad's button is also a turn, so it goes on only where there is nothing to turn. */
    if (fresh && !press->key && press->navigation == NAV_ACCEPT &&
        (self->verdict == VERDICT_SOLVED || self->target_verdict >= TARGET_MISSED ||
         !play_has_piece(practice_play(self->practice))) &&
        go_on(self))
        return true;
    if (fresh && binding != NO_BINDING)
        stop_mouse(self);
    watch_for_shortcut(self, press, binding);
    if (binding < 0)
        return !press->down || press_unbound(screen, press);
    if (binding == BINDING_RESTART && fresh)
        go_to_position(screen, IDM_RESTART);
    if (binding < BUTTON_COUNT && !press->repeat) {
        practice_button(self->practice, (Button)binding, false);
        practice_button(self->practice, (Button)binding, press->down);
    }
    return true;
}

static bool steer_by_mouse(PracticeScreen *self, Well well, Pointer pointer)
{
    const bool may_steer = (self->verdict == VERDICT_UNDER_WAY || is_drill(self)) &&
                           self->target_verdict == TARGET_UNDER_WAY &&
                           play_has_piece(practice_play(self->practice));
    if (pointer.action == POINTER_PRESSED && !pointer.right && PtInRect(&well.box, pointer.at) &&
        !may_steer && go_on(self))
        return true;
    return mouse_play_point(&self->mouse, &(MouseField){steered_side(self), well, false}, pointer);
}

static bool point(Screen *screen, Pointer pointer)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    const Well well = practice_well(self, &screen->app->canvas);
    RECT field = well.box;
    field.top -= practice_has_chains(self->practice) ? well.cell : 0; /* for row 13 */
    const bool inside = PtInRect(&field, pointer.at);
    if (!self->in_menu)
        menu_select_nothing(&screen->menu);
    if (is_course_puzzle(self) || is_drill(self))
        return steer_by_mouse(self, well, pointer);
    if (pointer.action == POINTER_RELEASED)
        practice_end_stroke(self->practice);
    if (inside && (pointer.action == POINTER_PRESSED || pointer.action == POINTER_DRAGGED)) {
        practice_paint(self->practice, (pointer.at.x - well.box.left) / well.cell,
                       (well.box.bottom - 1 - pointer.at.y) / well.cell,
                       pointer.right ? 0 : self->work->brush);
        note_edited(self);
        self->work->group = GROUP_EDIT; /* where the blocks are chosen */
    }
    return inside || pointer.action == POINTER_DRAGGED;
}

static void enter(Screen *screen)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    release_buttons(screen); /* the player may have left this work with a key down */
    menu_select_nothing(&screen->menu);
    screen->app->game = practice_play(self->practice)->game;
    self->in_menu = false;
}

static void close_screen(Screen *screen)
{
    PracticeScreen *const self = (PracticeScreen *)screen;
    release_buttons(screen);
    advice_drop(self);
    hint_bot_close(&self->hint_bot);
    clear_in_reach_drop(&self->reach);
    practice_set_listener(self->practice, NO_LISTENER);
}

static ScreenNeeds needs(const Screen *screen)
{
    const PracticeScreen *const self = (const PracticeScreen *)screen;
    ScreenNeeds needs = MENU_NEEDS;
    const bool attended = GetFocus() == screen->app->window && !screen->app->in_menu_bar;
    needs.sky.moon_permille = 150; /* clear of the buttons */
    needs.sky.festivity = festivity_of(&self->effects);
    /* A long search goes on while the player is in another window. */
    needs.activity = attended || (advice_is_solving(self) && !practice_has_gravity(self->practice))
                         ? ACTIVITY_LIVE
                         : ACTIVITY_STILL;
    needs.engagement = attended && !self->in_menu ? ENGAGED_PRACTISING : ENGAGED_IN_NOTHING;
    return needs;
}

const ScreenType practice_screen_type = {
    .size = sizeof(PracticeScreen),
    .commands = tool_commands,
    .paint = paint_practice,
    .list_items = tools_list_items,
    .needs = needs,
    .setup_in_force = setup_in_force,
    .enter = enter,
    .interrupt = release_buttons,
    .close = close_screen,
    .tick = tick,
    .press = press,
    .point = point,
    .before_shortcut = before_shortcut,
};

PracticeScreen *practice_screen_open(App *app)
{
    PracticeScreen *const self = screen_new(app, &practice_screen_type);
    if (!self)
        return NULL;
    self->work = &app->shelf.works[0];
    self->work->date = clock_date();
    self->practice = self->work->practice;
    practice_set_listener(self->practice, (Listener){hear, self});
    self->finesse_faults = count_finesse_faults(self->practice);
    note_position_changed(self);
    screen_push(&self->screen);
    return self;
}
