/* play: the game history summed up by weeks, for one kind of game, and the wins against each
 * opponent. It is given the games one at a time, and its size does not depend on their number. */
#pragma once

#include "otoshimono/past_game.h"

enum {
    TREND_MOST_WEEKS = 20 * 52, /* an older game counts in the oldest week */
    TREND_MOST_DOTS = 3000,
    TREND_MOST_KINDS = 256,      /* those played last */
    TREND_MOST_OPPONENTS = 2000, /* those met first. The rest count as one. */
    FALSE_START_MS = 60 * 1000,  /* a game that is quit sooner has no figures */
};

typedef struct {
    GameKind kind;
    int this_week; /* a game that is dated later counts in it */
    int weeks;     /* the span, which ends with this week */
    /* Only matches in which the player had this game are counted against opponents. Empty: all. */
    char match_game[KEY_CAPACITY];
} TrendQuery;

/* One figure of some games. */
typedef struct {
    int count;
    double sum, least, most;
    double log_sum; /* of log10(1 + score), for the score alone */
} FigureTally;

typedef struct {
    int games;
    FigureTally figures[GRAPHED_FIGURES];
} TrendWeek;

typedef struct {
    int64_t local_date;
    FigureSet has;
    double figures[GRAPHED_FIGURES];
} TrendDot;

typedef struct {
    GameKind kind;
    int place;       /* for sorting, by game and then by mode */
    int last_played; /* `game_count` as it was at its latest game */
} TrendKind;

typedef struct {
    char name[NAME_CAPACITY]; /* as in a PastOpponent */
    int cpu_level;
    int wins, losses; /* the player's */
} OpponentTally;

/* It starts zeroed, but for its query. It is nearly 2 MB, so it belongs on the heap. */
typedef struct {
    TrendQuery query;
    int game_count; /* of every kind */
    int kind_count;
    TrendKind kinds[TREND_MOST_KINDS];

    /* Of the query's kind. A week's age is how many weeks it is before this one. */
    bool is_race;
    TrendWeek ever, weeks_by_age[TREND_MOST_WEEKS];
    int oldest_age;
    int dot_count; /* games with figures in the span. Past the most, `dots` is of no use. */
    TrendDot dots[TREND_MOST_DOTS];

    /* Of the span. */
    OpponentTally all_matches, other_opponents;
    int opponent_count;
    OpponentTally opponents[TREND_MOST_OPPONENTS];
} Trend;

void trend_add(Trend *trend, const PastGame *game);

/* After the last game: orders the kinds by place and then the last played first, and the opponents
 * by the most played first. */
void trend_finish(Trend *trend);

/* These cover so many `weeks`, the latest of which is `age` weeks before this one. */
int trend_games(const Trend *trend, int age, int weeks);
FigureTally trend_tally(const Trend *trend, FigureId figure, int age, int weeks);

/* The figure that this kind of game is played for, and all those that are worth a graph. */
FigureId trend_main_figure(const Trend *trend);
FigureSet trend_figures(const Trend *trend);

bool trend_less_is_better(const Trend *trend, FigureId figure);
