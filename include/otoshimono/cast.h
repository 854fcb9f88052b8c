/* play: the table of characters. A row says how the CPU plays when it is that character. Its
 * picture is res/cast/NAME.svg, and its words are in res/strings/cast.rc. */
#pragma once

#include "otoshimono/chain_fever.h"
#include "otoshimono/sound.h"
#include "otoshimono/text.h"

typedef enum {
    CAST_NOBODY,
    CAST_AKARI,
    CAST_SANTA,
    CAST_MOUSE,
    CAST_BEAR,
    CAST_OWL,
    CAST_SNOWMAN,
    CAST_PENGUIN,
    CAST_SQUIRREL,
    CAST_FOX,
    CAST_WIND,
    CAST_COUNT
} CastId;

/* Each is a layer of a character's picture. */
typedef enum {
    MOOD_CALM,
    MOOD_BLINK,
    MOOD_PLEASED,
    MOOD_ATTACKING,
    MOOD_HIT,
    MOOD_WORRIED,
    MOOD_WINNING,
    MOOD_LOSING,
    MOOD_COUNT
} Mood;

typedef enum {
    HABIT_NONE,
    HABIT_RUSHES,   /* sends each small pop at once */
    HABIT_HOARDS,   /* saves up for one great chain */
    HABIT_WALLS,    /* stacks the columns at one side high */
    HABIT_COUNTERS, /* holds its chain until it is attacked */
    HABIT_TIDIES,   /* keeps its field low and flat */
} Habit;

/* Speed and skill are relative to the CPU level that the side is given, so that any character can
 * be an opponent for anyone. */
typedef struct {
    int speed_percent; /* of that level's pace at the keys */
    int skill;         /* it thinks as a CPU that is so many levels higher */
    Habit habit;
    Tune tune;
    FeverStyle style; /* also when a person plays it. Replays depend on it. */
} Character;

extern const Character cast[CAST_COUNT];
extern const char *const cast_names[CAST_COUNT]; /* in files */

bool cast_named(Text name, CastId *id);
