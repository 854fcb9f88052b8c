#include "otoshimono/settings.h"

#include "otoshimono/cast.h"
#include "otoshimono/games.h"

#include <stdlib.h>
#include <string.h>

static const char *const off_on[] = {"off", "on"};
static const char *const themes[] = {"christmas", "plain"};
static const char *const overrides[] = {"windows", "off", "on"};
static const char *const disturb_modes[] = {"off", "jama", "jama-and-kata", "kata"};
static const char *const styles[] = {"character", "balanced", "pairs", "builder", "rusher"};
static const char *const marathon_goals[] = {"150", "endless"};
static const char *const dig_lines[] = {"10", "18", "100"};
static const char *const kick_sets[KICK_SETS] = {[KICKS_SRS] = "srs", [KICKS_SRS_PLUS] = "srs+"};
static const char *const spin_rules[SPIN_RULES] = {[SPINS_OF_T] = "t", [SPINS_OF_ALL] = "all"};
static const char *const attack_tables[ATTACK_TABLES] = {
    [ATTACKS_STANDARD] = "standard", [ATTACKS_LEAGUE] = "league"};
static const char *const entry_rules[ENTRY_RULES] = {
    [ENTRY_STANDARD] = "standard", [ENTRY_HIGH] = "high"};
static const char *const fall_rules[FALL_RULES] = {
    [FALL_BY_LEVEL] = "levels", [FALL_AS_LEAGUE] = "league"};
static const char *const languages[] = {"windows", "english", "japanese"};
static const char *const players[] = {"person", "cpu-1", "cpu-2", "cpu-3", "cpu-4", "cpu-5", "bot"};
static const char *const lineups[LINEUP_COUNT] = {[LINEUP_1_V_1] = "1v1",
                                                  [LINEUP_2_V_1] = "2v1",
                                                  [LINEUP_2_V_2] = "2v2",
                                                  [LINEUP_3_V_1] = "3v1",
                                                  [LINEUP_1_V_1_V_1] = "1v1v1",
                                                  [LINEUP_2_V_1_V_1] = "2v1v1",
                                                  [LINEUP_1_V_1_V_1_V_1] = "1v1v1v1"};
static const char *const pad_numbers[] = {"standard", "own"};
static const char *const seat_pads[SEAT_PAD_FIRST_SLOT + PAD_SLOTS] = {
    "automatic",   "none",        "xinput-1",    "xinput-2",    "xinput-3",    "xinput-4",
    "joystick-1",  "joystick-2",  "joystick-3",  "joystick-4",  "joystick-5",  "joystick-6",
    "joystick-7",  "joystick-8",  "joystick-9",  "joystick-10", "joystick-11", "joystick-12",
    "joystick-13", "joystick-14", "joystick-15", "joystick-16"};

static const char *const ms[] = {"ms", "ミリ秒", NULL};
static const char *const seconds[] = {"seconds", "s", "秒", "びょう", NULL};
static const char *const percent[] = {"%", "％", "percent", NULL};
static const char *const colours[] = {"colours", "colors", "色", NULL};
static const char *const blocks[] = {"blocks", "block", "こ", "個", NULL};
static const char *const pieces[] = {"pieces", "piece", "こ", "個", NULL};
static const char *const lines[] = {"lines", "ライン", NULL};
static const char *const times[] = {"times", "x", "×", "ばい", "倍", NULL};
static const char *const rounds[] = {"rounds", "round", "本", NULL};
static const char *const pixels[] = {"px", "pixels", NULL};

#define NUMBER(low, high, initial) low, high, initial, NULL, NULL
#define AMOUNT(low, high, initial, units) low, high, initial, NULL, units
#define CHOICE(words, initial) 0, COUNT_OF(words) - 1, initial, words, NULL
#define CHOICE_OF_AMOUNTS(words, units) 0, COUNT_OF(words) - 1, 0, words, units

/* clang-format off */
#define OF_SET(set, id) [(id) + (set) * HANDLING_SETTING_COUNT]
#define HANDLING(set, section)                                                                   \
    OF_SET(set, SETTING_HOLY_NIGHT_DAS) = {section, "holy_night_das_ms", AMOUNT(0, 500, 167, ms)}, \
    OF_SET(set, SETTING_HOLY_NIGHT_ARR) = {section, "holy_night_arr_ms", AMOUNT(0, 200, 50, ms)},  \
    OF_SET(set, SETTING_TSU_DAS) = {section, "tsu_das_ms", AMOUNT(0, 500, 133, ms)},               \
    OF_SET(set, SETTING_TSU_ARR) = {section, "tsu_arr_ms", AMOUNT(0, 200, 33, ms)},                \
    OF_SET(set, SETTING_DAS) = {section, "das_ms", AMOUNT(0, 500, 167, ms)},                       \
    OF_SET(set, SETTING_ARR) = {section, "arr_ms", AMOUNT(0, 200, 33, ms)},                        \
    OF_SET(set, SETTING_SOFT_DROP_FACTOR) =                                                        \
        {section, "soft_drop_factor", AMOUNT(0, 100, 20, times)},                                  \
    OF_SET(set, SETTING_DAS_CUT) = {section, "das_cut_ms", AMOUNT(0, 500, 0, ms)},                 \
    OF_SET(set, SETTING_RESET_DAS) = {section, "reset_das_on_reversal", CHOICE(off_on, false)},    \
    OF_SET(set, SETTING_INITIAL_ACTIONS) =                                                         \
        {section, "initial_turn_and_hold", CHOICE(off_on, true)},                                  \
    OF_SET(set, SETTING_DROP_GUARD) = {section, "hard_drop_guard_ms", AMOUNT(0, 500, 100, ms)}

#define OF_SIDE(side, option) [FIRST_SIDE_SETTING + (side) * SIDE_OPTIONS + (option)]
#define SIDE(side, prefix, player, face)                                                        \
    OF_SIDE(side, SIDE_PLAYER) = {"versus", prefix "_player", CHOICE(players, player)},         \
    OF_SIDE(side, SIDE_FACE) = {"versus", prefix "_character", CHOICE(cast_names, face)},       \
    OF_SIDE(side, SIDE_GAME) = {"versus", prefix "_game", CHOICE(game_names, GAME_HOLY_NIGHT)}, \
    OF_SIDE(side, SIDE_COLOURS) =                                                               \
        {"versus", prefix "_colours", AMOUNT(0, MOST_COLOURS, 0, colours)},                     \
    OF_SIDE(side, SIDE_SPEED) =                                                                 \
        {"versus", prefix "_speed_percent", AMOUNT(25, 200, 100, percent)},                     \
    OF_SIDE(side, SIDE_GARBAGE) =                                                               \
        {"versus", prefix "_garbage_percent", AMOUNT(0, 200, 100, percent)},                    \
    OF_SIDE(side, SIDE_BOT_PACE) =                                                              \
        {"versus", prefix "_bot_pieces_a_minute", AMOUNT(30, 360, 90, pieces)}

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

#define EACH_SEAT(key, values)                                                      \
    {"keys", key, values}, {"keys-left", key, values}, {"keys-right", key, values}, \
    {"keys-third", key, values}, {"keys-fourth", key, values}

/* Scan codes, named as on a US keyboard. These keys stand in the same places on a JIS one. */
enum {
    ESC = 0x01, Q = 0x10, W = 0x11, E = 0x12, P = 0x19, A = 0x1E, S = 0x1F, D = 0x20, F = 0x21,
    G = 0x22, K = 0x25, L = 0x26, Z = 0x2C, X = 0x2D, C = 0x2E, COMMA = 0x33, STOP = 0x34,
    SPACE = 0x39, UP = 0x148, LEFT = 0x14B, RIGHT = 0x14D, DOWN = 0x150,
    T = 0x14, Y = 0x15, U = 0x16, H = 0x23, J = 0x24, B = 0x30, N = 0x31, M = 0x32,
    NUM_0 = 0x52, NUM_1 = 0x4F, NUM_4 = 0x4B, NUM_5 = 0x4C, NUM_6 = 0x4D, NUM_7 = 0x47,
    NUM_8 = 0x48, NUM_9 = 0x49, V = 0x2F, SLASH = 0x35,
};
/* clang-format on */

static const SettingInfo table[SETTING_COUNT] = {
    [SETTING_COLOURS] = {"holy-night", "colours", AMOUNT(2, MOST_COLOURS, 6, colours)},
    [SETTING_MINIMUM_CHAIN] = {"holy-night", "minimum_chain", AMOUNT(2, 10, 4, blocks)},
    [SETTING_DISTURB_MODE] = {"holy-night", "disturb_mode", CHOICE(disturb_modes, DISTURB_MIXED)},
    [SETTING_DISTURB_MAXIMUM] = {"holy-night", "disturb_maximum", AMOUNT(1, 30, 4, blocks)},
    [SETTING_DISTURB_FREQUENCY] = {"holy-night", "disturb_frequency", AMOUNT(0, 100, 10, percent)},
    [SETTING_FALL_WAIT] = {"holy-night", "fall_wait_ms", AMOUNT(50, 5000, 1000, ms)},
    [SETTING_ANIMATION_PACE] = {"holy-night", "animation_pace", AMOUNT(50, 500, 100, percent)},
    [SETTING_TSU_COLOURS] = {"tsu", "colours", AMOUNT(3, 5, 4, colours)},
    [SETTING_TSU_HARD_DROP] = {"tsu", "hard_drop", CHOICE(off_on, true)},
    [SETTING_FEVER_COLOURS] = {"fever", "colours", AMOUNT(3, 5, 4, colours)},
    [SETTING_FEVER_HARD_DROP] = {"fever", "hard_drop", CHOICE(off_on, true)},
    [SETTING_FEVER_SPEED] = {"fever", "fall_speed_percent", AMOUNT(20, 200, 100, percent)},
    [SETTING_FEVER_STYLE] = {"fever", "style", CHOICE(styles, 0)},
    [SETTING_FIRST_SEED] = {"fever", "first_seed_steps",
                            NUMBER(SEED_CHAIN_LEAST_STEPS, SEED_CHAIN_MOST_STEPS,
                                   FEVER_FIRST_SEED_STEPS)},
    [SETTING_PREVIEWS] = {"lines", "previews", AMOUNT(0, MOST_PREVIEWS, 4, pieces)},
    [SETTING_HALF_TURNS] = {"lines", "half_turns", CHOICE(off_on, true)},
    [SETTING_CLEAR_DELAY] = {"lines", "line_clear_delay_ms", AMOUNT(0, 1000, 0, ms)},
    [SETTING_KICKS] = {"lines", "kicks", CHOICE(kick_sets, KICKS_SRS)},
    [SETTING_SPINS] = {"lines", "spins", CHOICE(spin_rules, SPINS_OF_T)},
    [SETTING_ATTACK_TABLE] = {"lines", "attack_table", CHOICE(attack_tables, ATTACKS_STANDARD)},
    [SETTING_ENTRY] = {"lines", "entry", CHOICE(entry_rules, ENTRY_STANDARD)},
    [SETTING_GRAVITY] = {"lines", "gravity", CHOICE(fall_rules, FALL_BY_LEVEL)},
    [SETTING_MESSINESS] = {"lines", "garbage_messiness", AMOUNT(0, 100, 0, percent)},
    [SETTING_MARGIN_TIME] = {"lines", "margin_time_s", AMOUNT(0, 600, 0, seconds)},
    [SETTING_MARATHON_GOAL] = {"lines", "marathon_goal", CHOICE_OF_AMOUNTS(marathon_goals, lines)},
    [SETTING_STARTING_LEVEL] = {"lines", "starting_level", NUMBER(1, 20, 1)},
    [SETTING_DIG_LINES] = {"lines", "dig_lines", CHOICE_OF_AMOUNTS(dig_lines, lines)},

    HANDLING(0, "handling"),
    HANDLING(1, "handling-right"),
    HANDLING(2, "handling-third"),
    HANDLING(3, "handling-fourth"),

    [SETTING_GHOST] = {"look", "ghost", CHOICE(off_on, true)},
    [SETTING_ROWS_ABOVE] = {"look", "rows_above", CHOICE(off_on, true)},
    [SETTING_LANDING_PREVIEW] = {"look", "landing_preview", CHOICE(off_on, true)},
    [SETTING_LIVE_FIGURES] = {"look", "live_figures", CHOICE(off_on, true)},
    [SETTING_PIECE_MARKS] = {"look", "piece_marks", CHOICE(off_on, false)},
    [SETTING_THEME] = {"look", "theme", CHOICE(themes, THEME_CHRISTMAS)},
    [SETTING_BACKGROUND_RED] = {"look", "background_red", AMOUNT(0, 255, 38, NULL)},
    [SETTING_BACKGROUND_GREEN] = {"look", "background_green", AMOUNT(0, 255, 43, NULL)},
    [SETTING_BACKGROUND_BLUE] = {"look", "background_blue", AMOUNT(0, 255, 54, NULL)},
    [SETTING_REDUCED_MOTION] = {"look", "reduced_motion", CHOICE(overrides, FOLLOW_WINDOWS)},
    [SETTING_HIGH_CONTRAST] = {"look", "high_contrast", CHOICE(overrides, FOLLOW_WINDOWS)},
    [SETTING_LANGUAGE] = {"look", "language", CHOICE(languages, LANGUAGE_OF_WINDOWS)},
    [SETTING_MUSIC_VOLUME] = {"sound", "music", AMOUNT(0, 100, 50, percent)},
    [SETTING_EFFECTS_VOLUME] = {"sound", "effects", AMOUNT(0, 100, 70, percent)},
    [SETTING_MUTE] = {"sound", "mute", CHOICE(off_on, false)},

    [SETTING_HINT_BOT_MS] = {"hints", "bot_thinking_ms", AMOUNT(100, 3000, 500, ms)},

    [SETTING_LINEUP] = {"versus", "lineup", CHOICE(lineups, LINEUP_1_V_1)},
    SIDE(0, "left", 0, CAST_AKARI),
    SIDE(1, "right", 2, CAST_MOUSE),
    SIDE(2, "third", 2, CAST_SNOWMAN),
    SIDE(3, "fourth", 2, CAST_SQUIRREL),
    [SETTING_ROUNDS] = {"versus", "rounds_to_win", AMOUNT(1, 10, 2, rounds)},

    [SETTING_WINDOW_X] = {"window", "x", AMOUNT(INT16_MIN, INT16_MAX, 0, pixels)},
    [SETTING_WINDOW_Y] = {"window", "y", AMOUNT(INT16_MIN, INT16_MAX, 0, pixels)},
    [SETTING_WINDOW_WIDTH] = {"window", "width", AMOUNT(0, INT16_MAX, 0, pixels)},
    [SETTING_WINDOW_HEIGHT] = {"window", "height", AMOUNT(0, INT16_MAX, 0, pixels)},
    [SETTING_MAXIMISED] = {"window", "maximised", CHOICE(off_on, false)},
    [SETTING_FULL_SCREEN] = {"window", "full_screen", CHOICE(off_on, false)},

    [SETTING_USE_PADS] = {"pads", "use", CHOICE(off_on, true)},
    [FIRST_SEAT_PAD_SETTING] = EACH_SEAT("pad", CHOICE(seat_pads, SEAT_PAD_AUTOMATIC)),
    [FIRST_PAD_NUMBERS_SETTING] =
        EACH_SEAT("pad_numbers", CHOICE(pad_numbers, PAD_NUMBERS_STANDARD)),

    [FIRST_BINDING_SETTING] = BINDINGS("keys", LEFT, RIGHT, DOWN, SPACE, X, UP, Z, A, C, ESC, P),
    /* The key above soft drop turns, as it does for someone alone. Space is left unbound, since
     * either player might press it from habit. */
    BINDINGS("keys-left", A, D, S, V, G, W, F, E, Q, ESC, 0),
    BINDINGS("keys-right", LEFT, RIGHT, DOWN, SLASH, STOP, UP, COMMA, L, K, P, 0),
    BINDINGS("keys-third", B, M, N, U, J, 0, H, Y, T, 0, 0),
    BINDINGS("keys-fourth", NUM_4, NUM_6, NUM_5, NUM_0, NUM_8, 0, NUM_7, NUM_1, NUM_9, 0, 0),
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

SettingId seat_pad_setting(Seat seat)
{
    return FIRST_SEAT_PAD_SETTING + (SettingId)seat;
}

SettingId pad_numbers_setting(Seat seat)
{
    return FIRST_PAD_NUMBERS_SETTING + (SettingId)seat;
}

SettingId handling_setting(Seat seat, SettingId id)
{
    const int set = max_int((int)seat - SEAT_FIRST, 0); /* SEAT_ALONE and SEAT_FIRST share one */
    return id + (SettingId)(set * HANDLING_SETTING_COUNT);
}

SettingId side_setting(int side, SideOption option)
{
    return (SettingId)(FIRST_SIDE_SETTING + side * SIDE_OPTIONS + (int)option);
}

int setting_clamped(SettingId id, int value)
{
    return clamp_int(value, table[id].low, table[id].high);
}

SettingList settings_joined(SettingList first, const SettingList *second)
{
    for (int i = 0; i < second->count; i++)
        first.ids[first.count++] = second->ids[i];
    return first;
}

bool settings_have(const SettingList *list, SettingId id)
{
    for (int i = 0; i < list->count; i++)
        if (list->ids[i] == id)
            return true;
    return false;
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(setting_info(*(const SettingId *)a)->key,
                  setting_info(*(const SettingId *)b)->key);
}

void settings_sort_by_key(SettingList *list)
{
    qsort(list->ids, (size_t)list->count, sizeof *list->ids, compare_keys);
}

Settings settings_default(void)
{
    Settings settings = {0};
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        settings.values[id] = table[id].initial;
    return settings;
}
