#include "otoshimono/settings.h"

#include "otoshimono/ini.h"

static const char name_section[] = "player", name_key[] = "name";

static bool read_entry(const IniEntry *entry, Settings *settings, SettingsProblems *problems)
{
    if (text_is(entry->section, name_section) && text_is(entry->key, name_key)) {
        problems->bad_name = !ini_copy(entry->value, settings->name, sizeof settings->name);
        return true;
    }
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const SettingInfo *const info = setting_info(id);
        if (text_is(entry->key, info->key) && text_is(entry->section, info->section)) {
            settings->values[id] = info->initial;
            problems->bad[id] =
                !setting_parse(id, ini_unquoted(entry->value), &settings->values[id]);
            return true;
        }
    }
    return false;
}

Settings settings_read(Text ini, SettingsProblems *problems)
{
    Settings settings = settings_default();
    *problems = (SettingsProblems){0};
    for (IniReader reader = ini_open(ini); ini_next(&reader);) {
        const bool known = reader.entry.has_value && read_entry(&reader.entry, &settings, problems);
        if (!known && problems->unknown_line == 0)
            problems->unknown_line = reader.entry.line;
    }
    return settings;
}

bool settings_write(const Settings *settings, char *ini, size_t capacity)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const SettingInfo *const info = setting_info(id);
        if (!ini_put(ini, capacity, info->section, info->key,
                     setting_spell(id, settings->values[id]).text))
            return false;
    }
    return ini_put(ini, capacity, name_section, name_key, ini_quoted(settings->name).text);
}
