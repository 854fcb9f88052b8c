/* Any text gives settings within their ranges, and changing some of them in it changes no other. */
#include "fuzz.h"

#include "otoshimono/ini.h"
#include "otoshimono/settings.h"

static char text[SETTINGS_MOST_BYTES];

/* Some keys have a second spelling. A pad's binding and a side's player affect how a missing key
 * is read. */
static bool stands_alone(const SettingInfo *info)
{
    return strcmp(info->key, "colours") != 0 && strcmp(info->key, "maximised") != 0 &&
           !strstr(info->key, "_pad") && !strstr(info->key, "_player");
}

/* Only two keys where that will do, since writing them all is a hundred times slower. */
static bool write_change(const Settings *settings, SettingId id)
{
    const SettingInfo *const info = setting_info(id);
    if (!stands_alone(info))
        return settings_write(settings, text, sizeof text);
    return ini_put(text, sizeof text, info->section, info->key,
                   setting_spell(id, settings->values[id]).text) &&
           ini_put(text, sizeof text, "player", "name", ini_quoted(settings->name).text);
}

static void rewrite(SettingId id)
{
    SettingsProblems problems;
    Settings expected = settings_read(text_of(text), &problems);
    expected.values[id] = setting_info(id)->high;
    if (!write_change(&expected, id))
        return;
    const Settings again = settings_read(text_of(text), &problems);
    assert(memcmp(again.values, expected.values, sizeof again.values) == 0);
    assert(strcmp(again.name, expected.name) == 0);
    /* A bad name or path that was not written over is still there. */
    assert(!problems.bad_name ||
           (stands_alone(setting_info(id)) && strcmp(problems.bad_name, "[player] name") != 0));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    SettingsProblems problems;
    const Settings read = settings_read((Text){(const char *)data, size}, &problems);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        assert(read.values[id] >= setting_info(id)->low &&
               read.values[id] <= setting_info(id)->high);
    if (size < sizeof text) {
        memcpy(text, data, size);
        text[size] = '\0';
        rewrite((SettingId)(size % SETTING_COUNT));
    }
    return 0;
}
