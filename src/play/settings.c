#include "otoshimono/settings.h"

#include "otoshimono/setup.h"

#include <stdio.h>
#include <string.h>

static const char *const off_on[] = {"off", "on"};
static const char *const overrides[] = {"windows", "off", "on"};
static const char *const disturb_modes[] = {"off", "jama", "jama-and-kata", "kata"};
static const char *const marathon_goals[] = {"150", "endless"};
static const char *const dig_lines[] = {"10", "18", "100"};
static const char *const languages[] = {"windows", "english", "japanese"};
static const char *const players[] = {"person", "cpu-1", "cpu-2", "cpu-3", "cpu-4", "cpu-5"};

#define NUMBER(low, high, initial) low, high, initial, NULL
#define CHOICE(words, initial) 0, COUNT_OF(words) - 1, initial, words

/* clang-format off */
#define HANDLING(section)                                     \
    {section, "holy_night_das_ms", NUMBER(0, 500, 167)},      \
    {section, "holy_night_arr_ms", NUMBER(0, 200, 50)},       \
    {section, "tsu_das_ms", NUMBER(0, 500, 133)},             \
    {section, "tsu_arr_ms", NUMBER(0, 200, 33)},              \
    {section, "das_ms", NUMBER(0, 500, 167)},                 \
    {section, "arr_ms", NUMBER(0, 200, 33)},                  \
    {section, "soft_drop_factor", NUMBER(0, 100, 20)},        \
    {section, "das_cut_ms", NUMBER(0, 500, 0)},               \
    {section, "reset_das_on_reversal", CHOICE(off_on, false)}, \
    {section, "initial_turn_and_hold", CHOICE(off_on, true)}, \
    {section, "hard_drop_guard_ms", NUMBER(0, 500, 100)}

#define BINDING(section, key, first, second, pad)             \
    {section, key, NUMBER(0, KEY_CODES - 1, first)},          \
    {section, key "_2", NUMBER(0, KEY_CODES - 1, second)},    \
    {section, key "_pad", NUMBER(0, PAD_LAST_BUTTON, pad)}

#define BINDINGS(section, left, right, soft, hard, cw, cw_2, acw, half, hold, pause, pause_2) \
    BINDING(section, "left", left, 0, PAD_LEFT),                        \
    BINDING(section, "right", right, 0, PAD_RIGHT),                     \
    BINDING(section, "soft_drop", soft, 0, PAD_DOWN),                   \
    BINDING(section, "hard_drop", hard, 0, PAD_UP),                     \
    BINDING(section, "turn_clockwise", cw, cw_2, PAD_FIRST_BUTTON + 1), \
    BINDING(section, "turn_anticlockwise", acw, 0, PAD_FIRST_BUTTON),   \
    BINDING(section, "turn_half", half, 0, PAD_FIRST_BUTTON + 3),       \
    BINDING(section, "hold", hold, 0, PAD_FIRST_BUTTON + 4),            \
    BINDING(section, "pause", pause, pause_2, PAD_FIRST_BUTTON + 7),    \
    BINDING(section, "restart", 0, 0, PAD_NONE)

/* Scan codes, named as on a US keyboard. These keys stand in the same places on a JIS one. */
enum {
    ESC = 0x01, Q = 0x10, W = 0x11, E = 0x12, P = 0x19, A = 0x1E, S = 0x1F, D = 0x20, F = 0x21,
    G = 0x22, K = 0x25, L = 0x26, Z = 0x2C, X = 0x2D, C = 0x2E, COMMA = 0x33, STOP = 0x34,
    SPACE = 0x39, UP = 0x148, LEFT = 0x14B, RIGHT = 0x14D, DOWN = 0x150,
};
/* clang-format on */

static const SettingInfo table[SETTING_COUNT] = {
    [SETTING_COLOURS] = {"holy-night", "colours", NUMBER(2, MOST_COLOURS, 6)},
    [SETTING_MINIMUM_CHAIN] = {"holy-night", "minimum_chain", NUMBER(2, 10, 4)},
    [SETTING_DISTURB_MODE] = {"holy-night", "disturb_mode", CHOICE(disturb_modes, DISTURB_MIXED)},
    [SETTING_DISTURB_MAXIMUM] = {"holy-night", "disturb_maximum", NUMBER(1, 30, 4)},
    [SETTING_DISTURB_FREQUENCY] = {"holy-night", "disturb_frequency", NUMBER(0, 100, 10)},
    [SETTING_FALL_WAIT] = {"holy-night", "fall_wait_ms", NUMBER(50, 5000, 1000)},
    [SETTING_PACE] = {"holy-night", "animation_pace", NUMBER(50, 500, 100)},
    [SETTING_TSU_COLOURS] = {"tsu", "colours", NUMBER(3, 5, 4)},
    [SETTING_TSU_HARD_DROP] = {"tsu", "hard_drop", CHOICE(off_on, true)},
    [SETTING_PREVIEWS] = {"lines", "previews", NUMBER(0, MOST_PREVIEWS, 4)},
    [SETTING_HALF_TURNS] = {"lines", "half_turns", CHOICE(off_on, true)},
    [SETTING_CLEAR_DELAY] = {"lines", "line_clear_delay_ms", NUMBER(0, 1000, 0)},
    [SETTING_MARATHON_GOAL] = {"lines", "marathon_goal", CHOICE(marathon_goals, 0)},
    [SETTING_STARTING_LEVEL] = {"lines", "starting_level", NUMBER(1, 20, 1)},
    [SETTING_DIG_LINES] = {"lines", "dig_lines", CHOICE(dig_lines, 0)},

    [FIRST_HANDLING_SETTING] = HANDLING("handling"),
    [FIRST_RIGHT_HANDLING_SETTING] = HANDLING("handling-right"),

    [SETTING_GHOST] = {"look", "ghost", CHOICE(off_on, true)},
    [SETTING_ROWS_ABOVE] = {"look", "rows_above", CHOICE(off_on, false)},
    [SETTING_LANDING_PREVIEW] = {"look", "landing_preview", CHOICE(off_on, true)},
    [SETTING_REDUCED_MOTION] = {"look", "reduced_motion", CHOICE(overrides, FOLLOW_WINDOWS)},
    [SETTING_HIGH_CONTRAST] = {"look", "high_contrast", CHOICE(overrides, FOLLOW_WINDOWS)},
    [SETTING_LANGUAGE] = {"look", "language", CHOICE(languages, LANGUAGE_OF_WINDOWS)},
    [SETTING_MUSIC_VOLUME] = {"sound", "music", NUMBER(0, 100, 50)},
    [SETTING_EFFECTS_VOLUME] = {"sound", "effects", NUMBER(0, 100, 70)},
    [SETTING_MUTE] = {"sound", "mute", CHOICE(off_on, false)},

    [SETTING_LEFT_GAME] = {"versus", "left_game", CHOICE(game_names, 0)},
    [SETTING_RIGHT_GAME] = {"versus", "right_game", CHOICE(game_names, 0)},
    [SETTING_LEFT_PLAYER] = {"versus", "left_player", CHOICE(players, 0)},
    [SETTING_RIGHT_PLAYER] = {"versus", "right_player", CHOICE(players, 2)},
    [SETTING_LEFT_GARBAGE] = {"versus", "left_garbage_percent", NUMBER(25, 200, 100)},
    [SETTING_RIGHT_GARBAGE] = {"versus", "right_garbage_percent", NUMBER(25, 200, 100)},
    [SETTING_ROUNDS] = {"versus", "rounds_to_win", NUMBER(1, 10, 2)},

    [SETTING_WINDOW_X] = {"window", "x", NUMBER(INT16_MIN, INT16_MAX, 0)},
    [SETTING_WINDOW_Y] = {"window", "y", NUMBER(INT16_MIN, INT16_MAX, 0)},
    [SETTING_WINDOW_WIDTH] = {"window", "width", NUMBER(0, INT16_MAX, 0)},
    [SETTING_WINDOW_HEIGHT] = {"window", "height", NUMBER(0, INT16_MAX, 0)},
    [SETTING_MAXIMISED] = {"window", "maximised", CHOICE(off_on, false)},
    [SETTING_FULL_SCREEN] = {"window", "full_screen", CHOICE(off_on, false)},

    [FIRST_BINDING_SETTING] = BINDINGS("keys", LEFT, RIGHT, DOWN, SPACE, X, UP, Z, A, C, ESC, P),
    BINDINGS("keys-left", A, D, S, W, G, 0, F, E, Q, ESC, 0),
    BINDINGS("keys-right", LEFT, RIGHT, DOWN, UP, STOP, 0, COMMA, L, K, P, 0),
};

const SettingInfo *setting_info(SettingId id)
{
    return &table[id];
}

SettingId binding_setting(Seat seat, int binding, BindingSlot slot)
{
    return (SettingId)(FIRST_BINDING_SETTING + ((int)seat * BINDING_COUNT + binding) * SLOT_COUNT +
                       (int)slot);
}

SettingId handling_setting(Seat seat, SettingId id)
{
    return seat == SEAT_RIGHT ? id - FIRST_HANDLING_SETTING + FIRST_RIGHT_HANDLING_SETTING : id;
}

/* A word that is a number may be typed as any number may. */
static bool means(Text text, const char *word)
{
    int64_t number;
    if (text_to_number(text_of(word), 0, INT32_MAX, &number))
        return text_to_number(text, number, number, &number);
    return text_is(text, word);
}

bool setting_parse(SettingId id, Text text, int *value)
{
    const SettingInfo *const info = &table[id];
    int64_t number = 0;
    if (info->words) {
        while (number <= info->high && !means(text, info->words[number]))
            number++;
        if (number > info->high)
            return false;
    } else if (!text_to_number(text, info->low, info->high, &number)) {
        return false;
    }
    *value = (int)number;
    return true;
}

SettingText setting_spell(SettingId id, int value)
{
    SettingText out;
    if (table[id].words)
        snprintf(out.text, sizeof out.text, "%s", table[id].words[value]);
    else
        snprintf(out.text, sizeof out.text, "%d", value);
    return out;
}

Settings settings_default(void)
{
    Settings settings = {0};
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        settings.values[id] = table[id].initial;
    return settings;
}

void settings_apply_changes(Settings *target, const Settings *before, const Settings *after)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (before->values[id] != after->values[id])
            target->values[id] = after->values[id];
    if (strcmp(before->name, after->name) != 0)
        memcpy(target->name, after->name, sizeof target->name);
}
