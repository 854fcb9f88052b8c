/* The viewer's keys, pad and mouse. */
#include "win32/screens/viewer_parts.h"

#include "win32/paint/words.h"
#include "win32/system/keyboard.h"

enum { KEY_I = 0x17, KEY_O = 0x18, KEY_S = 0x1F, KEY_K = 0x25, KEY_B = 0x30 };

void viewer_toggle_keys(Screen *screen, int unused)
{
    (void)unused;
    screen->app->shows_keys = !screen->app->shows_keys;
}

void viewer_toggle_bar(Screen *screen, int unused)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    (void)unused;
    self->hides_bar = !self->hides_bar;
    if (self->hides_bar)
        viewer_say(self, say(IDS_BAR_IS_HIDDEN));
}

static void follow_side(Screen *screen, int side)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    const Setup *const setup = &viewer_match(self)->setup;
    self->side = side;
    if (setup->side_count > 1 && !self->shows_panel)
        viewer_say(self, say(IDS_FOLLOWING_SIDE, words_player(setup, side).text));
}

static void follow_next_side(Screen *screen, int unused)
{
    const ViewerScreen *const self = (ViewerScreen *)screen;
    (void)unused;
    follow_side(screen, (self->side + 1) % viewer_match(self)->setup.side_count);
}

static bool press_shortcut(Screen *screen, const Press *press)
{
    static const struct {
        int key, pad_input;
        MenuId id;
    } shortcuts[] = {
        {KEY_PAGE_UP, PAD_LEFT_SHOULDER, {viewer_jump_to_mark, -1}},
        {KEY_PAGE_DOWN, PAD_RIGHT_SHOULDER, {viewer_jump_to_mark, 1}},
        {KEY_S, PAD_NORTH, {viewer_toggle_panel, 0}},
        {KEY_K, PAD_WEST, {viewer_toggle_keys, 0}},
        {KEY_B, PAD_NONE, {viewer_toggle_bar, 0}},
        {KEY_I, PAD_NONE, {viewer_change_stretch, STRETCH_BEGINS}},
        {KEY_O, PAD_NONE, {viewer_change_stretch, STRETCH_ENDS}},
        {KEY_TAB, PAD_NONE, {follow_next_side, 0}},
    };
    for (int i = 0; i < COUNT_OF(shortcuts); i++) {
        const MenuId id = shortcuts[i].id;
        if (press->key ? press->key != shortcuts[i].key
                       : press->pad_input != shortcuts[i].pad_input)
            continue;
        if (!press->is_echo && (!press->repeat || id.action == viewer_jump_to_mark))
            id.action(screen, id.argument);
        return true;
    }
    return false;
}

bool viewer_press(Screen *screen, const Press *press)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    const Navigation navigation = press->navigation;
    if (!press->down)
        return false;
    if (!press->repeat && !press->is_echo)
        self->status_left = 0;
    if (press_shortcut(screen, press))
        return true;
    if (self->shows_panel) {
        if (navigation == NAV_BACK)
            viewer_toggle_panel(screen, 0);
        return navigation == NAV_BACK;
    }
    if (navigation == NAV_LEFT || navigation == NAV_RIGHT)
        viewer_step(screen, navigation == NAV_RIGHT ? 1 : -1);
    else if (navigation == NAV_UP || navigation == NAV_DOWN)
        viewer_change_speed(screen, navigation == NAV_UP ? 1 : -1);
    else if (navigation == NAV_ACCEPT && !press->repeat)
        viewer_toggle_playing(screen, 0);
    else
        return false;
    menu_select_nothing(&screen->menu);
    return true;
}

/* Anywhere but on the bar or the panel. */
static void click_stage(ViewerScreen *self, POINT at)
{
    const Match *const match = viewer_match(self);
    if (self->shows_panel) {
        viewer_toggle_panel(&self->screen, 0);
    } else if (self->hides_bar) {
        self->hides_bar = false;
    } else {
        for (int side = 0; side < match->setup.side_count; side++) {
            const RECT well = match_well(&self->screen.app->canvas, match, side, true).box;
            if (PtInRect(&well, at))
                follow_side(&self->screen, side);
        }
    }
}

bool viewer_point(Screen *screen, Pointer pointer)
{
    ViewerScreen *const self = (ViewerScreen *)screen;
    const RECT bar = viewer_bar(&screen->app->canvas), panel = viewer_panel(self);
    const bool is_on_controls = (viewer_shows_bar(self) && PtInRect(&bar, pointer.at)) ||
                                (self->shows_panel && PtInRect(&panel, pointer.at));
    if (!self->shows_panel)
        menu_select_nothing(&screen->menu);
    if (pointer.action == POINTER_PRESSED) {
        self->status_left = 0;
        if (!is_on_controls) {
            self->seeking = false;
            click_stage(self, pointer.at);
            return true;
        }
    }
    return viewer_point_at_track(self, pointer);
}
