/* The two pages of the progress screen. */
#pragma once

#include "win32/menu.h"
#include "win32/paint/widgets.h"
#include "win32/progress/graph.h"

/* graph_painter.c */

/* The span's figures, the graph and its legend, with one column picked out. */
void paint_graph_page(Canvas *canvas, RECT panel, const Graph *graph, int picked);

/* The column under a point, or EVERY_COLUMN when that is not on the graph. */
int graph_column_at(const Canvas *canvas, RECT panel, const Graph *graph, POINT at);

/* A column's figures, in rows from `first_row` down. */
void paint_column_facts(Canvas *canvas, RECT first_row, const Graph *graph, int column);

/* opponents_painter.c */

/* The rows of the list: the opponents, and then all those who did not fit, if there are any. */
int opponent_row_count(const Trend *trend);

/* The list is the menu's scrolling items, whose arguments number the rows. */
void paint_opponents_page(Canvas *canvas, RECT panel, const Trend *trend, const Menu *menu);
void paint_match_facts(Canvas *canvas, RECT first_row, const Trend *trend);

/* For dots, bands and bars. */
static inline Rgb ink_of_games(const Canvas *canvas)
{
    return canvas_is_high_contrast(canvas) ? 0x00B4FF : 0x5B8FE0;
}
