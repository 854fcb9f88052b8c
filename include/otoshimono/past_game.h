/* play: what is remembered of a finished game when its replay has gone. Games, modes and rules are
 * held as text, so a game that a later version added can still be listed and exported. */
#pragma once

#include "otoshimono/replay.h"

enum { KEY_CAPACITY = 24, MOST_UTC_OFFSET_MINUTES = 24 * 60 };

/* Only games of one kind are compared with each other. */
typedef struct {
    char game[KEY_CAPACITY];
    char mode[KEY_CAPACITY]; /* "story" for every stage, duels included */
    char rules[256];         /* those that are not at their defaults: "colours=4 speed=50" */
} GameKind;

bool game_kinds_equal(const GameKind *a, const GameKind *b);

/* A kind turned back into a solo setup, so that a screen can describe it as it does any setup. */
typedef struct {
    Setup setup; /* a story's has MODE_STAGE and a ticket */
    bool is_unranked;
    bool knows_game, knows_mode, knows_rules; /* false for what a later version added */
} KindSetup;

KindSetup game_kind_setup(const GameKind *kind);

typedef enum {
    PAST_COMPLETED, /* alone: it reached its goal or its time limit */
    PAST_WON,
    PAST_LOST,
    PAST_QUIT, /* ended or restarted early, or a match that nobody won */
    PAST_OUTCOMES
} PastOutcome;

extern const char *const past_outcome_names[PAST_OUTCOMES]; /* in files */

/* In the order in which the screen offers them. Files name them. */
typedef enum {
    /* These are worked out from the rest of a PastGame. The two shares are 0 or 100. */
    FIGURE_WIN_SHARE,
    FIGURE_SCORE,
    FIGURE_SECONDS,
    FIGURE_COMPLETED_SHARE,
    FIGURE_PIECES_A_SECOND,
    FIGURE_ATTACK_A_MINUTE,
    FIGURE_KEYS_A_PIECE,

    FIRST_STORED_FIGURE,
    FIGURE_FAULTS = FIRST_STORED_FIGURE,
    FIGURE_LONGEST_CHAIN,
    FIGURE_LONGEST_COMBO,
    FIGURE_ATTACK,
    FIGURE_SENT,
    FIGURE_PIECES,
    FIGURE_LINES,
    FIGURE_SINGLES,
    FIGURE_DOUBLES,
    FIGURE_TRIPLES,
    FIGURE_FOURS,
    FIGURE_T_SPINS,
    FIGURE_POPPED,
    FIGURE_WAVES,
    FIGURE_ALL_CLEARS,
    FIGURE_ALL_SPINS,
    FIGURE_LONGEST_BACK_TO_BACK,
    FIGURE_LARGEST_SURGE,
    FIGURE_FEVERS,
    FIGURE_WHOLE_SEEDS,

    GRAPHED_FIGURES,
    FIGURE_KEYS = GRAPHED_FIGURES,
    FIGURE_PLAYED_MS, /* without the time between rounds, or while its side was out */
    FIGURE_ROUNDS_WON,
    FIGURE_ROUNDS_LOST,
    FIGURE_COUNT
} FigureId;

typedef uint64_t FigureSet; /* bit f for FigureId f */

static inline bool figures_have(FigureSet set, FigureId figure)
{
    return set >> figure & 1;
}

extern const char *const figure_names[FIGURE_COUNT]; /* in files */

typedef struct {
    char name[NAME_CAPACITY]; /* a person's, which may be empty, or a CPU's character */
    int cpu_level;            /* 0 for a person */
    char game[KEY_CAPACITY];
    bool has_won;
} PastOpponent;

typedef struct {
    int64_t date;
    int utc_offset_minutes; /* of the place where it was played */
    uint32_t seed;
    GameKind kind;
    char name[NAME_CAPACITY];
    PastOutcome outcome;
    Millis time;
    Score score;
    FigureSet stored;
    int64_t figures[FIGURE_COUNT]; /* only those in `stored`. The attack is in hundredths. */
    int opponent_count;
    PastOpponent opponents[MOST_SIDES - 1];
} PastGame;

enum { NO_OWN_SIDE = -1 };

/* The side of the player with this name. On one PC that is the first person, unless another has the
 * name. Online it must be the only one with the name. NO_OWN_SIDE for a game that was watched. */
int past_game_own_side(const Setup *setup, const char *name);
/* The same for a viewer or a review, which must show some side even if none is the player's. */
int own_side_or_first(const Setup *setup, const char *name);

/* Plays the replay again, and sums it up as `side` saw it. `name` stands in if the side has none.
 * False for one that is unfinished, or does not give the result that it states. */
bool past_game_of(PastGame *game, const Replay *replay, int side, const char *name);

/* Makes a match that the player walked out of a loss to every opponent. */
void past_game_forfeit(PastGame *game);

/* Whether both tell of the same game, even if the player's name has changed in between. */
bool past_games_are_one(const PastGame *a, const PastGame *b);

/* False when the game has no such figure. */
bool past_game_figure(const PastGame *game, FigureId figure, double *value);

/* Seconds since 1970 by the clock on the player's wall. */
int64_t past_game_local_date(const PastGame *game);
