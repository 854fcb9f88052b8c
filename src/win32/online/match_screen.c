/* An online match, played or watched. It cannot pause, so play goes on under its menu. */
#include "win32/online/online_screens.h"

#include "otoshimono/runner.h"
#include "win32/app_settings.h"
#include "win32/commands.h"
#include "win32/mouse_play.h"
#include "win32/paint/play_prompts.h"
#include "win32/paint/verdicts.h"

typedef struct {
    Screen screen;
    RoomScreen *room;
    bool shows_menu;
    MousePlay mouse;
} MatchScreen;

static Stay *stay_of(const Screen *screen)
{
    return &((const MatchScreen *)screen)->room->stay;
}

static OnlineMatch *match_of(const Screen *screen)
{
    return &stay_of(screen)->client.match;
}

static void press_for_mouse(void *match, Button button, bool down)
{
    if (!down || ((OnlineMatch *)match)->phase == ONLINE_ROUND)
        online_match_button(match, button, down);
}

/* A watcher is given the first side, but its presses reach nothing. */
static SteeredSide steered_side(const Screen *screen)
{
    OnlineMatch *const match = match_of(screen);
    const int index = max_int(online_match_own_side(match), 0);
    const Side *const side = &match->shown.setup.sides[index];
    return (SteeredSide){&match->shown.plays[index], games[side->game].buttons_of(side),
                         press_for_mouse, match};
}

static void release_keys(Screen *screen)
{
    const SteeredSide side = steered_side(screen);
    pointer_control_let_go(&((MatchScreen *)screen)->mouse.control, &side);
    online_match_release(match_of(screen));
}

static void toggle_menu(Screen *screen, int unused)
{
    (void)unused;
    MatchScreen *const self = (MatchScreen *)screen;
    release_keys(screen);
    self->shows_menu = !self->shows_menu;
    menu_select_first(&screen->menu);
}

static void give_up(Screen *screen, int unused)
{
    if (!stay_is_playing(stay_of(screen)))
        return;
    client_give_up(&stay_of(screen)->client);
    if (((MatchScreen *)screen)->shows_menu)
        toggle_menu(screen, unused);
}

static void open_phrases(Screen *screen, int unused)
{
    toggle_menu(screen, unused);
    phrase_screen_open(stay_of(screen));
}

static void leave(Screen *screen, int unused)
{
    (void)unused;
    if (online_may_leave(screen->app))
        screen_pop(&((MatchScreen *)screen)->room->screen);
}

static void finish(Screen *screen)
{
    RoomScreen *const room = ((MatchScreen *)screen)->room;
    screen_pop(screen);
    if (!room->stay.client.match.stop_reason)
        match_results_open(room);
}

static void tick(Screen *screen, Millis passed)
{
    MatchScreen *const self = (MatchScreen *)screen;
    const OnlineMatch *const match = match_of(screen);
    MatchView *const view = &stay_of(screen)->view;
    if (match->phase == ONLINE_OVER && view->since_end == 0 && match->own)
        input_ignore_stray_taps(screen->app);
    match_view_tick(view, &match->shown, passed);
    if (match->phase == ONLINE_ROUND && !self->shows_menu) {
        const SteeredSide side = steered_side(screen);
        mouse_play_tick(&self->mouse, &side);
    }
    if (match->phase == ONLINE_OVER && (match->stop_reason || view->since_end > CELEBRATION_MS))
        finish(screen);
}

static void skip_ending(Screen *screen)
{
    if (stay_of(screen)->view.since_end > ENDING_UNSKIPPED_MS)
        finish(screen);
}

static bool press_bound(MatchScreen *self, int binding, const Press *press)
{
    Screen *const screen = &self->screen;
    const bool fresh = press->down && !press->repeat;
    if (binding == BINDING_PAUSE && fresh)
        toggle_menu(screen, 0);
    if (binding == NO_BINDING || binding >= BUTTON_COUNT || self->shows_menu)
        return binding >= BUTTON_COUNT;
    const SteeredSide side = steered_side(screen);
    if (fresh)
        mouse_play_stop(&self->mouse, &side);
    if (input_changes_button(screen->app, (SeatBinding){SEAT_ALONE, binding}, press))
        online_match_button(match_of(screen), (Button)binding, press->down);
    return true;
}

static bool press(Screen *screen, const Press *press)
{
    MatchScreen *const self = (MatchScreen *)screen;
    const bool fresh = press->down && !press->repeat;
    if (match_of(screen)->phase == ONLINE_OVER &&
        (press->navigation == NAV_ACCEPT || press->navigation == NAV_BACK)) {
        if (fresh)
            skip_ending(screen);
        return true;
    }
    if (press_bound(self, input_binding(screen->app, SEAT_ALONE, press), press) ||
        phrase_press(stay_of(screen), press))
        return true;
    if (fresh && press->navigation == NAV_BACK && (press->key || self->shows_menu))
        toggle_menu(screen, 0);
    return press->navigation == NAV_BACK ||
           (!self->shows_menu && press->navigation != NAV_MENU_BAR);
}

static bool point(Screen *screen, Pointer pointer)
{
    MatchScreen *const self = (MatchScreen *)screen;
    const OnlineMatch *const match = match_of(screen);
    const int side = online_match_own_side(match);
    if (match->phase == ONLINE_OVER && pointer.action == POINTER_PRESSED) {
        if (!self->mouse.is_in_charge || screen->app->now >= screen->app->input.stray_taps_until)
            skip_ending(screen);
        return true;
    }
    if (side < 0 || self->shows_menu)
        return false;
    const MouseField field = {steered_side(screen),
                              match_well(&screen->app->canvas, &match->shown, side, false),
                              match->shown.setup.side_count > 2};
    const bool is_used = mouse_play_point(&self->mouse, &field, pointer);
    if (match->phase != ONLINE_ROUND) /* a click now must not drop a piece later */
        pointer_control_let_go(&self->mouse.control, &field.side);
    return is_used;
}

static bool attends_to_mouse(const MatchScreen *self)
{
    return !self->shows_menu && match_of(&self->screen)->phase != ONLINE_OVER &&
           (self->mouse.is_in_charge || self->screen.app->input.pointer.state == POINTER_IN_USE);
}

/* It is a bar above the wells, so that the player sees what is happening in them. */
static RECT menu_bar(const Canvas *canvas)
{
    return stage_rect(canvas, 6, 2, STAGE_WIDTH - 12, 56);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const MatchScreen *const self = (const MatchScreen *)screen;
    const Canvas *const canvas = &screen->app->canvas;
    if (attends_to_mouse(self))
        menu_add(menu, mouse_button_box(canvas), say(IDS_MATCH_MENU), toggle_menu, 0)
            ->is_painted_by_screen = true;
    if (!self->shows_menu)
        return;
    const bool is_playing = stay_is_playing(stay_of(screen));
    const struct {
        int text;
        MenuId id;
    } buttons[] = {
        {IDS_TO_THE_MATCH, {toggle_menu, 0}},
        {is_playing ? IDS_GIVE_UP : IDS_TO_THE_ROOM, {is_playing ? give_up : go_back, 0}},
        {IDS_SAY, {open_phrases, 0}},
        {IDS_FULL_SCREEN + screen->app->settings.values[SETTING_FULL_SCREEN],
         {run_command, IDM_FULL_SCREEN}},
        {IDS_LEAVE_ROOM, {leave, 0}},
    };
    const RECT row = panel_row(canvas, menu_bar(canvas), 25, 25);
    for (int i = 0; i < COUNT_OF(buttons); i++)
        menu_add(menu, rect_column(row, i, COUNT_OF(buttons), stage_px(canvas, 4)),
                 say(buttons[i].text), buttons[i].id.action, buttons[i].id.argument);
}

/* Why a side's field stands still, or why the next round does not come. */
static void paint_line_state(Canvas *canvas, const Client *client, int side)
{
    const OnlineMatch *const match = &client->match;
    const Member *const driver = roster_find(&client->roster, match->fixture.driver_ids[side]);
    const Millis wait = online_match_wait(match, side);
    const bool is_away = driver && driver->is_away && match->phase != ONLINE_OVER;
    Well well = match_well(canvas, &match->shown, side, false);
    well.box.bottom -= rect_height(well.box) * 2 / 3; /* clear of a verdict */
    if (match->forfeits[side])
        paint_banner(canvas, well.box, words_forfeit(match->forfeits[side]), 15,
                     ink_colour(canvas, INK_ALERT));
    else if (client->state == CLIENT_IN_ROOM && (wait > 0 || is_away))
        paint_placard(canvas, well, say(is_away ? IDS_AWAY : IDS_SIDE_WAITS),
                      wait > 0 ? say(IDS_FORFEITS_IN, (FORFEIT_AFTER_MS - wait + 999) / 1000)
                               : wide_of(L""),
                      INK_GOLD);
}

static void paint_bar(Canvas *canvas, RECT bar, Wide text, Ink ink)
{
    paint_panel(canvas, bar);
    paint_text(canvas, panel_row(canvas, bar, 3, 18), text, 13, ink, ALIGN_CENTRE);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const MatchScreen *const self = (const MatchScreen *)screen;
    const App *const app = screen->app;
    const Stay *const stay = stay_of(screen);
    const OnlineMatch *const match = &stay->client.match;
    const int own_side = online_match_own_side(match);
    paint_match(canvas, &match->shown, stay->view.effects,
                &(ViewOptions){&app->settings, .reduced_motion = app_reduces_motion(app)});
    for (int side = 0; side < match->shown.setup.side_count; side++) {
        if (match->beat > 0)
            paint_beat(canvas, match_well(canvas, &match->shown, side, false), match->beat);
        paint_line_state(canvas, &stay->client, side);
    }
    if (own_side >= 0 && match->phase == ONLINE_COUNTDOWN && match->shown.round == 0)
        paint_side_keys(canvas, &app->settings, &match->shown, own_side, SEAT_ALONE);
    if (own_side >= 0 && match->phase == ONLINE_COUNTDOWN)
        paint_banner(
            canvas,
            panel_row(canvas, match_well(canvas, &match->shown, own_side, false).box, 46, 30),
            say(IDS_YOU), 24, ink_colour(canvas, INK_STRONG));
    if (attends_to_mouse(self))
        paint_mouse_prompts(canvas, say(IDS_MATCH_MENU),
                            own_side >= 0 && !self->mouse.is_in_charge);
    paint_remarks(canvas, &stay->client);
    if (self->shows_menu)
        paint_bar(canvas, menu_bar(canvas), say(IDS_MATCH_GOES_ON), INK_GOLD);
    else if (stay->client.state == CLIENT_RETURNING)
        paint_bar(canvas, stage_rect(canvas, 110, 2, 420, 24),
                  say(stay_is_playing(stay) ? IDS_LINE_IS_DOWN_PLAY_ON : IDS_LINE_IS_DOWN),
                  INK_ALERT);
}

static ScreenNeeds needs(const Screen *screen)
{
    const Stay *const stay = stay_of(screen);
    const Match *const shown = &stay->client.match.shown;
    const bool is_at_keys = stay_is_playing(stay) && !((const MatchScreen *)screen)->shows_menu;
    return (ScreenNeeds){
        .activity = ACTIVITY_LIVE,
        .tune = match_tune(shown, &stay->view),
        .sky = match_sky(shown, &stay->view, app_reduces_motion(screen->app)),
        .engagement = is_at_keys ? ENGAGED_PLAYING : ENGAGED_WATCHING,
        .people = 1,
    };
}

/* The match may have gone on under another screen, and keys may already be held. */
static void enter(Screen *screen)
{
    screen->app->input.stray_taps_until = 0;
    stay_show_match(stay_of(screen), true);
    for (Button button = 0; button != BUTTON_COUNT; button++)
        if (buttons_have(LASTING_BUTTONS, button) && input_is_held(screen->app, SEAT_ALONE, button))
            online_match_button(match_of(screen), button, true);
}

static void hide(Screen *screen)
{
    stay_show_match(stay_of(screen), false);
}

const ScreenType match_screen_type = {
    .size = sizeof(MatchScreen),
    .commands =
        (const MenuBarCommand[]){{IDM_PAUSE, toggle_menu, 0}, {IDM_END_GAME, give_up, 0}, {0}},
    .paint = paint,
    .list_items = list_items,
    .needs = needs,
    .enter = enter,
    .interrupt = release_keys,
    .covered = hide,
    .close = hide,
    .tick = tick,
    .press = press,
    .point = point,
};

void match_screen_open(RoomScreen *room)
{
    MatchScreen *const self = screen_new(room->screen.app, &match_screen_type);
    if (!self)
        return;
    self->room = room;
    screen_push(&self->screen);
}
