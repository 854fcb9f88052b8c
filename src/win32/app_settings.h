/* Changing the settings, and putting them and Windows' own into effect. */
#pragma once

#include "win32/app.h"

/* Saves them, and puts the language, the look and the volumes into effect. */
void app_change_settings(App *app, const Settings *settings);
void app_set(App *app, SettingId id, int value);
void app_apply_settings(App *app);
void app_read_windows_settings(App *app);

Volumes volumes_of(const Settings *settings);
bool app_reduces_motion(const App *app);    /* Reduced Motion */
int64_t app_character_time(const App *app); /* for paint_character */
Look app_look(const App *app);
