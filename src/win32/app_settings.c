#include "win32/app_settings.h"

#include "win32/commands.h"
#include "win32/pad_input.h"
#include "win32/paint/character.h"
#include "win32/store/settings_store.h"
#include "win32/system/audio.h"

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
        commands_install_menu_bar(app);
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
        memset(app->input.pads_seen, 0, sizeof app->input.pads_seen);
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
    app->windows_reduces_motion = !animates;
    app->windows_is_high_contrast = contrast.dwFlags & HCF_HIGHCONTRASTON;
}

static bool is_on(const App *app, SettingId id, bool in_windows)
{
    const Override choice = (Override)app->settings.values[id];
    return choice == FOLLOW_WINDOWS ? in_windows : choice == FORCE_ON;
}

bool app_reduces_motion(const App *app)
{
    return app->flag_reduces_motion ||
           is_on(app, SETTING_REDUCED_MOTION, app->windows_reduces_motion);
}

int64_t app_character_time(const App *app)
{
    return app_reduces_motion(app) ? STANDS_STILL : app->snow_time_ms;
}

Look app_look(const App *app)
{
    if (is_on(app, SETTING_HIGH_CONTRAST, app->windows_is_high_contrast))
        return LOOK_HIGH_CONTRAST;
    return app->settings.values[SETTING_THEME] == THEME_PLAIN ? LOOK_PLAIN : LOOK_NIGHT;
}
