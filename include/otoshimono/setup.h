/* play: all that is decided before play starts, and the two tables behind it: games and modes. */
#pragma once

#include "otoshimono/chain_game.h"
#include "otoshimono/lines_game.h"
#include "otoshimono/settings.h"
#include "otoshimono/stored.h"

/* Replays name this, and any change that could alter one's outcome needs a new number. */
enum { RULES_VERSION = 1 };

enum { MOST_SIDES = 2, CPU_LEVELS = 5, LONGEST_GAME_MS = 24 * 60 * 60 * 1000 };

typedef enum { GAME_HOLY_NIGHT, GAME_TSU, GAME_LINES, GAME_COUNT } GameId;

/* Games of one family share an engine, and so a painter and a CPU. */
typedef enum { FAMILY_CHAINS, FAMILY_LINES, FAMILY_COUNT } Family;

typedef enum {
    MODE_ENDLESS,
    MODE_UNTIL_DAWN,
    MODE_SCORE_ATTACK,
    MODE_MARATHON,
    MODE_SPRINT,
    MODE_ULTRA,
    MODE_DIG,
    MODE_VERSUS,
    MODE_COUNT
} ModeId;

typedef struct {
    GameId game;
    int cpu_level;       /* 0 for a person. It only labels the side: a CPU presses buttons. */
    int garbage_percent; /* the handicap: how much of the opponent's attack arrives */
    int values[PLAY_SETTING_COUNT];
} Side;

typedef struct {
    ModeId mode;
    uint32_t seed;
    int rounds_to_win;
    Side sides[MOST_SIDES];
} Setup;

/* What a mode asks of an engine. A game takes the members that it understands. */
typedef struct {
    bool versus, until_dawn;
    int lines, dig_lines;
    int first_level;
    Levelling levelling;
    Millis least_clear_delay;
} Goal;

typedef union {
    Standing standing;
    ChainGame chains;
    LinesGame lines;
} Engine;

/* What a game is attacked with. attack.h has the rates between them. */
typedef enum { GARBAGE_IN_BLOCKS, GARBAGE_IN_LINES } GarbageUnit;

/* A row of the table of games. engine.h explains the five functions from `start` on. */
typedef struct {
    Family family;
    unsigned modes; /* bit m for ModeId m */
    GarbageUnit garbage;
    bool has_overtime; /* what the last piece set off runs to its end, past a time limit */
    SettingRange rules, handling;
    Handling (*handling_of)(const Side *side);
    ButtonSet (*buttons_of)(const Side *side); /* those that do something */
    void (*start)(Engine *engine, const Side *side, const Goal *goal, uint32_t seed,
                  Events *events);
    Millis (*deadline)(const Engine *engine);
    void (*expire)(Engine *engine, Millis now, Events *events);
    bool (*act)(Engine *engine, Millis now, Action action, Events *events);
    bool (*has_piece)(const Engine *engine);
    int (*fewest_keys)(const Engine *engine); /* for the piece just locked. NULL: no finesse. */
    int (*progress)(const Engine *engine);    /* towards the goal of a race. NULL: no races. */
} Game;

typedef enum { RANK_BY_SCORE, RANK_BY_GOAL_THEN_SCORE, RANK_BY_TIME, RANK_NONE } Ranking;

typedef struct {
    const char *name;
    int side_count;
    Millis time_limit;
    bool countdown;
    Ranking ranking;
    SettingRange options;
    Goal (*goal_of)(const Setup *setup, const Side *side);
} Mode;

extern const char *const game_names[GAME_COUNT]; /* in flags and in files */
extern const Game games[GAME_COUNT];
extern const Mode modes[MODE_COUNT];

/* For a message: all the names, with commas between them. */
typedef struct {
    char text[24 * GAME_COUNT];
} GameList;

GameList game_list(void);

bool game_named(Text name, GameId *game);
bool mode_named(Text name, ModeId *mode);
bool mode_suits(ModeId mode, GameId game);
ModeId default_mode(GameId game);
GameId default_game(ModeId mode);
unsigned game_solo_modes(GameId game); /* bit m for ModeId m */

/* `wanted` if the game can be played alone in that mode, or else its default mode. */
ModeId solo_mode_for(GameId game, ModeId wanted);

/* One game, played by a person under these settings. */
Setup setup_solo(const Settings *settings, GameId game, ModeId mode, uint32_t seed);

/* The match that the settings' versus section describes. */
Setup setup_versus(const Settings *settings, uint32_t seed);

/* The same games, mode and players, under the rules and handling of these settings. */
Setup setup_renewed(const Setup *before, const Settings *settings, uint32_t seed);

/* Whether it is a match between games whose garbage is in different units. */
bool setup_is_mixed(const Setup *setup);

/* The side that a person plays, the left one first. 0 when the CPU plays all. */
int setup_first_person(const Setup *setup);

/* Whose keys and handling a side is played with. Only two people share the keyboard. */
Seat setup_seat(const Setup *setup, int side);

/* The settings that make one set of rules differ from another: the game's, then the mode's. */
int setup_rule_settings(const Setup *setup, int side, SettingId ids[PLAY_SETTING_COUNT]);
bool setup_same_rules(const Setup *a, const Setup *b);

/* The same rules, players, handicaps and rounds. Such a game takes the place of a saved one. */
bool setup_replaces(const Setup *successor, const Setup *saved);

/* The same rules, and the same handling too. */
bool setup_plays_alike(const Setup *a, const Setup *b);

/* As part of a stored file. The reader remembers any fault. */
void write_setup(Writer *writer, const Setup *setup);
Setup read_setup(Reader *reader);
