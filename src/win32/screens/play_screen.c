#include "win32/screens/play_screen.h"

#include "otoshimono/versus.h"
#include "win32/app_settings.h"
#include "win32/commands.h"
#include "win32/paint/words.h"
#include "win32/screens/results_screen.h"
#include "win32/system/notice.h"

enum { PAUSE_ITEMS = 6 };

static Runner *runner_of(Screen *screen)
{
    return &((PlayScreen *)screen)->game.runner;
}

static const Session *session_of(const Screen *screen)
{
    return &((const PlayScreen *)screen)->game.runner.session;
}

/* A direction that is down already starts its delay now. */
static void take_held_keys(Screen *screen)
{
    const Setup *const setup = &session_of(screen)->match.setup;
    for (int side = 0; side < setup->side_count; side++)
        for (Button button = 0; button != BUTTON_COUNT; button++)
            if (buttons_have(LASTING_BUTTONS, button) &&
                input_is_held(screen->app, setup_seat(setup, side), button))
                runner_button(runner_of(screen), side, button, true);
}

static void pause(Screen *screen)
{
    runner_pause(runner_of(screen));
}

static void resume(Screen *screen, bool after_countdown)
{
    screen->app->now = clock_now();
    menu_select_first(&screen->menu); /* for the next pause */
    runner_resume(runner_of(screen), screen->app->now, after_countdown);
    take_held_keys(screen);
}

static void toggle_pause(Screen *screen, int unused)
{
    (void)unused;
    if (runner_is_paused(runner_of(screen)))
        resume(screen, false);
    else
        pause(screen);
}

static void show_results(LiveGame *game)
{
    Session *const session = &game->runner.session;
    results_screen_open(game->app, &session->match, &game->record, &session->replay);
}

static void end_game(Screen *screen, int unused)
{
    (void)unused;
    runner_quit(runner_of(screen));
    LiveGame *const game = &((PlayScreen *)screen)->game;
    game->finished(game);
}

static void restart(Screen *screen, int unused)
{
    (void)unused;
    runner_quit(runner_of(screen));
    App *const app = screen->app;
    const Setup setup =
        setup_renewed(&session_of(screen)->match.setup, &app->settings, app_new_seed(app));
    play_screen_open(app, &setup, false, ((PlayScreen *)screen)->game.finished);
}

static void before_dialog(Screen *screen)
{
    ((PlayScreen *)screen)->was_running = session_of(screen)->state < SESSION_PAUSED;
}

/* If the dialog has changed this game's rules or handling, the player may start it again. */
static void after_dialog(Screen *screen, const Settings *before)
{
    PlayScreen *const self = (PlayScreen *)screen;
    const App *const app = screen->app;
    const Match *const match = &session_of(screen)->match;
    const bool was_running = self->was_running;
    self->was_running = false;
    if (match->ending != ENDING_NONE)
        return;
    const Setup old = setup_renewed(&match->setup, before, 0);
    const Setup new = setup_renewed(&match->setup, &app->settings, 0);
    if (!setup_plays_alike(&old, &new) &&
        (match->now == 0 ||
         message_box(app->window, say(IDS_ASK_RESTART), MB_YESNO | MB_ICONQUESTION) == IDYES))
        restart(screen, 0);
    else if (was_running && screen_is_top(screen))
        resume(screen, true);
}

static void tick(Screen *screen, Millis passed)
{
    live_game_tick(&((PlayScreen *)screen)->game, passed);
}

static bool press_bound(Screen *screen, SeatBinding bound, const Press *press)
{
    const Session *const session = session_of(screen);
    const Setup *const setup = &session->match.setup;
    const bool fresh = press->down && !press->repeat;
    if (bound.binding == BINDING_PAUSE || bound.binding == BINDING_RESTART) {
        if (fresh)
            (bound.binding == BINDING_PAUSE ? toggle_pause : restart)(screen, 0);
        return true;
    }
    if (bound.binding == NO_BINDING || session->state >= SESSION_PAUSED)
        return false;
    /* With two keys for one button, it is down until both are up. */
    const bool acts =
        fresh || (!press->down && !input_is_held(screen->app, bound.seat, bound.binding));
    for (int side = 0; side < setup->side_count && acts; side++)
        if (setup_seat(setup, side) == bound.seat)
            runner_button(runner_of(screen), side, (Button)bound.binding, press->down);
    return true;
}

static bool press(Screen *screen, const Press *press)
{
    const SessionState state = session_of(screen)->state;
    const bool fresh = press->down && !press->repeat;
    if (state == SESSION_OVER &&
        (press->navigation == NAV_ACCEPT || press->navigation == NAV_BACK)) {
        if (fresh)
            runner_skip_ending(runner_of(screen));
        return true;
    }
    if (press_bound(screen, input_binding_in_use(screen->app, press), press))
        return true;
    if (fresh && press->navigation == NAV_BACK && (press->key || state == SESSION_PAUSED))
        toggle_pause(screen, 0);
    return press->navigation == NAV_BACK;
}

static RECT pause_panel(const Canvas *canvas, const Setup *setup)
{
    const int y = setup->side_count == 1 ? 130 : setup->side_count == 2 ? 60 : 8;
    return stage_rect(canvas, 240, y, 160, 50 + 30 * PAUSE_ITEMS);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const Session *const session = session_of(screen);
    const struct {
        int text;
        MenuId id;
    } items[PAUSE_ITEMS] = {
        {session->match.now > 0 ? IDS_RESUME : IDS_START, {toggle_pause, 0}},
        {IDS_RESTART, {restart, 0}},
        {IDS_END_GAME, {end_game, 0}},
        {IDS_RULES, {run_command, IDM_RULES}},
        {IDS_HOW_TO_PLAY, {run_command, IDM_HOW_TO_PLAY}},
        {IDS_SAVE_AND_LEAVE, {run_command, IDM_START_SCREEN}},
    };
    const Canvas *const canvas = &screen->app->canvas;
    const RECT panel = pause_panel(canvas, &session->match.setup);
    for (int i = 0; i < PAUSE_ITEMS && session->state == SESSION_PAUSED; i++)
        menu_add(menu, panel_row(canvas, panel, 44 + 30 * i, 25), say(items[i].text),
                 items[i].id.action, items[i].id.argument);
}

/* Over the foot of the side's well, and clear of the pause menu. */
static void paint_match_keys(Canvas *canvas, const Settings *settings, const Match *match, int side)
{
    const Setup *const setup = &match->setup;
    const Side *const own = &setup->sides[side];
    const RECT well = match_well(canvas, match, side, false).box;
    const RECT column = side_column(canvas, side, setup->side_count, 0, 0);
    const int width = stage_px(canvas, 154), height = stage_px(canvas, 140);
    const int top = max_int(well.bottom - height, pause_panel(canvas, setup).bottom);
    const RECT panel = rect_at(rect_centred(column, width, 0).left, top, width, height);
    paint_panel(canvas, panel);
    paint_keys(canvas, panel_row(canvas, panel, 7, 128), settings, setup_seat(setup, side),
               games[own->game].buttons_of(own), 1);
}

static void paint_beat(Canvas *canvas, Well well, int beat)
{
    RECT upper_part = well.box;
    upper_part.bottom -= rect_height(upper_part) / 3;
    paint_banner(canvas, rect_centred(upper_part, stage_px(canvas, 90), stage_px(canvas, 100)),
                 words_number(beat), 72, ink_colour(canvas, INK_GOLD));
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const PlayScreen *const self = (const PlayScreen *)screen;
    const Runner *const runner = &self->game.runner;
    const Match *const match = &runner->session.match;
    const Settings *const settings = &screen->app->settings;
    live_game_paint(&self->game, canvas);

    const bool is_waiting = runner_is_paused(runner) || runner->beat > 0;
    for (int side = 0; side < match->setup.side_count && is_waiting; side++) {
        if (match->setup.side_count > 1 && runner->plan.players[side] == PLAYER_PERSON)
            paint_match_keys(canvas, settings, match, side);
        if (runner->beat > 0)
            paint_beat(canvas, match_well(canvas, match, side, false), runner->beat);
    }
    if (runner_is_paused(runner)) {
        const RECT panel = pause_panel(canvas, &match->setup);
        paint_snowy_panel(canvas, panel);
        paint_text(canvas, panel_row(canvas, panel, 11, 28),
                   say(match->now > 0 ? IDS_PAUSED : IDS_READY), 19, INK_STRONG, ALIGN_CENTRE);
    }
}

static ScreenNeeds needs(const Screen *screen)
{
    const LiveGame *const game = &((const PlayScreen *)screen)->game;
    const Match *const match = &game->runner.session.match;
    const bool paused = runner_is_paused(&game->runner);
    return (ScreenNeeds){
        .activity = paused ? ACTIVITY_STILL : ACTIVITY_LIVE,
        .tune = match_tune(match),
        .silent = paused,
        .sky = live_game_sky(game),
        .engagement = paused ? ENGAGED_IN_NOTHING : ENGAGED_PLAYING,
        .people = setup_count_people(&match->setup),
    };
}

static void enter(Screen *screen)
{
    screen->app->input.stray_taps_until = 0;
    menu_select_first(&screen->menu);
    app_set_current_game(screen->app, &session_of(screen)->match.setup);
}

static void close_screen(Screen *screen)
{
    live_game_close(&((PlayScreen *)screen)->game);
}

const ScreenType play_screen_type = {
    .size = sizeof(PlayScreen),
    .commands = (const MenuBarCommand[]){{IDM_PAUSE, toggle_pause, 0},
                                         {IDM_RESTART, restart, 0},
                                         {IDM_END_GAME, end_game, 0},
                                         {0}},
    .paint = paint,
    .list_items = list_items,
    .needs = needs,
    .enter = enter,
    .interrupt = pause,
    .close = close_screen,
    .tick = tick,
    .press = press,
    .before_dialog = before_dialog,
    .after_dialog = after_dialog,
};

static PlayScreen *new_play_screen(App *app, GameFinished *finished)
{
    PlayScreen *const self = screen_new(app, &play_screen_type);
    if (self) {
        self->game.app = app;
        self->game.finished = finished ? finished : show_results;
    }
    return self;
}

/* Returns true if it was pushed. */
static bool push_or_discard(PlayScreen *self, bool has_started)
{
    Screen *const screen = &self->screen;
    if (!has_started) {
        screen_discard(screen);
        return false;
    }
    screens_close_to_bottom(screen->app);
    screen_push(screen);
    return true;
}

void play_screen_open(App *app, const Setup *setup, bool unranked, GameFinished *finished)
{
    PlayScreen *const self = new_play_screen(app, finished);
    if (self && push_or_discard(self, live_game_start(&self->game, setup, unranked)) &&
        !runner_is_paused(&self->game.runner))
        take_held_keys(&self->screen);
}

bool play_screen_continue(App *app, Claim *claim, Replay *saved)
{
    PlayScreen *const self = new_play_screen(app, NULL);
    if (!self || !push_or_discard(self, live_game_continue(&self->game, claim, saved)))
        return false;
    resume(&self->screen, true);
    return true;
}

void play_screen_open_solo(App *app, GameId game, ModeId mode)
{
    const Setup setup = setup_solo(&app->settings, game, mode, app_new_seed(app));
    play_screen_open(app, &setup, false, NULL);
}

void play_screen_open_versus(App *app, int game)
{
    Settings settings = app->settings;
    for (int side = 0; side < MOST_SIDES && game != AS_SET_UP; side++)
        settings.values[side_setting(side, SIDE_GAME)] = game;
    const Setup setup = setup_versus(&settings, app_new_seed(app));
    play_screen_open(app, &setup, false, NULL);
}

void play_screen_open_again(App *app, const Setup *before)
{
    const Setup setup = setup_renewed(before, &app->settings, app_new_seed(app));
    play_screen_open(app, &setup, false, NULL);
}
