/* play: the table of modes. A row says when a game ends, and how its result is ranked. */
#pragma once

#include "otoshimono/games.h"

enum { LONGEST_GAME_MS = 24 * 60 * 60 * 1000 };

typedef enum {
    MODE_ENDLESS,
    MODE_UNTIL_DAWN,
    MODE_SCORE_ATTACK,
    MODE_MARATHON,
    MODE_SPRINT,
    MODE_ULTRA,
    MODE_DIG,
    MODE_ENDLESS_FEVER,
    MODE_VERSUS,
    FREE_MODE_COUNT,              /* those that the player may choose */
    MODE_STAGE = FREE_MODE_COUNT, /* a setup's tasks, one to a round */
    MODE_COUNT
} ModeId;

typedef enum { RANK_BY_SCORE, RANK_BY_GOAL_THEN_SCORE, RANK_BY_TIME, RANK_NONE } Ranking;

typedef struct Setup Setup; /* in setup.h */

typedef struct {
    const char *name; /* in flags and in files */
    bool has_opponents;
    Millis time_limit;
    bool countdown;
    Ranking ranking;
    SettingList options;
    ModeRules (*rules_for)(const Setup *setup, const Side *side);
} Mode;

extern const Mode modes[MODE_COUNT];

bool mode_named(Text name, ModeId *mode); /* of the free modes */
bool mode_suits(ModeId mode, GameId game);
ModeId default_mode(GameId game);
GameId default_game(ModeId mode);
unsigned game_solo_modes(GameId game); /* bit m for ModeId m */

/* `wanted` if the game can be played alone in that mode, or else its default mode. */
ModeId solo_mode_for(GameId game, ModeId wanted);
