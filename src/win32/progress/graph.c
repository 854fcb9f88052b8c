#include "win32/progress/graph.h"

#include "otoshimono/calendar.h"
#include "win32/paint/game_ui.h"

#include <math.h>

enum { FEWEST_WEEKS = 4, MOST_STEPS = 6 };

static int first_age(const Graph *graph, int column)
{
    return max_int(column, 0) * graph->weeks_a_column;
}

static int weeks_in(const Graph *graph, int column)
{
    return (column == EVERY_COLUMN ? graph->column_count : 1) * graph->weeks_a_column;
}

int graph_games(const Graph *graph, int column)
{
    return trend_games(graph->trend, first_age(graph, column), weeks_in(graph, column));
}

FigureTally graph_tally(const Graph *graph, FigureId figure, int column)
{
    return trend_tally(graph->trend, figure, first_age(graph, column), weeks_in(graph, column));
}

double graph_average(const Graph *graph, FigureTally tally)
{
    if (graph->scale == SCALE_LOGARITHMIC && tally.count > 1)
        return pow(10, tally.log_sum / tally.count) - 1;
    return tally.sum / tally.count;
}

double graph_best(const Graph *graph, FigureTally tally)
{
    return graph->less_is_better ? tally.least : tally.most;
}

double graph_worst(const Graph *graph, FigureTally tally)
{
    return graph->less_is_better ? tally.most : tally.least;
}

const TrendDot *graph_next_best(const Graph *graph, const TrendDot *best)
{
    const Trend *const trend = graph->trend;
    const FigureId figure = graph->figure;
    const double sign = graph->less_is_better ? -1 : 1;
    for (const TrendDot *dot = best ? best + 1 : trend->dots; dot < trend->dots + trend->dot_count;
         dot++)
        if (figures_have(dot->has, figure) &&
            (!best || sign * dot->figures[figure] > sign * best->figures[figure]))
            return dot;
    return NULL;
}

int64_t graph_column_start(const Graph *graph, int column)
{
    return calendar_week_start(graph->trend->query.this_week + 1 -
                               (column + 1) * graph->weeks_a_column);
}

static double scaled(const Graph *graph, double value)
{
    return graph->scale == SCALE_LOGARITHMIC ? log10(1 + value) : value;
}

static double within_edges(double share)
{
    return share < 0 ? 0 : share > 1 ? 1 : share;
}

double graph_height_of(const Graph *graph, double value)
{
    return within_edges((scaled(graph, value) - graph->low) / (graph->step * graph->step_count));
}

double graph_place_of(const Graph *graph, const TrendDot *dot)
{
    if (graph_is_game_by_game(graph))
        return ((double)(dot - graph->trend->dots) + 0.5) / graph->trend->dot_count;
    const int64_t start = graph_column_start(graph, graph->column_count - 1);
    return within_edges((double)(dot->local_date - start) /
                        (double)(graph_column_start(graph, -1) - start));
}

/* One very bad game must not flatten the rest. So the axis ends where the worst game
 * is, but at most three times as far from the best game as the worst average is. */
static double worst_shown(const Graph *graph, FigureTally all)
{
    const double best = scaled(graph, graph_best(graph, all));
    double reach = 0;
    for (int column = 0; column < graph->column_count; column++) {
        const FigureTally tally = graph_tally(graph, graph->figure, column);
        const double away = tally.count ? scaled(graph, graph_average(graph, tally)) - best : 0;
        reach = fabs(away) > fabs(reach) ? away : reach;
    }
    const double worst = scaled(graph, graph_worst(graph, all));
    return fabs(worst - best) > 3 * fabs(reach) ? best + 3 * reach : worst;
}

/* Steps of 1, 2, 5, 10 and so on, or those of a clock's face. */
static double next_step(const Graph *graph, double step, int index)
{
    static const uint16_t seconds[] = {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600};
    if (graph->figure != FIGURE_SECONDS)
        return step * (index % 3 == 2 ? 2.5 : 2);
    return index < COUNT_OF(seconds) ? seconds[index] : 2 * step;
}

static void fit_axis(Graph *graph, double low, double high)
{
    const bool is_fine =
        graph->figure == FIGURE_PIECES_A_SECOND || graph->figure == FIGURE_KEYS_A_PIECE;
    graph->step = is_fine ? 0.01 : 1;
    /* A single value stands in the middle of some room, and not on the edge. */
    const double room = high > low ? 0 : high / 20 + graph->step;
    low = low > room ? low - room : 0;
    for (int index = 1;; graph->step = next_step(graph, graph->step, index++)) {
        graph->low = floor(low / graph->step) * graph->step;
        const double steps = (high + room - graph->low) / graph->step;
        if (steps <= MOST_STEPS) {
            graph->step_count = max_int((int)ceil(steps), 1);
            return;
        }
    }
}

static GraphScale scale_of(const Trend *trend, FigureId figure)
{
    GameId game;
    if (figure == FIGURE_WIN_SHARE || figure == FIGURE_COMPLETED_SHARE)
        return SCALE_SHARE;
    return figure == FIGURE_SCORE && game_named(text_of(trend->query.kind.game), &game) &&
                   game_ui[game].vast_scores
               ? SCALE_LOGARITHMIC
               : SCALE_PLAIN;
}

Graph graph_of(const Trend *trend, FigureId figure)
{
    const int weeks = trend->query.weeks < TREND_MOST_WEEKS
                          ? trend->query.weeks
                          : max_int(trend->oldest_age + 1, FEWEST_WEEKS);
    Graph graph = {trend,
                   figure,
                   scale_of(trend, figure),
                   trend_less_is_better(trend, figure),
                   .weeks_a_column = (weeks - 1) / GRAPH_MOST_COLUMNS + 1,
                   .step = 25,
                   .step_count = 4};
    graph.column_count = (weeks - 1) / graph.weeks_a_column + 1;
    const FigureTally all = graph_tally(&graph, figure, EVERY_COLUMN);
    if (graph.scale != SCALE_SHARE && all.count > 0) {
        const double best = scaled(&graph, graph_best(&graph, all));
        const double worst = worst_shown(&graph, all);
        fit_axis(&graph, best < worst ? best : worst, best < worst ? worst : best);
    }
    return graph;
}
