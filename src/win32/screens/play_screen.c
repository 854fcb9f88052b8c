#include "win32/screens/play_screen.h"

#include "otoshimono/versus.h"
#include "win32/app_settings.h"
#include "win32/paint/play_prompts.h"
#include "win32/screens/pause_menu.h"
#include "win32/screens/results_screen.h"
#include "win32/story/story_screens.h"
#include "win32/system/notice.h"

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

static bool pieces_move(const Session *session)
{
    return session->state == SESSION_RUNNING && session->match.phase == ROUND_ON;
}

static void press_for_mouse(void *screen, Button button, bool down)
{
    if (!down || pieces_move(session_of(screen)))
        runner_button(runner_of(screen), ((PlayScreen *)screen)->mouse_side, button, down);
}

static SteeredSide steered_side(PlayScreen *self)
{
    const Match *const match = &self->game.runner.session.match;
    const Side *const side = &match->setup.sides[self->mouse_side];
    return (SteeredSide){&match->plays[self->mouse_side], games[side->game].buttons_of(side),
                         press_for_mouse, self};
}

/* The mouse stays in charge through a pause, but a press of its button does not last. */
static void pause(Screen *screen)
{
    PlayScreen *const self = (PlayScreen *)screen;
    const SteeredSide side = steered_side(self);
    pointer_control_let_go(&self->mouse.control, &side);
    live_game_pause(&self->game);
}

static void resume(Screen *screen)
{
    screen->app->now = clock_now();
    menu_select_first(&screen->menu); /* for the next pause */
    runner_resume(runner_of(screen), screen->app->now);
    take_held_keys(screen);
}

static void toggle_pause(Screen *screen, int unused)
{
    (void)unused;
    if (runner_is_paused(runner_of(screen)))
        resume(screen);
    else
        pause(screen);
}

static void show_results(LiveGame *game)
{
    Session *const session = &game->runner.session;
    if (setup_is_story(&session->match.setup))
        outcome_screen_open(game->app, &session->match, game->stars_before, &session->replay);
    else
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
    const Setup *const before = &session_of(screen)->match.setup;
    if (setup_is_story(before)) {
        story_play(app, before->ticket);
        return;
    }
    const Setup setup = setup_renewed(before, &app->settings, app_new_seed(app));
    play_screen_open(app, &setup, false, ((PlayScreen *)screen)->game.finished);
}

static void before_dialog(Screen *screen)
{
    ((PlayScreen *)screen)->was_running = session_of(screen)->state < SESSION_PAUSED;
}

static bool changes_holy_night(const Settings *before, const Settings *after)
{
    const Setup old = setup_solo(before, GAME_HOLY_NIGHT, MODE_ENDLESS, 0);
    const Setup new = setup_solo(after, GAME_HOLY_NIGHT, MODE_ENDLESS, 0);
    return !setup_same_rules(&old, &new);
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
    live_game_ask_for_standings(&self->game, &match->setup); /* a record may have been deleted */
    const Setup old = setup_renewed(&match->setup, before, 0);
    const Setup new = setup_renewed(&match->setup, &app->settings, 0);
    if (setup_is_story(&match->setup) && changes_holy_night(before, &app->settings))
        notice_post(say(IDS_STAGE_KEEPS_RULES));
    if (!setup_plays_alike(&old, &new) &&
        (match->now == 0 ||
         message_box(app->window, say(IDS_ASK_RESTART), MB_YESNO | MB_ICONQUESTION) == IDYES))
        restart(screen, 0);
    else if (was_running && screen_is_top(screen))
        resume(screen);
}

static void tick(Screen *screen, Millis passed)
{
    PlayScreen *const self = (PlayScreen *)screen;
    live_game_tick(&self->game, passed);
    if (pieces_move(session_of(screen))) {
        const SteeredSide side = steered_side(self);
        mouse_play_tick(&self->mouse, &side);
    }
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
    PlayScreen *const self = (PlayScreen *)screen;
    if (fresh && setup_seat(setup, self->mouse_side) == bound.seat) {
        const SteeredSide steered = steered_side(self);
        mouse_play_stop(&self->mouse, &steered);
    }
    const bool acts = input_changes_button(screen->app, bound, press);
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
    /* While the game runs, its one button is the mouse's alone. */
    return press->navigation == NAV_BACK ||
           (state != SESSION_PAUSED && press->navigation != NAV_MENU_BAR);
}

/* For a click: the mouse may take over any person's field. */
static void choose_mouse_side(PlayScreen *self, POINT at)
{
    const Runner *const runner = &self->game.runner;
    const Match *const match = &runner->session.match;
    for (int side = 0; side < match->setup.side_count; side++) {
        const Well well = match_well(&self->screen.app->canvas, match, side, false);
        if (runner->plan.players[side] == PLAYER_PERSON && mouse_play_is_in_field(well, at))
            self->mouse_side = side;
    }
}

static bool point(Screen *screen, Pointer pointer)
{
    PlayScreen *const self = (PlayScreen *)screen;
    const Runner *const runner = &self->game.runner;
    const Match *const match = &runner->session.match;
    if (runner->session.state == SESSION_OVER && pointer.action == POINTER_PRESSED) {
        /* Someone who lost while clicking has not yet seen the ending. */
        if (self->mouse.is_in_charge && screen->app->now < screen->app->input.stray_taps_until)
            input_ignore_stray_taps(screen->app);
        else
            runner_skip_ending(runner_of(screen));
        return true;
    }
    if (runner->session.state >= SESSION_PAUSED)
        return false;
    if (!self->mouse.is_in_charge && pointer.action == POINTER_PRESSED)
        choose_mouse_side(self, pointer.at);
    if (runner->plan.players[self->mouse_side] != PLAYER_PERSON)
        return false;
    const MouseField field = {steered_side(self),
                              match_well(&screen->app->canvas, match, self->mouse_side, false),
                              match->setup.side_count > 2};
    const bool is_used = mouse_play_point(&self->mouse, &field, pointer);
    if (!pieces_move(&runner->session)) /* a click now must not drop a piece later */
        pointer_control_let_go(&self->mouse.control, &field.side);
    return is_used;
}

/* Someone who plays by keys or pad never sees what is there for the mouse. */
static bool attends_to_mouse(const PlayScreen *self)
{
    return self->game.runner.session.state < SESSION_PAUSED &&
           (self->mouse.is_in_charge || self->screen.app->input.pointer.state == POINTER_IN_USE);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const Session *const session = session_of(screen);
    if (session->state == SESSION_PAUSED)
        pause_menu_list(screen->app, &session->match, menu);
    else if (attends_to_mouse((const PlayScreen *)screen))
        menu_add(menu, mouse_button_box(&screen->app->canvas), say(IDS_BUTTON_PAUSE), toggle_pause,
                 0)
            ->is_painted_by_screen = true;
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const PlayScreen *const self = (const PlayScreen *)screen;
    const Runner *const runner = &self->game.runner;
    const Match *const match = &runner->session.match;
    const Settings *const settings = &screen->app->settings;
    live_game_paint(&self->game, canvas, self->mouse.is_in_charge);

    const bool is_waiting = runner_is_paused(runner) || runner->beat > 0;
    for (int side = 0; side < match->setup.side_count && is_waiting; side++) {
        if (match->setup.side_count > 1 && match->now == 0 &&
            runner->plan.players[side] == PLAYER_PERSON)
            paint_side_keys(canvas, settings, match, side, setup_seat(&match->setup, side));
        if (runner->beat > 0)
            paint_beat(canvas, match_well(canvas, match, side, false), runner->beat);
    }
    if (attends_to_mouse(self))
        paint_mouse_prompts(canvas, say(IDS_BUTTON_PAUSE),
                            !self->mouse.is_in_charge && setup_count_people(&match->setup) > 0);
    if (runner_is_paused(runner))
        pause_menu_paint(canvas, match);
}

static ScreenNeeds needs(const Screen *screen)
{
    const LiveGame *const game = &((const PlayScreen *)screen)->game;
    const Match *const match = &game->runner.session.match;
    const bool paused = runner_is_paused(&game->runner);
    return (ScreenNeeds){
        .activity = paused ? ACTIVITY_STILL : ACTIVITY_LIVE,
        .tune = match_tune(match, &game->view),
        .silent = paused,
        .sky = live_game_sky(game),
        .engagement = paused ? ENGAGED_IN_NOTHING : ENGAGED_PLAYING,
        .people = setup_count_people(&match->setup),
    };
}

/* In Until Dawn the waves grow by the hour. */
static Setup setup_in_force(const Screen *screen)
{
    const Match *const match = &session_of(screen)->match;
    Setup setup = match->setup;
    if (setup.mode == MODE_UNTIL_DAWN) {
        const ChainGame *const game = &match->plays[0].engine.chains;
        const Disturbance now = chain_rules_disturbance(&game->rules, game->common.pieces);
        setup.sides[0].values[SETTING_DISTURB_MAXIMUM] = now.maximum;
        setup.sides[0].values[SETTING_DISTURB_FREQUENCY] = now.frequency_percent;
    }
    return setup;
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
    .setup_in_force = setup_in_force,
    .enter = enter,
    .interrupt = pause,
    .close = close_screen,
    .tick = tick,
    .press = press,
    .point = point,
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

/* A saved game may have come from anywhere, so it starts no program unless the player agrees. */
static void ask_to_start_bots(const App *app, Setup *setup)
{
    for (int side = 0; side < setup->side_count; side++) {
        const Wide program = wide_from_utf8(app->settings.side_bots[side]);
        setup->sides[side].may_start_bot =
            side_is_bot(&setup->sides[side]) && program.text[0] &&
            message_box(app->window, say(IDS_ASK_START_BOT, program.text),
                        MB_YESNO | MB_ICONQUESTION) == IDYES;
    }
}

bool play_screen_continue(App *app, Claim *claim, Replay *saved)
{
    ask_to_start_bots(app, &saved->setup);
    PlayScreen *const self = new_play_screen(app, NULL);
    if (!self || !push_or_discard(self, live_game_continue(&self->game, claim, saved)))
        return false;
    const Setup *const setup = &session_of(&self->screen)->match.setup;
    if (setup_is_story(setup) && setup->side_count > 1)
        app->friend_joins = setup_count_people(setup) > 1;
    resume(&self->screen);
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
    const Setup setup = setup_versus_with_cast(&settings, app_new_seed(app));
    play_screen_open(app, &setup, false, NULL);
}

void play_screen_open_again(App *app, const Setup *before)
{
    const Setup setup = setup_renewed(before, &app->settings, app_new_seed(app));
    play_screen_open(app, &setup, false, NULL);
}
