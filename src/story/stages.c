#include "otoshimono/story.h"

#include "stage_tasks.h"

/* clang-format off */
#define ALWAYS(value) {value, value, value}
#define SAYS(speaker, mood) {CAST_##speaker, MOOD_##mood}
#define DUEL(level, haste, to_hero, to_host) \
    {level, haste, .hero_garbage_percent = (to_hero), .host_garbage_percent = (to_host)}
#define LAST(count) {.pairs = (count), .tasks = {{.aim = AIM_LAST}}}
#define DIG(count, field) {.pairs = (count), .tasks = {{field, .aim = AIM_DIG}}}
#define PUZZLES(count, ...) {.tries = (count), .tasks = {__VA_ARGS__}}

const int story_usual_rules[FIRST_HANDLING_SETTING][DIFFICULTY_COUNT] = {
    [SETTING_COLOURS] = ALWAYS(4),
    [SETTING_MINIMUM_CHAIN] = ALWAYS(4),
    [SETTING_DISTURB_MODE] = ALWAYS(DISTURB_JAMA),
    [SETTING_DISTURB_MAXIMUM] = ALWAYS(4),
    [SETTING_DISTURB_FREQUENCY] = ALWAYS(0),
    [SETTING_FALL_WAIT] = {1500, 1000, 700},
    [SETTING_ANIMATION_PACE] = ALWAYS(200),
};

const Dialogue story_prologue =
    {{SAYS(SANTA, WORRIED), SAYS(AKARI, CALM), SAYS(SANTA, LOSING), SAYS(AKARI, ATTACKING)}};
const Dialogue story_ending =
    {{SAYS(WIND, PLEASED), SAYS(AKARI, PLEASED), SAYS(SANTA, WINNING), SAYS(AKARI, WINNING)}};

const Stage stages[STORY_STAGES] = {
    {STAGE_LESSON, CAST_SANTA,
     .rules = {{SETTING_MINIMUM_CHAIN, ALWAYS(4)}},
     .challenges = {{.tasks = LESSON}, {.tasks = LESSON}, {.tasks = LESSON}},
     .deeds = {{DEED_WIN, 0}, {DEED_HARD_DROPS, 1}, {DEED_FEW_MISSES, 0}},

     .before = {{SAYS(SANTA, CALM), SAYS(AKARI, WORRIED), SAYS(SANTA, PLEASED)}},
     .after = {{SAYS(SANTA, WINNING), SAYS(AKARI, CALM), SAYS(SANTA, HIT)}}},

    {STAGE_DUEL, CAST_MOUSE,
     .rules = {{SETTING_MINIMUM_CHAIN, ALWAYS(3)}},
     .challenges = {DUEL(1, -30, 45, 175), DUEL(2, -40, 50, 200), DUEL(3, -50, 35, 45)},
     .deeds = {{DEED_WIN, 0}, {DEED_CHAIN, 2}, {DEED_CHAIN, 4}},

     .before = {{SAYS(MOUSE, WINNING), SAYS(AKARI, CALM), SAYS(MOUSE, ATTACKING),
                 SAYS(AKARI, WORRIED)}},
     .after = {{SAYS(MOUSE, LOSING), SAYS(AKARI, PLEASED), SAYS(MOUSE, CALM)}}},

    {STAGE_DIG, CAST_BEAR,
     .rules = {{SETTING_DISTURB_MODE, ALWAYS(DISTURB_JAMA)},
               {SETTING_DISTURB_FREQUENCY, ALWAYS(5)}},
     .challenges = {DIG(58, SNOW_HEAP), DIG(52, SNOW_HOUSE), DIG(51, SNOW_CASTLE)},
     .deeds = {{DEED_WIN, 0}, {DEED_LARGE_POP, 6}, {DEED_FEW_PAIRS, 33}},

     .before = {{SAYS(BEAR, CALM), SAYS(AKARI, WORRIED), SAYS(BEAR, BLINK)}},
     .after = {{SAYS(AKARI, PLEASED), SAYS(BEAR, HIT), SAYS(AKARI, PLEASED)}}},

    {STAGE_PUZZLE, CAST_OWL,
     .rules = {{SETTING_ANIMATION_PACE, ALWAYS(100)}},
     .challenges = {PUZZLES(4, STAIRS, SANDWICH, SPLIT),
                    PUZZLES(4, MISSING_STEP, OPEN_SANDWICH, SPLIT_STAIRS),
                    PUZZLES(3, CORNER, CLUB_SANDWICH, CROOKED_STAIRS)},
     .deeds = {{DEED_WIN, 0}, {DEED_FEW_MISSES, 1}, {DEED_FEW_MISSES, 0}},

     .before = {{SAYS(OWL, CALM), SAYS(AKARI, CALM), SAYS(OWL, ATTACKING)}},
     .after = {{SAYS(OWL, CALM), SAYS(OWL, WORRIED), SAYS(AKARI, PLEASED), SAYS(OWL, PLEASED)}}},

    {STAGE_DUEL, CAST_SNOWMAN,
     .rules = {{SETTING_ANIMATION_PACE, ALWAYS(400)}},
     .challenges = {DUEL(1, -40, 45, 200), DUEL(2, -40, 45, 200), DUEL(3, -35, 16, 30)},
     .deeds = {{DEED_WIN, 0}, {DEED_CHAIN, 3}, {DEED_STAY_LOW, 4}},

     .before = {{SAYS(SNOWMAN, PLEASED), SAYS(AKARI, CALM), SAYS(SNOWMAN, ATTACKING)}},
     .after = {{SAYS(SNOWMAN, LOSING), SAYS(AKARI, WORRIED), SAYS(SNOWMAN, WINNING)}}},

    {STAGE_DIG, CAST_PENGUIN,
     .rules = {{SETTING_DISTURB_MODE, ALWAYS(DISTURB_KATA)},
               {SETTING_DISTURB_FREQUENCY, ALWAYS(5)}},
     .challenges = {DIG(46, IGLOO), DIG(60, ICEBERG), DIG(73, GLACIER)},
     .deeds = {{DEED_WIN, 0}, {DEED_SHATTER_KATA, 1}, {DEED_SHATTER_KATA, 4}},

     .before = {{SAYS(PENGUIN, WINNING), SAYS(AKARI, CALM), SAYS(PENGUIN, PLEASED)}},
     .after = {{SAYS(PENGUIN, HIT), SAYS(AKARI, PLEASED), SAYS(PENGUIN, WINNING)}}},

    {STAGE_BLIZZARD, CAST_WIND,
     .rules = {{SETTING_DISTURB_FREQUENCY, {55, 70, 75}},
               {SETTING_DISTURB_MODE, ALWAYS(DISTURB_MIXED)},
               {SETTING_DISTURB_MAXIMUM, ALWAYS(4)}},
     .challenges = {LAST(45), LAST(63), LAST(72)},
     .deeds = {{DEED_WIN, 0}, {DEED_CLEAR_JAMA, 24}, {DEED_STAY_LOW, 6}},

     .before = {{SAYS(WIND, ATTACKING), SAYS(AKARI, WORRIED), SAYS(WIND, CALM)}},
     .after = {{SAYS(WIND, CALM), SAYS(WIND, ATTACKING), SAYS(AKARI, WORRIED)}}},

    {STAGE_DUEL, CAST_SQUIRREL,
     .rules = {{SETTING_MINIMUM_CHAIN, ALWAYS(5)}, {SETTING_COLOURS, ALWAYS(3)}},
     .challenges = {DUEL(1, -50, 45, 200), DUEL(2, -35, 40, 130), DUEL(3, -25, 28, 36)},
     .deeds = {{DEED_WIN, 0}, {DEED_CHAIN, 3}, {DEED_LARGE_POP, 9}},

     .before = {{SAYS(SQUIRREL, WORRIED), SAYS(AKARI, CALM), SAYS(SQUIRREL, ATTACKING)}},
     .after = {{SAYS(SQUIRREL, LOSING), SAYS(AKARI, PLEASED), SAYS(SQUIRREL, WINNING)}}},

    {STAGE_PUZZLE, CAST_OWL,
     .rules = {{SETTING_DISTURB_MODE, ALWAYS(DISTURB_MIXED)}},
     .challenges = {PUZZLES(3, SNOW_PROP, NUTCRACKER, ICE_HUG),
                    PUZZLES(3, SNOW_WALL, ICE_PROP, TWO_ICE_HUGS),
                    PUZZLES(3, KEYSTONE, BARE_ICE, ICE_FENCE)},
     .deeds = {{DEED_WIN, 0}, {DEED_FEW_MISSES, 1}, {DEED_FEW_MISSES, 0}},

     .before = {{SAYS(OWL, WORRIED), SAYS(AKARI, PLEASED), SAYS(OWL, ATTACKING)}},
     .after = {{SAYS(OWL, WINNING), SAYS(AKARI, PLEASED), SAYS(OWL, CALM)}}},

    {STAGE_DUEL, CAST_FOX,
     .rules = {{SETTING_COLOURS, ALWAYS(8)}, {SETTING_MINIMUM_CHAIN, ALWAYS(3)}},
     .challenges = {DUEL(1, -20, 100, 175), DUEL(2, -35, 72, 200), DUEL(3, -50, 15, 35)},
     .deeds = {{DEED_WIN, 0}, {DEED_CANCEL, 3}, {DEED_COLOURS, 2}},

     .before = {{SAYS(FOX, PLEASED), SAYS(AKARI, CALM), SAYS(FOX, ATTACKING)}},
     .after = {{SAYS(FOX, LOSING), SAYS(FOX, WORRIED), SAYS(AKARI, WORRIED)}}},

    {STAGE_BLIZZARD, CAST_PENGUIN,
     .rules = {{SETTING_FALL_WAIT, {350, 220, 150}},
               {SETTING_DISTURB_MAXIMUM, {14, 15, 17}},
               {SETTING_DISTURB_FREQUENCY, ALWAYS(15)}},
     .challenges = {LAST(59), LAST(78), LAST(100)},
     .deeds = {{DEED_WIN, 0}, {DEED_CHAIN, 3}, {DEED_STAY_LOW, 5}},

     .before = {{SAYS(PENGUIN, HIT), SAYS(AKARI, WORRIED), SAYS(PENGUIN, WORRIED)}},
     .after = {{SAYS(PENGUIN, WINNING), SAYS(AKARI, PLEASED), SAYS(PENGUIN, WORRIED)}}},

    {STAGE_DUEL, CAST_WIND,
     .rules = {{SETTING_DISTURB_MODE, ALWAYS(DISTURB_MIXED)}, {SETTING_COLOURS, {4, 4, 5}}},
     .challenges = {DUEL(2, -60, 62, 200), DUEL(2, -20, 90, 200), DUEL(3, 0, 20, 35)},
     .deeds = {{DEED_WIN, 0}, {DEED_CANCEL, 6}, {DEED_CHAIN, 4}},

     .before = {{SAYS(WIND, ATTACKING), SAYS(AKARI, CALM), SAYS(WIND, WORRIED),
                 SAYS(WIND, ATTACKING)}},
     .after = {{SAYS(WIND, LOSING), SAYS(AKARI, CALM), SAYS(SANTA, WORRIED),
                SAYS(WIND, WORRIED)}}},
};
/* clang-format on */
