/* play: all that is decided before play starts: the mode, the seed, and who plays what. */
#pragma once

#include "otoshimono/cast.h"
#include "otoshimono/modes.h"

/* Any change that could alter a replay's outcome needs a new number. The old behaviour stays, for
 * setups that name an earlier one. */
enum { RULES_VERSION = 1 };

enum { CPU_LEVELS = 5, LEAST_HASTE_PERCENT = -80, MOST_HASTE_PERCENT = 400 };

enum {
    PLAYED_BY_BOT = CPU_LEVELS + 1, /* in place of a level, in settings and files */
    BOT_STAND_IN_LEVEL = 3,         /* of the CPU that plays a bot's side when the bot cannot */
};

struct Side {
    GameId game;
    int team; /* from 0. A side that plays alone has a team to itself. */
    /* 0 for a person, or the level at which the runner's CPU plays this side. The match ignores it,
     * since a CPU's buttons are recorded like a person's. */
    int cpu_level;
    int cpu_haste_percent; /* so much quicker at the keys than its level and face make it */
    /* If this is not 0, an outside bot plays instead of the CPU, at so many pieces a minute. */
    int bot_pace;
    /* No file or message holds this, so only the player's own choice can start a program. */
    bool may_start_bot;
    CastId face;              /* a CPU also plays as this character does */
    char name[NAME_CAPACITY]; /* may be empty */
    int garbage_percent;      /* how much of an attack on it arrives */
    int speed_percent;        /* of the speed at which pieces fall */
    int own_colours;          /* 0 takes the rules' number. `values` has the number in force. */
    int values[PLAY_SETTING_COUNT];
};

static inline bool side_is_bot(const Side *side)
{
    return side->bot_pace > 0;
}

enum { STORY_STAGES = 12, MOST_TASKS = 6 };

typedef enum { DIFFICULTY_GENTLE, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

extern const char *const difficulty_names[DIFFICULTY_COUNT]; /* in files */

/* Which stage of which journey a game belongs to. A Match never reads it. */
typedef struct {
    uint32_t journey; /* 0 outside the story */
    int stage;        /* from 0 */
    Difficulty difficulty;
    bool is_helped;
} StoryTicket;

struct Setup {
    int rules_version; /* that it was first played under */
    ModeId mode;
    uint32_t seed;
    int rounds_to_win;
    bool is_online; /* no attack is routed: Inputs say what reached each side, and when */
    int side_count;
    Side sides[MOST_SIDES];

    /* For MODE_STAGE, which has `rounds_to_win` tasks. One that is missed comes again. They are
     * kept here, so that a replay outlives any change to its stage. */
    Task tasks[MOST_TASKS];
    int most_misses; /* the game is lost at this many. 0 for no limit. */
    StoryTicket ticket;
};

static inline bool setup_is_story(const Setup *setup)
{
    return setup->ticket.journey != 0;
}

/* A person with no handicap, under these settings. */
Side side_plain(const Settings *settings, GameId game, int team);

/* Only a Fever side has a style: the one in the rules, or else its character's. */
bool side_has_style(const Side *side);
FeverStyle side_fever_style(const Side *side);

Setup setup_solo(const Settings *settings, GameId game, ModeId mode, uint32_t seed);

/* Whether it is a match between games whose garbage is in different units. */
bool setup_is_mixed(const Setup *setup);

int setup_count_people(const Setup *setup);
int setup_team_size(const Setup *setup, int team);

/* The leftmost side that a person plays. 0 when the CPU plays all. */
int setup_first_person(const Setup *setup);

/* Whose keys and handling a person's side is played with. A CPU's side gives SEAT_ALONE. */
Seat setup_seat(const Setup *setup, int side);

/* The settings that make one set of rules differ from another: the game's, then the mode's. */
SettingList setup_rule_settings(const Setup *setup, int side);
/* Those, and the game's handling: every setting that changes how the side plays. */
SettingList setup_play_settings(const Setup *setup, int side);

bool setup_same_rules(const Setup *a, const Setup *b);

/* The same rules, and the same handling too. */
bool setup_plays_alike(const Setup *a, const Setup *b);

/* The same rules, players, names, teams, handicaps and rounds. Such a game takes the place of a
 * saved one. So does any stage of the same journey. */
bool setup_replaces(const Setup *successor, const Setup *saved);
