#include "win32/progress/progress_choices.h"

#include "win32/paint/words.h"
#include "win32/progress/progress_words.h"

static const int spans[] = {1, 4, 12, 26, 52, TREND_MOST_WEEKS};

enum { FIRST_SPAN_WEEKS = 12, MAIN_FIGURE = FIGURE_COUNT };

ProgressChoices progress_first_choices(void)
{
    return (ProgressChoices){
        {.weeks = FIRST_SPAN_WEEKS}, (FigureId)MAIN_FIGURE, NEWEST_PLAYED_COLUMN};
}

static FigureId figure_shown(const ProgressChoices *choices, const Trend *trend)
{
    return figures_have(trend_figures(trend), choices->figure) ? choices->figure
                                                               : trend_main_figure(trend);
}

Graph progress_graph(const ProgressChoices *choices, const Trend *trend)
{
    return graph_of(trend, figure_shown(choices, trend));
}

/* The next column that has games, going this way from `from`. `otherwise` if there is none. */
static int played_column(const Graph *graph, int from, int way, int otherwise)
{
    for (int column = from + way; column >= 0 && column < graph->column_count; column += way)
        if (graph_games(graph, column) > 0)
            return column;
    return otherwise;
}

int progress_column(const ProgressChoices *choices, const Graph *graph)
{
    return choices->column == NEWEST_PLAYED_COLUMN ? played_column(graph, -1, 1, 0)
                                                   : choices->column;
}

static int wrapped(int index, int count)
{
    return (index + count) % count;
}

static bool same_game_and_mode(const GameKind *a, const GameKind *b)
{
    return strcmp(a->game, b->game) == 0 && strcmp(a->mode, b->mode) == 0;
}

/* Another game or mode comes with the rules that it was last played under. With nothing to step to,
 * it returns the kind that it was given. */
static const GameKind *next_kind(const Trend *trend, const GameKind *now, ProgressChoice choice,
                                 int direction)
{
    const int count = trend->kind_count;
    int at = 0;
    while (at < count - 1 && !game_kinds_equal(&trend->kinds[at].kind, now))
        at++;
    for (int tried = 0; tried < count; tried++) {
        at = wrapped(at + direction, count);
        const GameKind *const kind = &trend->kinds[at].kind;
        const bool is_first = at == 0 || !same_game_and_mode(&trend->kinds[at - 1].kind, kind);
        const bool is_alike = same_game_and_mode(kind, now);
        if (choice == CHOICE_RULES ? is_alike && !game_kinds_equal(kind, now)
                                   : is_first && !is_alike)
            return kind;
    }
    return now;
}

static void step_figure(ProgressChoices *choices, const Trend *trend, int direction)
{
    FigureId figure = figure_shown(choices, trend);
    do
        figure = (FigureId)wrapped((int)figure + direction, GRAPHED_FIGURES);
    while (!figures_have(trend_figures(trend), figure));
    choices->figure = figure == trend_main_figure(trend) ? (FigureId)MAIN_FIGURE : figure;
}

static void step_span(TrendQuery *query, int direction)
{
    int at = 0;
    while (spans[at] < query->weeks)
        at++;
    query->weeks = spans[wrapped(at + direction, COUNT_OF(spans))];
}

/* GAME_COUNT stands for all. */
static GameId match_game(const TrendQuery *query)
{
    GameId game = GAME_COUNT;
    game_named(text_of(query->match_game), &game);
    return game;
}

static void step_match_game(TrendQuery *query, int direction)
{
    const int game = wrapped((int)match_game(query) + direction, GAME_COUNT + 1);
    text_copy(text_of(game == GAME_COUNT ? "" : game_names[game]), query->match_game,
              sizeof query->match_game);
}

bool progress_choice_step(ProgressChoices *choices, const Trend *trend, ProgressChoice choice,
                          int direction)
{
    TrendQuery *const query = &choices->query;
    const Graph graph = progress_graph(choices, trend);
    const int column = progress_column(choices, &graph);
    switch (choice) {
    case CHOICE_FIGURE:
        step_figure(choices, trend, direction);
        return false;
    case CHOICE_WEEK:
        choices->column = played_column(&graph, column, -direction, column);
        return false;
    case CHOICE_SPAN:
        step_span(query, direction);
        return true;
    case CHOICE_MATCH_GAME:
        step_match_game(query, direction);
        return true;
    default:
        query->kind = *next_kind(trend, &query->kind, choice, direction);
        return true;
    }
}

bool progress_choice_has_others(const ProgressChoices *choices, const Trend *trend,
                                ProgressChoice choice)
{
    const GameKind *const kind = &choices->query.kind;
    if (choice == CHOICE_WEEK)
        return trend->query.weeks > 1;
    return (choice != CHOICE_GAME_AND_MODE && choice != CHOICE_RULES) ||
           next_kind(trend, kind, choice, 1) != kind;
}

Wide progress_choice_words(const ProgressChoices *choices, const Trend *trend,
                           ProgressChoice choice)
{
    const TrendQuery *const query = &choices->query;
    const Graph graph = progress_graph(choices, trend);
    switch (choice) {
    case CHOICE_GAME_AND_MODE:
        return words_kind(&query->kind);
    case CHOICE_RULES:
        return words_kind_rules(&query->kind);
    case CHOICE_FIGURE:
        return words_figure(&graph, graph.figure);
    case CHOICE_SPAN:
        if (query->weeks == 1)
            return say(IDS_THIS_WEEK);
        return say(query->weeks < TREND_MOST_WEEKS ? IDS_LAST_WEEKS : IDS_ALL_WEEKS, query->weeks);
    case CHOICE_WEEK:
        return words_column(&graph, progress_column(choices, &graph));
    default:
        return match_game(query) == GAME_COUNT ? say(IDS_ALL_GAMES) : words_game(match_game(query));
    }
}
