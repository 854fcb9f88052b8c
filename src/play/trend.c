#include "otoshimono/trend.h"

#include "otoshimono/calendar.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int place_of(const GameKind *kind)
{
    const KindSetup read = game_kind_setup(kind);
    return (read.knows_game ? (int)read.setup.sides[0].game : GAME_COUNT) * (MODE_COUNT + 1) +
           (read.knows_mode ? (int)read.setup.mode : MODE_COUNT);
}

static void note_kind(Trend *trend, const GameKind *kind)
{
    TrendKind *found = trend->kinds, *stalest = trend->kinds;
    TrendKind *const end = trend->kinds + trend->kind_count;
    for (; found < end && !game_kinds_equal(&found->kind, kind); found++)
        stalest = found->last_played < stalest->last_played ? found : stalest;
    if (found == end) {
        if (trend->kind_count < TREND_MOST_KINDS)
            trend->kind_count++;
        else
            found = stalest;
        found->kind = *kind;
    }
    found->last_played = trend->game_count;
}

static int compare_names(const OpponentTally *a, const OpponentTally *b)
{
    return a->cpu_level != b->cpu_level ? a->cpu_level - b->cpu_level : strcmp(a->name, b->name);
}

/* Until trend_finish, the opponents are sorted by name, for a binary search. */
static OpponentTally *tally_for(Trend *trend, const PastOpponent *opponent)
{
    OpponentTally sought = {.cpu_level = opponent->cpu_level};
    memcpy(sought.name, opponent->name, sizeof sought.name);
    int low = 0;
    for (int high = trend->opponent_count; low < high;) {
        const int middle = (low + high) / 2;
        const int order = compare_names(&trend->opponents[middle], &sought);
        if (order == 0)
            return &trend->opponents[middle];
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    if (trend->opponent_count == TREND_MOST_OPPONENTS)
        return &trend->other_opponents;
    OpponentTally *const place = &trend->opponents[low];
    memmove(place + 1, place, (size_t)(trend->opponent_count++ - low) * sizeof *place);
    *place = sought;
    return place;
}

/* A loss counts only against the winners. If C beats A and B, then A has not lost to B. */
static void note_match(Trend *trend, const PastGame *game)
{
    const bool is_won = game->outcome == PAST_WON;
    trend->all_matches.wins += is_won;
    trend->all_matches.losses += game->outcome == PAST_LOST;
    for (int i = 0; i < game->opponent_count; i++) {
        if (is_won)
            tally_for(trend, &game->opponents[i])->wins++;
        else if (game->opponents[i].has_won)
            tally_for(trend, &game->opponents[i])->losses++;
    }
}

static void merge(FigureTally *into, FigureTally more)
{
    if (more.count == 0)
        return;
    into->least = into->count == 0 || more.least < into->least ? more.least : into->least;
    into->most = more.most > into->most ? more.most : into->most;
    into->sum += more.sum;
    into->log_sum += more.log_sum;
    into->count += more.count;
}

static bool is_race(const GameKind *kind)
{
    ModeId mode;
    return mode_named(text_of(kind->mode), &mode) && modes[mode].ranking == RANK_BY_TIME;
}

/* Ten pieces of a Sprint that was then restarted would pass for the best time, or fewest faults. */
static bool has_figures(const Trend *trend, const PastGame *game)
{
    return trend->is_race ? game->outcome == PAST_COMPLETED
                          : game->outcome != PAST_QUIT || game->time >= FALSE_START_MS;
}

static void note_figures(Trend *trend, const PastGame *game, int age)
{
    if (trend->ever.games++ == 0)
        trend->is_race = is_race(&game->kind);
    trend->weeks_by_age[age].games++;
    trend->oldest_age = max_int(trend->oldest_age, age);
    const bool counts = has_figures(trend, game);
    TrendDot dot = {.local_date = past_game_local_date(game)};
    for (FigureId figure = 0; figure < GRAPHED_FIGURES; figure++) {
        double value;
        if ((!counts && figure != FIGURE_COMPLETED_SHARE) ||
            !past_game_figure(game, figure, &value))
            continue;
        const FigureTally one = {1, value, value, value,
                                 figure == FIGURE_SCORE ? log10(1 + value) : 0};
        merge(&trend->ever.figures[figure], one);
        merge(&trend->weeks_by_age[age].figures[figure], one);
        dot.has |= (FigureSet)1 << figure;
        dot.figures[figure] = value;
    }
    if (counts && age < trend->query.weeks && trend->dot_count++ < TREND_MOST_DOTS)
        trend->dots[trend->dot_count - 1] = dot;
}

void trend_add(Trend *trend, const PastGame *game)
{
    const TrendQuery *const query = &trend->query;
    const int age = clamp_int(query->this_week - calendar_week_of(past_game_local_date(game)), 0,
                              TREND_MOST_WEEKS - 1);
    trend->game_count++;
    note_kind(trend, &game->kind);
    if (game_kinds_equal(&game->kind, &query->kind))
        note_figures(trend, game, age);
    if (game->opponent_count > 0 && age < query->weeks &&
        (!query->match_game[0] || strcmp(query->match_game, game->kind.game) == 0))
        note_match(trend, game);
}

static int compare_kinds(const void *a, const void *b)
{
    const TrendKind *const first = a, *const second = b;
    return first->place != second->place ? first->place - second->place
                                         : second->last_played - first->last_played;
}

static int most_played_first(const void *a, const void *b)
{
    const OpponentTally *const first = a, *const second = b;
    const int lead = second->wins + second->losses - first->wins - first->losses;
    return lead ? lead : compare_names(first, second);
}

void trend_finish(Trend *trend)
{
    for (int i = 0; i < trend->kind_count; i++)
        trend->kinds[i].place = place_of(&trend->kinds[i].kind);
    qsort(trend->kinds, (size_t)trend->kind_count, sizeof *trend->kinds, compare_kinds);
    qsort(trend->opponents, (size_t)trend->opponent_count, sizeof *trend->opponents,
          most_played_first);
}

int trend_games(const Trend *trend, int age, int weeks)
{
    int count = 0;
    for (int week = age; week < min_int(age + weeks, TREND_MOST_WEEKS); week++)
        count += trend->weeks_by_age[week].games;
    return count;
}

FigureTally trend_tally(const Trend *trend, FigureId figure, int age, int weeks)
{
    FigureTally tally = {0};
    for (int week = age; week < min_int(age + weeks, TREND_MOST_WEEKS); week++)
        merge(&tally, trend->weeks_by_age[week].figures[figure]);
    return tally;
}

FigureId trend_main_figure(const Trend *trend)
{
    if (trend->ever.figures[FIGURE_WIN_SHARE].count > 0)
        return FIGURE_WIN_SHARE;
    return trend->ever.figures[FIGURE_SCORE].most > 0 && !trend->is_race ? FIGURE_SCORE
                                                                         : FIGURE_SECONDS;
}

/* A figure that has always been 0 is left out, unless 0 is worth seeing, as it is for faults. */
FigureSet trend_figures(const Trend *trend)
{
    FigureSet set = (FigureSet)1 << trend_main_figure(trend);
    for (FigureId figure = 0; figure < GRAPHED_FIGURES; figure++) {
        const FigureTally *const ever = &trend->ever.figures[figure];
        if (ever->most > 0 || (ever->count > 0 && figure == FIGURE_FAULTS) ||
            (trend->is_race && figure == FIGURE_COMPLETED_SHARE))
            set |= (FigureSet)1 << figure;
    }
    return set;
}

bool trend_less_is_better(const Trend *trend, FigureId figure)
{
    return figure == FIGURE_KEYS_A_PIECE || figure == FIGURE_FAULTS ||
           (trend->is_race && (figure == FIGURE_SECONDS || figure == FIGURE_PIECES));
}
