#include "otoshimono/settings.h"

#include "otoshimono/ini.h"

#include <string.h>

static const char name_section[] = "player", name_key[] = "name";

static const char *american_spelling(const char *key)
{
    if (strcmp(key, "colours") == 0)
        return "colors";
    return strcmp(key, "maximised") == 0 ? "maximized" : key;
}

/* SETTING_COUNT when it names none. */
static SettingId setting_of(const IniEntry *entry)
{
    for (SettingId id = 0; id < SETTING_COUNT && entry->has_value; id++) {
        const SettingInfo *const info = setting_info(id);
        if (text_is(entry->section, info->section) &&
            (text_is(entry->key, info->key) || text_is(entry->key, american_spelling(info->key))))
            return id;
    }
    return SETTING_COUNT;
}

static bool is_name(const IniEntry *entry)
{
    return entry->has_value && text_is(entry->section, name_section) &&
           text_is(entry->key, name_key);
}

static bool has_default_pad_bindings(const Settings *settings, Seat seat)
{
    for (int binding = 0; binding < BINDING_COUNT; binding++) {
        const SettingId id = binding_setting(seat, binding, SLOT_PAD);
        if (settings->values[id] != setting_info(id)->initial)
            return false;
    }
    return true;
}

Settings settings_read(Text ini, SettingsProblems *problems)
{
    Settings settings = settings_default();
    bool is_given[SETTING_COUNT] = {0};
    *problems = (SettingsProblems){0};
    for (IniReader reader = ini_open(ini); ini_next(&reader);) {
        const IniEntry *const entry = &reader.entry;
        const SettingId id = setting_of(entry);
        if (id != SETTING_COUNT) {
            is_given[id] = true;
            settings.values[id] = setting_info(id)->initial;
            problems->bad[id] =
                !setting_parse(id, ini_unquoted(entry->value), &settings.values[id]);
        } else if (is_name(entry)) {
            problems->bad_name = !ini_copy(entry->value, settings.name, sizeof settings.name);
        } else if (problems->unknown_line == 0) {
            problems->unknown_line = entry->line;
        }
    }
    /* Release 1 knew only each pad's own numbers, and what a player bound there must not move. */
    for (Seat seat = 0; seat < SEAT_COUNT; seat++)
        if (!is_given[pad_numbers_setting(seat)] && !has_default_pad_bindings(&settings, seat))
            settings.values[pad_numbers_setting(seat)] = PAD_NUMBERS_OWN;
    return settings;
}

bool settings_write(const Settings *settings, char *ini, size_t capacity)
{
    /* A key keeps the file's spelling, or a second line would override the player's own. */
    bool is_american[SETTING_COUNT] = {0};
    for (IniReader reader = ini_open(text_of(ini)); ini_next(&reader);) {
        const SettingId id = setting_of(&reader.entry);
        if (id != SETTING_COUNT)
            is_american[id] = !text_is(reader.entry.key, setting_info(id)->key);
    }
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const SettingInfo *const info = setting_info(id);
        if (!ini_put(ini, capacity, info->section,
                     is_american[id] ? american_spelling(info->key) : info->key,
                     setting_spell(id, settings->values[id]).text))
            return false;
    }
    return ini_put(ini, capacity, name_section, name_key, ini_quoted(settings->name).text);
}
