#include "otoshimono/settings.h"

#include "otoshimono/chain_rules.h"

#include <string.h>

typedef struct {
    SettingRange range;
    int values[7];
} PresetInfo;

static const PresetInfo presets[PRESET_COUNT] = {
    [PRESET_ORIGINAL] = {{SETTING_COLOURS, 7}, {6, 4, DISTURB_MIXED, 4, 10, 1000, 100}},
    [PRESET_GENTLE] = {{SETTING_COLOURS, 7}, {4, 4, DISTURB_JAMA, 2, 10, 1500, 100}},
    [PRESET_BLIZZARD] = {{SETTING_COLOURS, 7}, {7, 4, DISTURB_MIXED, 8, 30, 400, 200}},
    [PRESET_TSU_CASUAL] = {{SETTING_TSU_COLOURS, 2}, {4, true}},
    [PRESET_TSU_TOURNAMENT] = {{SETTING_TSU_COLOURS, 2}, {4, false}},
};

void preset_apply(Preset preset, int values[PLAY_SETTING_COUNT])
{
    const PresetInfo *const info = &presets[preset];
    memcpy(&values[info->range.first], info->values, (size_t)info->range.count * sizeof *values);
}

bool preset_matches(Preset preset, const int values[PLAY_SETTING_COUNT])
{
    const PresetInfo *const info = &presets[preset];
    return memcmp(&values[info->range.first], info->values,
                  (size_t)info->range.count * sizeof *values) == 0;
}
