#include "win32/progress/trend_question.h"

#include "otoshimono/calendar.h"
#include "win32/store/game_history_store.h"

#include <stdlib.h>

typedef struct {
    GameKind kind;
    int week;
} LastGame;

static void note_last(void *last, const PastGame *game)
{
    *(LastGame *)last = (LastGame){game->kind, calendar_week_of(past_game_local_date(game))};
}

static void choose_last_kind(TrendQuery *query)
{
    LastGame last = {.week = query->this_week};
    game_history_visit_last(&(GameHistoryReader){note_last, .context = &last});
    if (!last.kind.game[0]) /* its end is damaged, or from a later version */
        game_history_visit_all(&(GameHistoryReader){note_last, .context = &last});
    query->kind = last.kind;
    if (query->this_week - last.week >= query->weeks)
        query->weeks = TREND_MOST_WEEKS;
}

typedef struct {
    Trend *trend;
    bool has_earlier_weeks; /* a game of any kind was played before this week */
} Summing;

static void add_game(void *context, const PastGame *game)
{
    Summing *const summing = context;
    trend_add(summing->trend, game);
    summing->has_earlier_weeks |=
        calendar_week_of(past_game_local_date(game)) < summing->trend->query.this_week;
}

void trend_answer_read(void *data)
{
    TrendAnswer *const answer = data;
    answer->trend = calloc(1, sizeof *answer->trend);
    if (!answer->trend)
        return;
    const bool is_first = !answer->query.kind.game[0];
    if (is_first)
        choose_last_kind(&answer->query);
    answer->trend->query = answer->query;
    Summing summing = {.trend = answer->trend};
    GameHistoryReader reader = {add_game, .context = &summing};
    answer->error = game_history_visit_all(&reader);
    answer->has_damage = reader.damaged_places > 0;
    answer->has_later_rows = reader.later_rows > 0;
    if (is_first && !summing.has_earlier_weeks) /* so the sums are right for that span too */
        answer->query.weeks = answer->trend->query.weeks = 1;
    trend_finish(answer->trend);
}

void trend_answer_free(void *answer)
{
    free(((TrendAnswer *)answer)->trend);
}
