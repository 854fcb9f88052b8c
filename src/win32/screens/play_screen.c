/* A game being played: its countdown, its pause menu, and the moment after its end. */
#include "win32/screens/live_game.h"

#include "win32/dialogs/dialogs.h"
#include "win32/paint/words.h"
#include "win32/system/audio.h"
#include "win32/system/notice.h"

enum { ENDING_SHOWN_MS = 2200, ENDING_UNSKIPPED_MS = 700, PAUSE_CHOICES = 6 };

static LiveGame game;
static Session *const session = &game.session;
static const Match *const match = &game.session.match;

const Session *play_session(void)
{
    return session;
}

static bool is_person(int side)
{
    return side < match->side_count && match->setup.sides[side].cpu_level == 0;
}

static int countdown_beat(void)
{
    if (session->state != SESSION_COUNTDOWN)
        return 0;
    return (session->countdown_left + COUNTDOWN_BEAT_MS - 1) / COUNTDOWN_BEAT_MS;
}

/* A direction that is down already starts its delay now. */
static void take_held_keys(const App *app)
{
    for (int side = 0; side < MOST_SIDES; side++)
        for (Button button = 0; button < BUTTON_COUNT && is_person(side); button++)
            if (buttons_have(LASTING_BUTTONS, button) &&
                input_is_held(app, setup_seat(&match->setup, side), button))
                session_button(session, side, button, true);
    if (countdown_beat())
        audio_play(SOUND_COUNTDOWN, countdown_beat());
}

static void pause(App *app)
{
    if (session->state == SESSION_PAUSED)
        return;
    app->selected = 0;
    session_pause(session);
    live_game_keep(&game, &app->settings);
}

static void resume(App *app, int after_countdown)
{
    app->now = clock_now();
    session_resume(session, app->now,
                   after_countdown || (match->now == 0 && modes[match->setup.mode].countdown));
    take_held_keys(app);
}

static void toggle_pause(App *app, int unused)
{
    (void)unused;
    if (session->state == SESSION_PAUSED)
        resume(app, false);
    else
        pause(app);
}

static void show_results(App *app)
{
    app_clear_screens(app);
    results_show(app, match, &game.record, &session->replay);
}

static void quit(App *app)
{
    session_quit(session);
    live_game_keep(&game, &app->settings);
}

static void end_game(App *app, int unused)
{
    (void)unused;
    quit(app);
    show_results(app);
}

static void restart(App *app, int unused)
{
    (void)unused;
    const Setup before = match->setup;
    quit(app);
    play_again(app, &before);
}

void play_start_game(App *app, const Setup *setup, bool unranked)
{
    app_clear_screens(app);
    live_game_start(&game, setup, unranked, clock_now());
    app_push(app, &play_screen);
    if (is_person(0) && is_person(1))
        pause(app); /* two people need time to find their keys */
    else
        take_held_keys(app);
}

void play_solo(App *app, GameId game_id, ModeId mode)
{
    const Setup setup = setup_solo(&app->settings, game_id, mode, app_new_seed(app));
    play_start_game(app, &setup, false);
}

void play_versus(App *app, int game_id)
{
    Settings settings = app->settings;
    if (game_id != AS_SET_UP)
        settings.values[SETTING_LEFT_GAME] = settings.values[SETTING_RIGHT_GAME] = game_id;
    const Setup setup = setup_versus(&settings, app_new_seed(app));
    play_start_game(app, &setup, false);
}

void play_again(App *app, const Setup *before)
{
    const Setup setup = setup_renewed(before, &app->settings, app_new_seed(app));
    play_start_game(app, &setup, false);
}

void play_continue(App *app, Claim *claim, Replay *saved)
{
    app_clear_screens(app);
    live_game_continue(&game, claim, saved);
    app_push(app, &play_screen);
    resume(app, true);
}

bool play_pause_for_dialog(App *app)
{
    const bool running = app_screen(app) == &play_screen && session->state < SESSION_PAUSED;
    app_interrupt(app);
    app_refresh(app);
    return running;
}

void play_after_dialog(App *app, const Settings *before, bool was_running)
{
    if (!app_has_screen(app, &play_screen) || !game.under_way)
        return;
    const Setup old = setup_renewed(&match->setup, before, 0);
    const Setup new = setup_renewed(&match->setup, &app->settings, 0);
    if (!setup_plays_alike(&old, &new) &&
        (match->now == 0 ||
         message_box(app->window, say(IDS_ASK_RESTART), MB_YESNO | MB_ICONQUESTION) == IDYES))
        restart(app, 0);
    else if (was_running && app_screen(app) == &play_screen)
        resume(app, true);
}

static void follow_session(App *app)
{
    if (game.under_way && session->state == SESSION_OVER)
        input_ignore_stray_taps(app);
    live_game_keep(&game, &app->settings);
}

static void tick(App *app, Millis passed)
{
    const int beat = countdown_beat();
    rivals_tick(&game.rivals, session, app->now);
    if (session->state == SESSION_PAUSED)
        app->selected = 0;
    else if (countdown_beat() != beat)
        audio_play(SOUND_COUNTDOWN, countdown_beat());
    show_tick(&game.show, match, passed);
    follow_session(app);
    const bool dawn = match->setup.mode == MODE_UNTIL_DAWN && match->ending == ENDING_GOAL;
    if (game.show.since_end > ENDING_SHOWN_MS + (dawn ? SUNRISE_MS : 0))
        show_results(app);
}

static bool press_for_seat(App *app, int side, Seat seat, const Press *press)
{
    const int binding = input_binding(app, seat, press);
    const bool fresh = press->down && !press->repeat;
    if (binding == BINDING_PAUSE || binding == BINDING_RESTART) {
        if (fresh)
            (binding == BINDING_PAUSE ? toggle_pause : restart)(app, 0);
        return true;
    }
    if (binding < 0 || session->state >= SESSION_PAUSED || !is_person(side))
        return false;
    if (fresh || (!press->down && !input_is_held(app, seat, binding)))
        session_button(session, side, (Button)binding, press->down);
    follow_session(app);
    return true;
}

static bool press(App *app, const Press *press)
{
    const bool fresh = press->down && !press->repeat;
    if (session->state == SESSION_OVER &&
        (press->navigation == NAV_ACCEPT || press->navigation == NAV_BACK)) {
        if (fresh && game.show.since_end > ENDING_UNSKIPPED_MS)
            show_results(app);
        return true;
    }
    for (int side = 0; side < match->side_count; side++)
        if (press_for_seat(app, side, setup_seat(&match->setup, side), press))
            return true;
    if (fresh && press->navigation == NAV_BACK && (press->key || session->state == SESSION_PAUSED))
        toggle_pause(app, 0);
    return press->navigation == NAV_BACK;
}

static RECT pause_panel(const Canvas *canvas)
{
    return stage_rect(canvas, 240, match->side_count == 1 ? 130 : 60, 160, 50 + 30 * PAUSE_CHOICES);
}

static void list_choices(const App *app, Choices *choices)
{
    const struct {
        int text;
        Deed *deed;
    } items[PAUSE_CHOICES] = {
        {match->now > 0 ? IDS_RESUME : IDS_START, toggle_pause},
        {IDS_RESTART, restart},
        {IDS_END_GAME, end_game},
        {IDS_RULES, rules_dialog},
        {IDS_HOW_TO_PLAY, show_help},
        {IDS_SAVE_AND_LEAVE, go_to_start},
    };
    const Canvas *const canvas = &app->canvas;
    for (int i = 0; i < PAUSE_CHOICES && session->state == SESSION_PAUSED; i++)
        choices_add(choices, panel_row(canvas, pause_panel(canvas), 44 + 30 * i, 25),
                    say(items[i].text), items[i].deed, 0);
}

static void paint_match_keys(const App *app, Canvas *canvas, int side)
{
    const Side *const own = &match->setup.sides[side];
    const RECT well = match_well(canvas, match, side, false).box;
    const RECT panel = rect_at(well.left, well.bottom - stage_px(canvas, 160), rect_width(well),
                               stage_px(canvas, 160));
    paint_panel(canvas, panel);
    paint_keys(canvas, panel_row(canvas, panel, 8, 144), &app->settings,
               setup_seat(&match->setup, side), games[own->game].buttons_of(own), 1);
}

static void paint(const App *app, Canvas *canvas)
{
    const Staging staging = {&app->settings, app_is_calm(app), false,
                             game.table.count ? &game.table.records[0] : NULL};
    paint_show(canvas, &game.show, match, &staging);
    const bool waiting = session->state == SESSION_PAUSED || session->state == SESSION_COUNTDOWN;
    for (int side = 0; side < match->side_count && waiting; side++) {
        if (match->side_count > 1 && is_person(side))
            paint_match_keys(app, canvas, side);
        RECT upper_half = match_well(canvas, match, side, false).box;
        upper_half.bottom -= rect_height(upper_half) / 3;
        if (countdown_beat())
            paint_banner(canvas,
                         rect_centred(upper_half, stage_px(canvas, 90), stage_px(canvas, 100)),
                         words_number(countdown_beat()), 72, ink_colour(canvas, INK_GOLD));
    }
    if (session->state == SESSION_PAUSED) {
        paint_snowy_panel(canvas, pause_panel(canvas));
        paint_text(canvas, panel_row(canvas, pause_panel(canvas), 11, 28),
                   say(match->now > 0 ? IDS_PAUSED : IDS_READY), 19, INK_STRONG, ALIGN_CENTRE);
    }
}

static Mood mood(const App *app)
{
    const bool paused = session->state == SESSION_PAUSED;
    return (Mood){paused ? ACTIVITY_STILL : ACTIVITY_LIVE,
                  show_tune(match),
                  paused,
                  show_sky(&game.show, match, app_is_calm(app)),
                  paused ? ENGAGED_IN_NOTHING : ENGAGED_PLAYING,
                  is_person(0) && is_person(1)};
}

static void leave(App *app)
{
    live_game_set_down(&game, &app->settings);
}

static void enter(App *app)
{
    app->stray_taps_until = 0;
    app_attend_to(app, &match->setup);
}

const Screen play_screen = {
    .paint = paint,
    .list_choices = list_choices,
    .mood = mood,
    .commands = (const MenuCommand[]){{IDM_PAUSE, toggle_pause, 0},
                                      {IDM_RESTART, restart, 0},
                                      {IDM_END_GAME, end_game, 0},
                                      {0}},
    .enter = enter,
    .leave = leave,
    .tick = tick,
    .interrupt = pause,
    .press = press,
};
