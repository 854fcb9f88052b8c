/* One figure of a Trend, laid out in columns of weeks against an axis. Nothing here is in
 * pixels. */
#pragma once

#include "otoshimono/trend.h"

enum { GRAPH_MOST_COLUMNS = 80 };

typedef enum {
    SCALE_PLAIN,
    SCALE_SHARE,      /* 0 to 100 per cent. It has bars, and no best. */
    SCALE_LOGARITHMIC /* for vast scores, of which the greatest would hide all the others */
} GraphScale;

typedef struct {
    const Trend *trend;
    FigureId figure;
    GraphScale scale;
    bool less_is_better;
    int column_count, weeks_a_column; /* column 0 is the newest */
    double low, step;                 /* of the axis. A logarithmic one counts powers of ten. */
    int step_count;
} Graph;

Graph graph_of(const Trend *trend, FigureId figure);

static inline bool graph_has_dots(const Graph *graph)
{
    return graph->scale != SCALE_SHARE && graph->trend->dot_count <= TREND_MOST_DOTS;
}

/* A span of one week is one column, across which its games stand evenly, in the order of play. */
static inline bool graph_is_game_by_game(const Graph *graph)
{
    return graph->column_count == 1 && graph_has_dots(graph);
}

/* A column, or with EVERY_COLUMN the whole span. */
enum { EVERY_COLUMN = -1 };
int graph_games(const Graph *graph, int column);
FigureTally graph_tally(const Graph *graph, FigureId figure, int column);

/* Of a tally that is not empty. On a logarithmic scale the average is the geometric mean. */
double graph_average(const Graph *graph, FigureTally tally);
double graph_best(const Graph *graph, FigureTally tally);
double graph_worst(const Graph *graph, FigureTally tally);

/* The first game after `best` that beat it, or NULL. After NULL, it is the first with the
 * figure. */
const TrendDot *graph_next_best(const Graph *graph, const TrendDot *best);

/* The local date at which a column begins. Column -1 gives the end of the graph. */
int64_t graph_column_start(const Graph *graph, int column);

/* From 0 at the bottom or the left to 1. What lies beyond the graph is put on its edge. */
double graph_height_of(const Graph *graph, double value);
double graph_place_of(const Graph *graph, const TrendDot *dot);
