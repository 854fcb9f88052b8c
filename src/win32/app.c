#include "win32/app.h"

#include "win32/store/settings_store.h"
#include "win32/system/audio.h"
#include "win32/system/keyboard.h"

enum { PLAY_TICK_MS = USER_TIMER_MINIMUM, PAD_TICK_MS = 15, SNOW_TICK_MS = 30 };

const Screen *app_screen(const App *app)
{
    return app->screens[app->screen_count - 1];
}

bool app_has_screen(const App *app, const Screen *screen)
{
    for (int i = 0; i < app->screen_count; i++)
        if (app->screens[i] == screen)
            return true;
    return false;
}

static void remove_top(App *app)
{
    const Screen *const screen = app->screens[--app->screen_count];
    if (screen->leave)
        screen->leave(app);
}

static void enter_top(App *app)
{
    app->selected = 0;
    app->screen_changes++;
    input_rest_pointer(app);
    if (app_screen(app)->enter)
        app_screen(app)->enter(app);
    app->now = clock_now();
}

void app_push(App *app, const Screen *screen)
{
    if (app_has_screen(app, screen)) {
        while (app_screen(app) != screen)
            remove_top(app);
    } else {
        if (app_screen(app)->interrupt)
            app_screen(app)->interrupt(app);
        app->screens[app->screen_count++] = screen;
    }
    enter_top(app);
}

void app_pop(App *app)
{
    if (app->screen_count > 1)
        app_push(app, app->screens[app->screen_count - 2]);
}

void app_clear_screens(App *app)
{
    while (app->screen_count > 1)
        remove_top(app);
}

void app_attend_to(App *app, const Setup *setup)
{
    app->game = setup->sides[setup_first_person(setup)].game;
    app->mode = setup->mode;
}

Mood app_mood(const App *app)
{
    Mood mood = app_screen(app)->mood ? app_screen(app)->mood(app) : MENU_MOOD;
    const bool out_of_sight = !app->active || IsIconic(app->window);
    if (mood.activity == ACTIVITY_AMBIENT && (out_of_sight || app_is_calm(app)))
        mood.activity = ACTIVITY_STILL;
    mood.silent = mood.silent || out_of_sight;
    if (out_of_sight)
        mood.engagement = ENGAGED_IN_NOTHING;
    return mood;
}

static bool needs_display(Engagement engagement)
{
    return engagement == ENGAGED_WATCHING || engagement == ENGAGED_PLAYING;
}

bool app_is_in_use(const App *app)
{
    return needs_display(app_mood(app).engagement) || clock_now() < app->pad_in_use_until;
}

bool app_advance(App *app)
{
    const WallMillis now = clock_now(), gap = now - app->now;
    app->now = now;
    if (app_mood(app).activity == ACTIVITY_STILL)
        return false;
    const Millis passed = gap > LONG_GAP_MS ? 0 : (Millis)gap;
    app->snow_time_ms += passed;
    if (app_screen(app)->tick)
        app_screen(app)->tick(app, passed);
    return true;
}

void app_interrupt(App *app)
{
    app_advance(app);
    memset(app->keys_down, 0, sizeof app->keys_down);
    if (app_screen(app)->interrupt)
        app_screen(app)->interrupt(app);
}

static void set_timer(App *app, Activity activity)
{
    UINT period = activity == ACTIVITY_AMBIENT ? SNOW_TICK_MS : 0;
    if (app->pads.count > 0 && app->active)
        period = PAD_TICK_MS;
    if (activity == ACTIVITY_LIVE)
        period = PLAY_TICK_MS;
    if (period == app->timer_ms)
        return;
    app->timer_ms = period;
    if (period)
        SetTimer(app->window, TICK_TIMER, period, NULL);
    else
        KillTimer(app->window, TICK_TIMER);
}

void app_paint(App *app, HDC target)
{
    RECT client;
    if (!GetClientRect(app->window, &client) || IsRectEmpty(&client))
        return;
    Canvas *const canvas = &app->canvas;
    const Sky sky = app_mood(app).sky;
    canvas_begin(canvas, (SIZE){client.right, client.bottom}, app_look(app), sky.dawn_percent);
    if (!canvas_is_high_contrast(canvas)) {
        scenery_moon(canvas, sky);
        if (!app_is_calm(app))
            scenery_snow(canvas, app->snow_time_ms);
    }
    app_screen(app)->paint(app, canvas);
    choices_paint(app, canvas);
    canvas_end(canvas, target);
}

static void keep_windows_from_breaking_in(App *app, Engagement engagement)
{
    if (app->keeps_display_on != needs_display(engagement)) {
        app->keeps_display_on = needs_display(engagement);
        SetThreadExecutionState(
            ES_CONTINUOUS | (app->keeps_display_on ? ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED : 0));
    }
    shift_prompts_suspend(&app->shift_prompts, engagement >= ENGAGED_PRACTISING &&
                                                   (input_key_is_bound(app, KEY_LEFT_SHIFT) ||
                                                    input_key_is_bound(app, KEY_RIGHT_SHIFT)));
}

void app_refresh(App *app)
{
    const Mood mood = app_mood(app);
    set_timer(app, mood.activity);
    frames_set_wanted(app->frames, mood.activity == ACTIVITY_LIVE);
    keep_windows_from_breaking_in(app, mood.engagement);
    audio_set_tune(mood.tune);
    audio_set_paused(mood.silent);
    if (!IsWindowVisible(app->window) || IsIconic(app->window))
        return;
    HDC dc = GetDC(app->window);
    app_paint(app, dc);
    ReleaseDC(app->window, dc);
}

Volumes volumes_of(const Settings *settings)
{
    const int *const values = settings->values;
    if (values[SETTING_MUTE])
        return (Volumes){0};
    return (Volumes){values[SETTING_MUSIC_VOLUME], values[SETTING_EFFECTS_VOLUME]};
}

void app_apply_settings(App *app)
{
    const bool was_japanese = language_is_japanese();
    language_choose((LanguageChoice)app->settings.values[SETTING_LANGUAGE]);
    if (app->window && language_is_japanese() != was_japanese) {
        canvas_release(&app->canvas);
        commands_install_menu(app);
    }
    audio_set_volumes(volumes_of(&app->settings));
}

void app_change_settings(App *app, const Settings *settings)
{
    const bool used_pads = app->settings.values[SETTING_USE_PADS];
    settings_save(&app->settings, settings);
    app->settings = *settings;
    if (!settings->values[SETTING_USE_PADS]) {
        app->pads.count = 0;
        memset(app->pads_seen, 0, sizeof app->pads_seen);
    } else if (!used_pads) {
        pads_look_for_more(app);
    }
    app_apply_settings(app);
}

void app_set(App *app, SettingId id, int value)
{
    Settings settings = app->settings;
    settings.values[id] = value;
    app_change_settings(app, &settings);
}

void app_read_windows_settings(App *app)
{
    BOOL animates = TRUE;
    HIGHCONTRASTW contrast = {.cbSize = sizeof contrast};
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0);
    app->windows_is_calm = !animates;
    app->windows_is_high_contrast = contrast.dwFlags & HCF_HIGHCONTRASTON;
}

static bool is_on(const App *app, SettingId id, bool in_windows)
{
    const Override choice = (Override)app->settings.values[id];
    return choice == FOLLOW_WINDOWS ? in_windows : choice == FORCE_ON;
}

bool app_is_calm(const App *app)
{
    return app->forced_calm || is_on(app, SETTING_REDUCED_MOTION, app->windows_is_calm);
}

Look app_look(const App *app)
{
    return is_on(app, SETTING_HIGH_CONTRAST, app->windows_is_high_contrast) ? LOOK_HIGH_CONTRAST
                                                                            : LOOK_NIGHT;
}

/* The first game gets the seed that the generator was started with, which --seed sets. */
uint32_t app_new_seed(App *app)
{
    const uint32_t seed = (uint32_t)app->seeds.state;
    app->seeds = random_start(random_next(&app->seeds), STREAM_PIECES);
    return seed;
}
