/* play: the table of games. A row ties a game's settings to one of the engines. */
#pragma once

#include "otoshimono/chain_game.h"
#include "otoshimono/lines_game.h"
#include "otoshimono/settings.h"

typedef enum { GAME_HOLY_NIGHT, GAME_TSU, GAME_LINES, GAME_FEVER, GAME_COUNT } GameId;

/* Games of one family share an engine, and so a painter and a CPU. */
typedef enum { FAMILY_CHAINS, FAMILY_LINES, FAMILY_COUNT } Family;

typedef union {
    EngineCommon common;
    ChainGame chains;
    LinesGame lines;
} Engine;

/* What a game is attacked with. attack.h has the rates between them. */
typedef enum ONE_BYTE { GARBAGE_IN_BLOCKS, GARBAGE_IN_LINES } GarbageUnit;

/* Names a table in prices.c: what a block of garbage costs as a round goes on. */
typedef enum { PRICES_TSU, PRICES_FEVER, PRICE_LISTS } PriceList;

/* What a mode asks of an engine. A game takes the members that it understands. */
typedef struct {
    bool versus, until_dawn;
    int lines, dig_lines;
    int first_level, first_seed_steps;
    Levelling levelling;
    Millis least_clear_delay;
    Task task;
} ModeRules;

typedef struct Side Side; /* in setup.h */

/* engine.h explains the five functions from `start` on. */
typedef struct {
    Family family;
    unsigned modes; /* bit m for ModeId m */
    GarbageUnit garbage;
    PriceList prices;
    bool all_clear_adds_garbage; /* to the next pop */
    bool has_two_trays;          /* for garbage, as Fever has. It is sent EVENT_AIMED. */
    bool has_overtime;           /* a running chain may finish after a time limit */
    SettingList rules, handling;
    SettingId colours; /* the rule that a side of a match may set for itself, or NO_SETTING */

    Handling (*handling_of)(const Side *side);
    ButtonSet (*buttons_of)(const Side *side); /* those that do something */

    void (*start)(Engine *engine, const Side *side, const ModeRules *mode, uint32_t seed,
                  Events *events);
    Millis (*deadline)(const Engine *engine);
    void (*expire)(Engine *engine, Millis now, Events *events);
    bool (*act)(Engine *engine, Millis now, Action action, Events *events);
    bool (*has_piece)(const Engine *engine);
    /* Is given what the side's own attacks cancelled and sent. May be NULL. */
    void (*hear_attack)(Engine *engine, Millis now, const Event *attack, Events *events);
    int (*fewest_keys)(const Engine *engine); /* for the piece just locked. NULL: no finesse. */
    int (*progress)(const Engine *engine);    /* towards the goal of a race. NULL: no races. */
} Game;

extern const Game games[GAME_COUNT];
extern const char *const game_names[GAME_COUNT]; /* in flags and in files */

bool game_named(Text name, GameId *game);

/* For a message: all the names, with commas between them. */
typedef struct {
    char text[24 * GAME_COUNT];
} GameList;
GameList game_list(void);
