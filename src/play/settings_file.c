#include "otoshimono/settings.h"

#include "otoshimono/cast.h"
#include "otoshimono/ini.h"

#include <string.h>

#define FREE_TEXT(section, key, member)                                 \
    {                                                                   \
        section, key, "[" section "] " key, offsetof(Settings, member), \
            sizeof((Settings *)0)->member                               \
    }

/* The settings that are text and not numbers: names and paths. */
static const struct {
    const char *section, *key, *title;
    size_t offset, capacity;
} free_texts[] = {
    FREE_TEXT("player", "name", name),
    FREE_TEXT("versus", "left_name", side_names[0]),
    FREE_TEXT("versus", "right_name", side_names[1]),
    FREE_TEXT("versus", "third_name", side_names[2]),
    FREE_TEXT("versus", "fourth_name", side_names[3]),
    FREE_TEXT("versus", "left_bot", side_bots[0]),
    FREE_TEXT("versus", "right_bot", side_bots[1]),
    FREE_TEXT("versus", "third_bot", side_bots[2]),
    FREE_TEXT("versus", "fourth_bot", side_bots[3]),
    FREE_TEXT("hints", "bot", hint_bot),
};

static const char *american_spelling(const char *key)
{
    static const char *const spellings[][2] = {{"colours", "colors"},
                                               {"left_colours", "left_colors"},
                                               {"right_colours", "right_colors"},
                                               {"third_colours", "third_colors"},
                                               {"fourth_colours", "fourth_colors"},
                                               {"maximised", "maximized"}};
    for (int i = 0; i < COUNT_OF(spellings); i++)
        if (strcmp(key, spellings[i][0]) == 0)
            return spellings[i][1];
    return key;
}

/* NO_SETTING when it names none. */
static SettingId setting_of(const IniEntry *entry)
{
    for (SettingId id = 0; id < SETTING_COUNT && entry->has_value; id++) {
        const SettingInfo *const info = setting_info(id);
        if (text_is(entry->section, info->section) &&
            (text_is(entry->key, info->key) || text_is(entry->key, american_spelling(info->key))))
            return id;
    }
    return NO_SETTING;
}

/* False when the entry is not one of `free_texts`. */
static bool read_free_text(const IniEntry *entry, Settings *settings, SettingsProblems *problems)
{
    for (int i = 0; i < COUNT_OF(free_texts) && entry->has_value; i++) {
        if (!text_is(entry->section, free_texts[i].section) ||
            !text_is(entry->key, free_texts[i].key))
            continue;
        if (!ini_copy(entry->value, (char *)settings + free_texts[i].offset,
                      free_texts[i].capacity))
            problems->bad_name = free_texts[i].title;
        else if (problems->bad_name == free_texts[i].title) /* of two lines, the last counts */
            problems->bad_name = NULL;
        return true;
    }
    return false;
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

static bool is_shared_key_in_use(const Settings *settings, SettingId of)
{
    for (Seat seat = SEAT_FIRST; seat < SEAT_COUNT; seat++) {
        for (int binding = 0; binding < BINDING_COUNT; binding++) {
            for (BindingSlot slot = 0; slot < SLOT_PAD; slot++) {
                const SettingId id = binding_setting(seat, binding, slot);
                if (id != of && settings->values[id] == settings->values[of])
                    return true;
            }
        }
    }
    return false;
}

/* A file from release 1 may bind a key that another seat has by default. The file's choice wins,
 * and the default is unbound. */
static void unbind_taken_defaults(Settings *settings, const bool is_given[SETTING_COUNT])
{
    for (Seat seat = SEAT_FIRST; seat < SEAT_COUNT; seat++) {
        for (int binding = 0; binding < BINDING_COUNT; binding++) {
            for (BindingSlot slot = 0; slot < SLOT_PAD; slot++) {
                const SettingId id = binding_setting(seat, binding, slot);
                if (!is_given[id] && is_shared_key_in_use(settings, id))
                    settings->values[id] = 0;
            }
        }
    }
}

/* Release 1 had no characters, and a CPU level that was chosen there must keep its strength. */
static void keep_chosen_cpus_plain(Settings *settings, const bool is_given[SETTING_COUNT])
{
    for (int side = 0; side < MOST_SIDES; side++) {
        const SettingId player = side_setting(side, SIDE_PLAYER),
                        face = side_setting(side, SIDE_FACE);
        const int cpu_level = settings->values[player];
        if (!is_given[face] && cpu_level > 0 && cpu_level != setting_info(player)->initial)
            settings->values[face] = CAST_NOBODY;
    }
}

Settings settings_read(Text ini, SettingsProblems *problems)
{
    Settings settings = settings_default();
    bool is_given[SETTING_COUNT] = {0};
    *problems = (SettingsProblems){0};
    for (IniReader reader = ini_open(ini); ini_next(&reader);) {
        const IniEntry *const entry = &reader.entry;
        const SettingId id = setting_of(entry);
        if (id != NO_SETTING) {
            is_given[id] = true;
            settings.values[id] = setting_info(id)->initial;
            problems->bad[id] =
                !setting_parse(id, ini_unquoted(entry->value), &settings.values[id]);
        } else if (!read_free_text(entry, &settings, problems) && problems->unknown_line == 0) {
            problems->unknown_line = entry->line;
        }
    }
    /* Release 1 knew only each pad's own numbers, and what a player bound there must not move. */
    for (Seat seat = 0; seat < SEAT_COUNT; seat++)
        if (!is_given[pad_numbers_setting(seat)] && !has_default_pad_bindings(&settings, seat))
            settings.values[pad_numbers_setting(seat)] = PAD_NUMBERS_OWN;
    unbind_taken_defaults(&settings, is_given);
    keep_chosen_cpus_plain(&settings, is_given);
    return settings;
}

bool settings_write(const Settings *settings, char *ini, size_t capacity)
{
    /* A key keeps the file's spelling, or a second line would override the player's own. */
    bool is_american[SETTING_COUNT] = {0};
    for (IniReader reader = ini_open(text_of(ini)); ini_next(&reader);) {
        const SettingId id = setting_of(&reader.entry);
        if (id != NO_SETTING)
            is_american[id] = !text_is(reader.entry.key, setting_info(id)->key);
    }
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const SettingInfo *const info = setting_info(id);
        if (!ini_put(ini, capacity, info->section,
                     is_american[id] ? american_spelling(info->key) : info->key,
                     setting_spell(id, settings->values[id]).text))
            return false;
    }
    for (int i = 0; i < COUNT_OF(free_texts); i++)
        if (!ini_put(ini, capacity, free_texts[i].section, free_texts[i].key,
                     ini_quoted((const char *)settings + free_texts[i].offset).text))
            return false;
    return true;
}

void settings_apply_changes(Settings *target, const Settings *before, const Settings *after)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (before->values[id] != after->values[id])
            target->values[id] = after->values[id];
    for (int i = 0; i < COUNT_OF(free_texts); i++) {
        const char *const text = (const char *)after + free_texts[i].offset;
        if (strcmp((const char *)before + free_texts[i].offset, text) != 0)
            memcpy((char *)target + free_texts[i].offset, text, free_texts[i].capacity);
    }
}
