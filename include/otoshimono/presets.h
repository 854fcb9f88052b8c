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
    PRESET_LINES_STANDARD,
    PRESET_LEAGUE,
    PRESET_COUNT
} Preset;

/* Looks among the presets of one game, since two games may use the same name. */
bool preset_named(Text name, GameId game, Preset *preset);
GameId preset_game(Preset preset);
void preset_apply(Preset preset, int values[RULE_COUNT]);
bool preset_matches(Preset preset, const int values[RULE_COUNT]);

/* From League to the standard rules of Lines, and from any others to League. */
void preset_toggle_league(int values[RULE_COUNT]);

/* It is the attack table that makes Lines League, whatever the other rules are. */
bool side_plays_league(const Side *side);
