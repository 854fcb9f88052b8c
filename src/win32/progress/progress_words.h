/* The game history as the player reads it. */
#pragma once

#include "win32/progress/graph.h"
#include "win32/system/language.h"

Wide words_kind(const GameKind *kind); /* "Lines · Sprint" */
Wide words_kind_rules(const GameKind *kind);
Wide words_opponent(const OpponentTally *opponent);

Wide words_figure(const Graph *graph, FigureId figure);
Wide words_average_name(const Graph *graph);
Wide words_figure_value(const Graph *graph, double value);
Wide words_percent(double percent);

/* The label so many steps up the axis. */
Wide words_axis_step(const Graph *graph, int steps);

/* "28 Dec", and "28 Dec – 3 Jan". They give the year unless it is the one that the graph ends
 * in. */
Wide words_column_start(const Graph *graph, int column);
Wide words_column(const Graph *graph, int column);
