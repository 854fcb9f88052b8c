#include "otoshimono/cast.h"

const char *const cast_names[CAST_COUNT] = {
    [CAST_NOBODY] = "none",     [CAST_AKARI] = "akari",     [CAST_SANTA] = "santa",
    [CAST_MOUSE] = "mouse",     [CAST_BEAR] = "bear",       [CAST_OWL] = "owl",
    [CAST_SNOWMAN] = "snowman", [CAST_PENGUIN] = "penguin", [CAST_SQUIRREL] = "squirrel",
    [CAST_FOX] = "fox",         [CAST_WIND] = "wind"};

const Character cast[CAST_COUNT] = {
    [CAST_NOBODY] = {100, 0, HABIT_NONE, TUNE_DECK_THE_HALLS, STYLE_BALANCED},
    [CAST_AKARI] = {100, 0, HABIT_NONE, TUNE_AKARI, STYLE_BALANCED},
    [CAST_SANTA] = {110, 0, HABIT_TIDIES, TUNE_SANTA, STYLE_BALANCED},
    [CAST_MOUSE] = {140, 0, HABIT_RUSHES, TUNE_MOUSE, STYLE_RUSHER},
    [CAST_BEAR] = {75, 1, HABIT_NONE, TUNE_BEAR, STYLE_BUILDER},
    [CAST_OWL] = {95, 1, HABIT_TIDIES, TUNE_OWL, STYLE_PAIRS},
    [CAST_SNOWMAN] = {90, 0, HABIT_WALLS, TUNE_SNOWMAN, STYLE_PAIRS},
    [CAST_PENGUIN] = {150, -1, HABIT_NONE, TUNE_PENGUIN, STYLE_RUSHER},
    [CAST_SQUIRREL] = {90, 0, HABIT_HOARDS, TUNE_SQUIRREL, STYLE_BUILDER},
    [CAST_FOX] = {100, 0, HABIT_COUNTERS, TUNE_FOX, STYLE_BALANCED},
    [CAST_WIND] = {115, 0, HABIT_NONE, TUNE_WIND, STYLE_RUSHER},
};

bool cast_named(Text name, CastId *id)
{
    for (CastId each = 0; each < CAST_COUNT; each++) {
        if (text_is(name, cast_names[each])) {
            *id = each;
            return true;
        }
    }
    return false;
}
