#include "otoshimono/presets.h"

#include "otoshimono/setup.h"

/* A preset is a game's default rules, but for its changes. */
typedef struct {
    const char *name; /* in flags */
    GameId game;
    int change_count;
    struct {
        SettingId id;
        int value;
    } changes[7];
} PresetInfo;

static const PresetInfo presets[PRESET_COUNT] = {
    [PRESET_ORIGINAL] = {"original", .game = GAME_HOLY_NIGHT},
    [PRESET_GENTLE] = {"gentle",
                       GAME_HOLY_NIGHT,
                       4,
                       {{SETTING_COLOURS, 4},
                        {SETTING_DISTURB_MODE, DISTURB_JAMA},
                        {SETTING_DISTURB_MAXIMUM, 2},
                        {SETTING_FALL_WAIT, 1500}}},
    [PRESET_BLIZZARD] = {"blizzard",
                         GAME_HOLY_NIGHT,
                         5,
                         {{SETTING_COLOURS, 7},
                          {SETTING_DISTURB_MAXIMUM, 8},
                          {SETTING_DISTURB_FREQUENCY, 30},
                          {SETTING_FALL_WAIT, 400},
                          {SETTING_ANIMATION_PACE, 200}}},
    [PRESET_TSU_CASUAL] = {"casual", .game = GAME_TSU},
    [PRESET_TSU_TOURNAMENT] = {"tournament", GAME_TSU, 1, {{SETTING_TSU_HARD_DROP, false}}},
    [PRESET_FEVER_GENTLE] = {"gentle",
                             GAME_FEVER,
                             2,
                             {{SETTING_FEVER_COLOURS, 3}, {SETTING_FEVER_SPEED, 20}}},
    [PRESET_FEVER_CASUAL] = {"casual", .game = GAME_FEVER},
    [PRESET_FEVER_TOURNAMENT] = {"tournament", GAME_FEVER, 1, {{SETTING_FEVER_HARD_DROP, false}}},
    [PRESET_LINES_STANDARD] = {"standard", .game = GAME_LINES},
    [PRESET_LEAGUE] = {"league",
                       GAME_LINES,
                       7,
                       {{SETTING_PREVIEWS, 5},
                        {SETTING_KICKS, KICKS_SRS_PLUS},
                        {SETTING_SPINS, SPINS_OF_ALL},
                        {SETTING_ATTACK_TABLE, ATTACKS_LEAGUE},
                        {SETTING_ENTRY, ENTRY_HIGH},
                        {SETTING_GRAVITY, FALL_AS_LEAGUE},
                        {SETTING_MARGIN_TIME, 180}}},
};

bool preset_named(Text name, GameId game, Preset *preset)
{
    for (Preset id = 0; id < PRESET_COUNT; id++) {
        if (presets[id].game == game && text_is(name, presets[id].name)) {
            *preset = id;
            return true;
        }
    }
    return false;
}

GameId preset_game(Preset preset)
{
    return presets[preset].game;
}

static int value_in(Preset preset, SettingId id)
{
    for (int i = 0; i < presets[preset].change_count; i++)
        if (presets[preset].changes[i].id == id)
            return presets[preset].changes[i].value;
    return setting_info(id)->initial;
}

void preset_apply(Preset preset, int values[RULE_COUNT])
{
    const SettingList *const rules = &games[preset_game(preset)].rules;
    for (int i = 0; i < rules->count; i++)
        values[rules->ids[i]] = value_in(preset, rules->ids[i]);
}

bool preset_matches(Preset preset, const int values[RULE_COUNT])
{
    const SettingList *const rules = &games[preset_game(preset)].rules;
    for (int i = 0; i < rules->count; i++)
        if (values[rules->ids[i]] != value_in(preset, rules->ids[i]))
            return false;
    return true;
}

void preset_toggle_league(int values[RULE_COUNT])
{
    preset_apply(preset_matches(PRESET_LEAGUE, values) ? PRESET_LINES_STANDARD : PRESET_LEAGUE,
                 values);
}

bool side_plays_league(const Side *side)
{
    return side->game == GAME_LINES && side->values[SETTING_ATTACK_TABLE] == ATTACKS_LEAGUE;
}
