/* story: the table of stages, and the games that are made from it. A stage's words are in
 * res/strings/scenes.rc. */
#pragma once

#include "otoshimono/match.h"

typedef enum { STAGE_LESSON, STAGE_DUEL, STAGE_PUZZLE, STAGE_DIG, STAGE_BLIZZARD } StageKind;

/* A task as it is written down. */
typedef struct {
    const char *field; /* rows from the top, in the letters of `field_format`, or NULL */
    const char *pairs; /* such as "RG BB", each with its axis first, or NULL for any that come */
    AimKind aim;
    int steps;
} TaskText;

/* What a stage asks on one difficulty. */
typedef struct {
    int cpu_level, cpu_haste_percent; /* of the host of a duel */
    int hero_garbage_percent;         /* how much of the host's attack arrives */
    int host_garbage_percent;         /* how much of the heroes' attack arrives */
    int pairs;                        /* to dig with, or to last for */
    int tries;                        /* at a stage's puzzles, all told. 0 for no limit. */
    TaskText tasks[MOST_TASKS];
} Challenge;

typedef struct {
    SettingId id;
    int values[DIFFICULTY_COUNT];
} StageRule;

/* What earns a star, in a stage that is won. */
typedef enum {
    DEED_WIN,
    DEED_CHAIN,        /* of so many steps */
    DEED_COLOURS,      /* so many popping together */
    DEED_LARGE_POP,    /* so many blocks popping together */
    DEED_CLEAR_JAMA,   /* so many in all */
    DEED_SHATTER_KATA, /* so many that vanish without first becoming JAMA */
    DEED_CANCEL,       /* so many blocks of an attack */
    DEED_HARD_DROPS,
    DEED_STAY_LOW,   /* never more than so many blocks where pairs enter */
    DEED_FEW_PAIRS,  /* at most so many */
    DEED_FEW_MISSES, /* likewise */
    DEED_COUNT
} DeedKind;

typedef struct {
    DeedKind kind;
    int amount;
} Deed;

enum { FIRST_STAGE_HOUR = 6 }; /* after noon. Each stage is an hour later than the last. */
enum { STAGE_STARS = 3, STAGE_MOST_RULES = 5, SCENE_MOST_LINES = 4 };

/* Who speaks each line. It ends early at CAST_NOBODY. */
typedef struct {
    struct {
        CastId speaker;
        Mood mood;
    } lines[SCENE_MOST_LINES];
} Dialogue;

typedef struct {
    StageKind kind;
    CastId host;
    /* Those that differ from the story's usual rules. The first is what the stage is about. */
    StageRule rules[STAGE_MOST_RULES];
    Challenge challenges[DIFFICULTY_COUNT];
    Deed deeds[STAGE_STARS];
    Dialogue before, after;
} Stage;

extern const Stage stages[STORY_STAGES];
extern const int story_usual_rules[FIRST_HANDLING_SETTING][DIFFICULTY_COUNT];
extern const Dialogue story_prologue, story_ending;

int dialogue_length(const Dialogue *dialogue);
int stage_rule_count(const Stage *stage);

/* These settings, with the stage's rules for Holy Night in place of their own. */
Settings stage_settings(const Settings *settings, int stage, Difficulty difficulty);

/* The hero has side 0, and `name`. A friend can join only a duel. */
Setup stage_setup(const Settings *settings, StoryTicket ticket, const char *name, bool with_friend,
                  uint32_t seed);

/* Bit n for the star of a stage's deed n. */
typedef uint8_t StarSet;

bool stage_is_won(const Match *match);
bool stage_is_lost(const Match *match); /* A game that is quit is neither. */

/* Whether the hero reached the cross while the field was still half empty, as a newcomer does who
 * leaves pairs where they enter. */
bool stage_is_lost_to_a_tower(const Match *match);

/* Whether someone on the hero's team has done it so far, whoever wins. */
bool deed_is_done(Deed deed, const Match *match);

/* None unless it is won, and only the first if it was won with help. */
StarSet stage_stars(const Match *match);

/* Where the pair in hand should go, in a lesson or in a puzzle with help. False in any other game,
 * and when the pairs that are left cannot reach the aim. */
bool stage_hint(const Match *match, Pair *move);
