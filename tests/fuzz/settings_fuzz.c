/* Any text gives settings within their ranges, and those survive being written back into it. */
#include "fuzz.h"

#include "otoshimono/settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static char text[SETTINGS_MOST_BYTES];
    SettingsProblems problems;
    const Settings read = settings_read((Text){(const char *)data, size}, &problems);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        assert(read.values[id] >= setting_info(id)->low &&
               read.values[id] <= setting_info(id)->high);
    if (size >= sizeof text)
        return 0;
    memcpy(text, data, size);
    text[size] = '\0';
    if (!settings_write(&read, text, sizeof text))
        return 0;
    const Settings again = settings_read(text_of(text), &problems);
    assert(memcmp(again.values, read.values, sizeof read.values) == 0);
    assert(strcmp(again.name, read.name) == 0 && !problems.bad_name);
    return 0;
}
