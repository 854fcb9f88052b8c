/* play: every setting, in one table that serves the dialogs, settings.ini, replays and validation
 * alike. A value is a number; a choice or a switch is the index of its word. */
#pragma once

#include "otoshimono/controls.h"
#include "otoshimono/text.h"

/* What a key can be bound to: the game's buttons, and then these. */
enum { BINDING_PAUSE = BUTTON_COUNT, BINDING_RESTART, BINDING_COUNT };

typedef enum { SLOT_FIRST_KEY, SLOT_SECOND_KEY, SLOT_PAD, SLOT_COUNT } BindingSlot;

/* A set of keys, a pad and handling. Someone alone has the whole keyboard. Several people share it,
 * and take the other seats in the order of their sides. */
typedef enum { SEAT_ALONE, SEAT_FIRST, SEAT_SECOND, SEAT_THIRD, SEAT_FOURTH, SEAT_COUNT } Seat;

/* How many sides a match has, and in which teams. */
typedef enum {
    LINEUP_1_V_1,
    LINEUP_2_V_1,
    LINEUP_2_V_2,
    LINEUP_3_V_1,
    LINEUP_1_V_1_V_1,
    LINEUP_2_V_1_V_1,
    LINEUP_1_V_1_V_1_V_1,
    LINEUP_COUNT
} Lineup;

/* What is set for each side of a match. */
typedef enum {
    SIDE_PLAYER,
    SIDE_FACE,
    SIDE_GAME,
    SIDE_COLOURS,
    SIDE_SPEED,
    SIDE_GARBAGE,
    SIDE_BOT_PACE,
    SIDE_OPTIONS
} SideOption;

typedef enum { FOLLOW_WINDOWS, FORCE_OFF, FORCE_ON } Override;
typedef enum { THEME_CHRISTMAS, THEME_PLAIN } Theme;
typedef enum { LANGUAGE_OF_WINDOWS, LANGUAGE_ENGLISH, LANGUAGE_JAPANESE } LanguageChoice;

/* A pad's inputs, as a binding names them. Button n is PAD_FIRST_BUTTON + n - 1. */
enum { PAD_NONE, PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT, PAD_FIRST_BUTTON, PAD_LAST_BUTTON = 31 };

/* Pads are found in slots: XInput's first, and then those of the other joysticks. A seat's pad is
 * SEAT_PAD_FIRST_SLOT plus a slot, or one of the two before that. */
enum { XINPUT_SLOTS = 4, PAD_SLOTS = XINPUT_SLOTS + 16 };
enum { SEAT_PAD_AUTOMATIC, SEAT_PAD_NONE, SEAT_PAD_FIRST_SLOT };

/* Whether a seat's bindings number the buttons by place, as an Xbox pad does, or as each pad
 * does. */
typedef enum { PAD_NUMBERS_STANDARD, PAD_NUMBERS_OWN } PadNumbers;

/* A key is its scan code, plus this for an extended one. 0 is no key. */
enum { KEY_EXTENDED = 0x100, KEY_CODES = 0x200 };

/* Within each group the order means nothing: files, lists and presets name their settings. */
typedef enum {
    /* The rules of the games and the options of the modes. A new rule goes in this group. */
    SETTING_COLOURS,
    SETTING_MINIMUM_CHAIN,
    SETTING_DISTURB_MODE,
    SETTING_DISTURB_MAXIMUM,
    SETTING_DISTURB_FREQUENCY,
    SETTING_FALL_WAIT,
    SETTING_ANIMATION_PACE,
    SETTING_TSU_COLOURS,
    SETTING_TSU_HARD_DROP,
    SETTING_FEVER_COLOURS,
    SETTING_FEVER_HARD_DROP,
    SETTING_FEVER_SPEED,
    SETTING_FEVER_STYLE, /* 0 takes the character's, and the rest are 1 + a FeverStyle */
    SETTING_PREVIEWS,
    SETTING_HALF_TURNS,
    SETTING_CLEAR_DELAY,
    SETTING_KICKS,
    SETTING_SPINS,
    SETTING_ATTACK_TABLE,
    SETTING_ENTRY,
    SETTING_GRAVITY,
    SETTING_MESSINESS,
    SETTING_MARGIN_TIME,
    SETTING_MARATHON_GOAL,
    SETTING_STARTING_LEVEL,
    SETTING_DIG_LINES,
    SETTING_FIRST_SEED,
    RULE_COUNT,

    /* Handling. */
    FIRST_HANDLING_SETTING = RULE_COUNT,
    SETTING_HOLY_NIGHT_DAS = FIRST_HANDLING_SETTING,
    SETTING_HOLY_NIGHT_ARR,
    SETTING_TSU_DAS,
    SETTING_TSU_ARR,
    SETTING_DAS,
    SETTING_ARR,
    SETTING_SOFT_DROP_FACTOR,
    SETTING_DAS_CUT,
    SETTING_RESET_DAS,
    SETTING_INITIAL_ACTIONS,
    SETTING_DROP_GUARD,
    PLAY_SETTING_COUNT, /* rules and handling change play, and go into replays */

    HANDLING_SETTING_COUNT = PLAY_SETTING_COUNT - FIRST_HANDLING_SETTING,

    /* The handling comes again for each seat from SEAT_SECOND on. */
    SETTING_GHOST = FIRST_HANDLING_SETTING + MOST_SIDES * HANDLING_SETTING_COUNT,
    SETTING_ROWS_ABOVE,
    SETTING_LANDING_PREVIEW,
    SETTING_LIVE_FIGURES,
    SETTING_PIECE_MARKS,
    SETTING_THEME,
    SETTING_BACKGROUND_RED, /* of the Plain look */
    SETTING_BACKGROUND_GREEN,
    SETTING_BACKGROUND_BLUE,
    SETTING_REDUCED_MOTION,
    SETTING_HIGH_CONTRAST,
    SETTING_LANGUAGE,
    SETTING_MUSIC_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_MUTE,

    SETTING_HINT_BOT_MS,

    SETTING_LINEUP,
    SETTING_ROUNDS,
    FIRST_SIDE_SETTING,

    SETTING_WINDOW_X = FIRST_SIDE_SETTING + MOST_SIDES * SIDE_OPTIONS,
    SETTING_WINDOW_Y,
    SETTING_WINDOW_WIDTH,
    SETTING_WINDOW_HEIGHT,
    SETTING_MAXIMISED,
    SETTING_FULL_SCREEN,

    SETTING_USE_PADS,
    FIRST_SEAT_PAD_SETTING, /* this group and the next have a setting for each Seat */
    FIRST_PAD_NUMBERS_SETTING = FIRST_SEAT_PAD_SETTING + SEAT_COUNT,

    FIRST_BINDING_SETTING = FIRST_PAD_NUMBERS_SETTING + SEAT_COUNT,
    SETTING_COUNT = FIRST_BINDING_SETTING + SEAT_COUNT * BINDING_COUNT * SLOT_COUNT,
    NO_SETTING = SETTING_COUNT
} SettingId;

typedef struct {
    SettingId ids[PLAY_SETTING_COUNT];
    int count;
} SettingList;

#define SETTING_LIST(...)                                     \
    {                                                         \
        {__VA_ARGS__}, COUNT_OF(((SettingId[]){__VA_ARGS__})) \
    }

SettingList settings_joined(SettingList first, const SettingList *second);
bool settings_have(const SettingList *list, SettingId id);
void settings_sort_by_key(SettingList *list);

typedef struct {
    const char *section, *key;
    int16_t low, high, initial;
    const char *const *words; /* one for each value from 0, or NULL for a plain number */
    const char *const *units; /* what may be typed after the number. NULL, or ends with NULL. */
} SettingInfo;

enum {
    NAME_MOST_CHARACTERS = 16,
    NAME_CAPACITY = 3 * NAME_MOST_CHARACTERS + 1,
    BOT_PATH_CAPACITY = 3 * 260, /* for the longest path of Windows, in UTF-8 */
    SETTINGS_MOST_BYTES = 64 * 1024,
};

typedef struct {
    int values[SETTING_COUNT];
    char name[NAME_CAPACITY];                   /* for records; empty until the player gives one */
    char side_names[MOST_SIDES][NAME_CAPACITY]; /* in a match; likewise */
    char side_bots[MOST_SIDES][BOT_PATH_CAPACITY]; /* the program for each side; likewise */
    char hint_bot[BOT_PATH_CAPACITY]; /* while this is empty, the CPU gives the hints */
} Settings;

typedef struct {
    char text[16];
} SettingText;

const SettingInfo *setting_info(SettingId id);
SettingId binding_setting(Seat seat, int binding, BindingSlot slot);
SettingId seat_pad_setting(Seat seat);
SettingId pad_numbers_setting(Seat seat);
SettingId handling_setting(Seat seat, SettingId id);
SettingId side_setting(int side, SideOption option);

int setting_clamped(SettingId id, int value);

/* False, with `value` unchanged, when the text is not one of the setting's values. */
bool setting_parse(SettingId id, Text text, int *value);
SettingText setting_spell(SettingId id, int value);

Settings settings_default(void);

/* Copies into `target` what differs between `before` and `after`, and nothing else, so that two
 * running copies do not undo each other's changes. */
void settings_apply_changes(Settings *target, const Settings *before, const Settings *after);

/* What settings_read could not use. Each bad value has become its default. */
typedef struct {
    bool bad[SETTING_COUNT];
    const char *bad_name; /* "[section] key" of a name or path that is too long, or NULL */
    int unknown_line;     /* the first that names no setting, or 0 */
} SettingsProblems;

Settings settings_read(Text ini, SettingsProblems *problems);

/* Writes every setting into NUL-terminated INI text, and keeps whatever else is there. */
bool settings_write(const Settings *settings, char *ini, size_t capacity);
