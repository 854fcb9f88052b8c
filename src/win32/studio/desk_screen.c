/* The practice screen's time, keys and mouse. */
#include "win32/studio/desk.h"

#include "win32/system/audio.h"
#include "win32/system/keyboard.h"

static void tick(App *app, Millis passed)
{
    if (practice_follow_settings(desk.practice, &app->settings)) {
        desk_drop_advice();
        desk.status = say(IDS_CHANGES_APPLY);
    }
    practice_advance(desk.practice, passed);
    effects_tick(&desk.show.effects[0], desk_play(), passed);
    desk_think();
    const Verdict verdict = practice_verdict(desk.practice);
    if (verdict == VERDICT_SOLVED && desk.verdict != VERDICT_SOLVED) {
        audio_play(SOUND_WIN, 0);
        if (desk_is_in_course())
            studio_note_solved(practice_course_number(desk.practice));
    }
    desk.verdict = verdict;
}

static void release_buttons(App *app)
{
    (void)app;
    for (Button button = 0; button != BUTTON_COUNT; button++)
        practice_button(desk.practice, button, false);
    practice_end_stroke(desk.practice);
    practice_drop_checkpoint(desk.practice);
}

static bool is_modifier(int key)
{
    return key % KEY_EXTENDED == KEY_CONTROL || key == KEY_LEFT_SHIFT || key == KEY_RIGHT_SHIFT;
}

/* A Ctrl or Shift that is bound acts at once, and is taken back if a shortcut follows. */
static void watch_for_shortcut(const Press *press, int binding)
{
    if (press->repeat || binding < 0)
        return;
    if (is_modifier(press->key) && press->down)
        practice_set_checkpoint(desk.practice);
    else if (is_modifier(press->key) || press->down)
        practice_drop_checkpoint(desk.practice);
}

static void before_shortcut(App *app)
{
    (void)app;
    practice_return_to_checkpoint(desk.practice);
}

static bool press_unbound(App *app, const Press *press)
{
    if (press->key == KEY_H && !press->repeat)
        desk_hint(app, 0);
    else if (press->key == KEY_PAGE_UP || press->key == KEY_PAGE_DOWN)
        desk_edit(app, press->key == KEY_PAGE_UP ? IDM_PAGE_BACK : IDM_PAGE_ON);
    else if (press->key == KEY_ENTER && practice_is_halted(desk.practice))
        practice_go_on(desk.practice);
    else if (press->key == KEY_ENTER && desk.verdict == VERDICT_SOLVED && desk_has_next_puzzle())
        desk_next_puzzle(app, 0);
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
    watch_for_shortcut(press, binding);
    if (binding < 0)
        return !press->down || press_unbound(app, press);
    if (binding == BINDING_RESTART && fresh)
        desk_edit(app, IDM_RESTART);
    if (binding < BUTTON_COUNT && !press->repeat) {
        practice_button(desk.practice, (Button)binding, false);
        practice_button(desk.practice, (Button)binding, press->down);
    }
    return true;
}

static bool point(App *app, Pointer pointer)
{
    const Well well = desk_well(&app->canvas);
    const bool inside = PtInRect(&well.box, pointer.at) && !desk_is_in_course();
    if (!desk.in_menu)
        app->selected = NO_CHOICE;
    if (pointer.action == POINTER_RELEASED)
        practice_end_stroke(desk.practice);
    if (inside && (pointer.action == POINTER_PRESSED || pointer.action == POINTER_DRAGGED)) {
        practice_paint(desk.practice, (pointer.at.x - well.box.left) / well.cell,
                       (well.box.bottom - 1 - pointer.at.y) / well.cell,
                       pointer.right ? 0 : desk.brush);
        desk_edited();
    }
    return inside || pointer.action == POINTER_DRAGGED;
}

static void enter(App *app)
{
    release_buttons(app); /* the player may have left this work with a key down */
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
    mood.engagement = attended && !desk.in_menu ? ENGAGED_PRACTISING : ENGAGED_IN_NOTHING;
    return mood;
}

const Screen desk_screen = {
    .paint = desk_paint,
    .list_choices = desk_list_choices,
    .mood = mood,
    .commands = desk_commands,
    .enter = enter,
    .leave = leave,
    .tick = tick,
    .interrupt = release_buttons,
    .press = press,
    .before_shortcut = before_shortcut,
    .point = point,
};
