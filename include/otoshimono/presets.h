/* play: named sets of rules. */
#pragma once

#include "otoshimono/games.h"

typedef enum {
    PRESET_ORIGINAL,
    PRESET_GENTLE,
    PRESET_BLIZZARD,
    PRESET_TSU_CASUAL,
    PRESET_TSU_TOURNAMENT,
    PRESET_FEVER_GENTLE,
    PRESET_FEVER_CASUAL,
    PRESET_FEVER_TOURNAMENT,
    PRESET_COUNT
} Preset;

GameId preset_game(Preset preset);
void preset_apply(Preset preset, int values[PLAY_SETTING_COUNT]);
bool preset_matches(Preset preset, const int values[PLAY_SETTING_COUNT]);
