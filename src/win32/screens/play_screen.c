#include "win32/screens/play_parts.h"

#include "otoshimono/versus.h"
#include "win32/app_settings.h"
#include "win32/paint/play_prompts.h"
#include "win32/screens/pause_menu.h"
#include "win32/screens/results_screen.h"
#include "win32/story/story_screens.h"
#include "win32/system/notice.h"

static void pause(Screen *screen)
{
    PlayScreen *const self = (PlayScreen *)screen;
    play_screen_release_mouse(self);
    live_game_pause(&self->game);
}

static void resume(Screen *screen)
{
    screen->app->now = clock_now();
    menu_select_first(&screen->menu); /* for the next pause */
    runner_resume(runner_of(screen), screen->app->now);
    play_screen_take_held_keys(screen);
}

void play_screen_toggle_pause(Screen *screen, int unused)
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

void play_screen_restart(Screen *screen, int unused)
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
        play_screen_restart(screen, 0);
    else if (was_running && screen_is_top(screen))
        resume(screen);
}

static void tick(Screen *screen, Millis passed)
{
    PlayScreen *const self = (PlayScreen *)screen;
    live_game_tick(&self->game, passed);
    play_screen_steer_by_mouse(self);
}

/* Someone who plays by keys or pad never sees what is there for the mouse. */
static bool shows_mouse_prompts(const PlayScreen *self)
{
    return self->game.runner.session.state < SESSION_PAUSED &&
           (self->mouse.is_in_charge || self->screen.app->input.pointer.state == POINTER_IN_USE);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const Session *const session = session_of(screen);
    if (session->state == SESSION_PAUSED)
        pause_menu_list(screen->app, &session->match, menu);
    else if (shows_mouse_prompts((const PlayScreen *)screen))
        menu_add(menu, mouse_button_box(&screen->app->canvas), say(IDS_BUTTON_PAUSE),
                 play_screen_toggle_pause, 0)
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
    if (shows_mouse_prompts(self))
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
    .commands = (const MenuBarCommand[]){{IDM_PAUSE, play_screen_toggle_pause, 0},
                                         {IDM_RESTART, play_screen_restart, 0},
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
    .press = play_screen_press,
    .point = play_screen_point,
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
        play_screen_take_held_keys(&self->screen);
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
    const Settings settings = settings_with_game(&app->settings, game);
    const Setup setup = setup_versus_with_cast(&settings, app_new_seed(app));
    play_screen_open(app, &setup, false, NULL);
}

void play_screen_open_again(App *app, const Setup *before)
{
    const Setup setup = setup_renewed(before, &app->settings, app_new_seed(app));
    play_screen_open(app, &setup, false, NULL);
}
