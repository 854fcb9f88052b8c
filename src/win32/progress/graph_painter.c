#include "win32/progress/progress_painters.h"

#include "win32/paint/words.h"
#include "win32/progress/progress_words.h"

#include <stdlib.h>

enum { PLOT_Y = 76, PLOT_HEIGHT = 282, AXIS_WIDTH = 50, DATE_WIDTH = 66, WIDEST_BAR = 64 };

typedef struct {
    Canvas *canvas;
    const Graph *graph;
    RECT box;
} Plot;

static RECT plot_box(const Canvas *canvas, RECT panel)
{
    RECT box = panel_row(canvas, panel, PLOT_Y, PLOT_HEIGHT);
    box.left += stage_px(canvas, AXIS_WIDTH);
    box.right -= stage_px(canvas, 6);
    return box;
}

int graph_column_at(const Canvas *canvas, RECT panel, const Graph *graph, POINT at)
{
    const RECT box = plot_box(canvas, panel);
    return PtInRect(&box, at) ? (box.right - 1 - at.x) * graph->column_count / rect_width(box)
                              : EVERY_COLUMN;
}

static RECT column_box(const Plot *plot, int column)
{
    const int count = plot->graph->column_count;
    return rect_column(plot->box, count - 1 - column, count, 0);
}

static int y_of(const Plot *plot, double value)
{
    return plot->box.bottom - (int)(graph_height_of(plot->graph, value) * rect_height(plot->box));
}

static POINT point_of(const Plot *plot, const TrendDot *dot)
{
    return (POINT){plot->box.left + (int)(graph_place_of(plot->graph, dot) * rect_width(plot->box)),
                   y_of(plot, dot->figures[plot->graph->figure])};
}

static FigureTally tally_of(const Plot *plot, int column)
{
    return graph_tally(plot->graph, plot->graph->figure, column);
}

static Rgb rule_colour(const Canvas *canvas)
{
    return colour_between(ink_colour(canvas, INK_PANEL), ink_colour(canvas, INK_EDGE), 42);
}

static void paint_value_axis(const Plot *plot)
{
    Canvas *const canvas = plot->canvas;
    const RECT box = plot->box;
    const int width = stage_px(canvas, AXIS_WIDTH), half = stage_px(canvas, 7);
    for (int step = 0; step <= plot->graph->step_count; step++) {
        const int y = box.bottom - MulDiv(rect_height(box), step, plot->graph->step_count);
        canvas_fill(canvas, (RECT){box.left, y, box.right, y + 1}, rule_colour(canvas),
                    OPAQUE_ALPHA);
        paint_text(canvas, rect_at(box.left - width - half, y - half, width + half / 4, 2 * half),
                   words_axis_step(plot->graph, step), 10, INK_FAINT, ALIGN_RIGHT);
    }
}

static void paint_tick(const Plot *plot, int x, Wide label)
{
    Canvas *const canvas = plot->canvas;
    const int width = stage_px(canvas, DATE_WIDTH), y = plot->box.bottom;
    canvas_fill(canvas, rect_at(x, y, 1, stage_px(canvas, 5)), ink_colour(canvas, INK_FAINT),
                OPAQUE_ALPHA);
    if (x + width / 3 < plot->box.right)
        paint_text(canvas,
                   rect_at(x - width / 2, y + stage_px(canvas, 6), width, stage_px(canvas, 14)),
                   label, 10, INK_FAINT, ALIGN_CENTRE);
}

/* Of so many things along the plot, one in this many has room for a label. */
static int label_interval(const Plot *plot, int count)
{
    return stage_px(plot->canvas, DATE_WIDTH) * count / max_int(rect_width(plot->box), 1) + 1;
}

static void paint_game_axis(const Plot *plot)
{
    const Trend *const trend = plot->graph->trend;
    for (int i = 0; i < trend->dot_count; i += label_interval(plot, trend->dot_count))
        paint_tick(plot, point_of(plot, &trend->dots[i]).x, say(IDS_GAME_NUMBER, i + 1));
}

/* Each tick is where a week begins. */
static void paint_date_axis(const Plot *plot)
{
    const int count = plot->graph->column_count;
    for (int column = count - 1; column >= 0; column -= label_interval(plot, count))
        paint_tick(plot, column_box(plot, column).left, words_column_start(plot->graph, column));
}

static void paint_disc(Canvas *canvas, POINT at, int size_px, Rgb colour, int alpha)
{
    canvas_sprite_at(canvas, at, size_px, (Sprite){SPRITE_DISC, .tint = colour}, alpha);
}

/* The more there are, the smaller and fainter, so that the lines stand out from them. */
static void paint_dots(const Plot *plot)
{
    Canvas *const canvas = plot->canvas;
    const Trend *const trend = plot->graph->trend;
    const FigureId figure = plot->graph->figure;
    const int crowd = (trend->dot_count > 100) + (trend->dot_count > 800);
    const int size = max_int(stage_px(canvas, 5 - crowd), 2);
    const int alpha = canvas_is_high_contrast(canvas) ? OPAQUE_ALPHA : 230 - 55 * crowd;
    for (const TrendDot *dot = trend->dots; dot < trend->dots + trend->dot_count; dot++)
        if (figures_have(dot->has, figure))
            paint_disc(canvas, point_of(plot, dot), size, ink_of_games(canvas), alpha);
}

static Rgb band_colour(const Canvas *canvas)
{
    return colour_between(ink_colour(canvas, INK_PANEL), ink_of_games(canvas), 55);
}

/* A share's bar rises from 0. Any other reaches from the worst game to the best. */
static void paint_bars(const Plot *plot, int picked)
{
    const bool is_share = plot->graph->scale == SCALE_SHARE;
    const int least_height = stage_px(plot->canvas, 2);
    for (int column = 0; column < plot->graph->column_count; column++) {
        const FigureTally tally = tally_of(plot, column);
        if (tally.count == 0)
            continue;
        RECT bar = column_box(plot, column);
        InflateRect(&bar, -max_int(rect_width(bar) / 6, 1), 0);
        bar = rect_centred(bar, min_int(rect_width(bar), stage_px(plot->canvas, WIDEST_BAR)), 0);
        bar.bottom = y_of(plot, is_share ? 0 : tally.least);
        bar.top = min_int(y_of(plot, is_share ? graph_average(plot->graph, tally) : tally.most),
                          bar.bottom - least_height);
        const Rgb of_share =
            column == picked ? ink_colour(plot->canvas, INK_GOLD) : ink_of_games(plot->canvas);
        canvas_fill(plot->canvas, bar, is_share ? of_share : band_colour(plot->canvas),
                    OPAQUE_ALPHA);
    }
}

static void paint_stroke(Canvas *canvas, POINT left, POINT right, Rgb colour)
{
    const int thickness = max_int(stage_px(canvas, 2), 2);
    const RECT box = rect_at(left.x - thickness / 2, min_int(left.y, right.y) - thickness / 2,
                             right.x - left.x + thickness, abs(right.y - left.y) + thickness);
    canvas_sprite(
        canvas, box,
        (Sprite){SPRITE_STROKE, thickness, colour, .joins = right.y < left.y ? JOIN_UP_RIGHT : 0},
        OPAQUE_ALPHA);
}

typedef enum { LINE_OF_AVERAGES, LINE_OF_BESTS } GraphLine;

/* The bests have stars, so that the two lines differ in more than colour. */
static void paint_mark(Canvas *canvas, POINT at, GraphLine line, int size)
{
    if (line == LINE_OF_AVERAGES)
        paint_disc(canvas, at, stage_px(canvas, size), ink_colour(canvas, INK_STRONG),
                   OPAQUE_ALPHA);
    else
        canvas_sprite_at(canvas, at, stage_px(canvas, 2 * size),
                         (Sprite){SPRITE_STAR, .tint = ink_colour(canvas, INK_GOLD)}, OPAQUE_ALPHA);
}

static void paint_line(const Plot *plot, GraphLine line, int picked)
{
    const Graph *const graph = plot->graph;
    const Rgb colour = ink_colour(plot->canvas, line == LINE_OF_BESTS ? INK_GOLD : INK_STRONG);
    POINT before = {0};
    for (int column = graph->column_count - 1; column >= 0; column--) {
        const FigureTally tally = tally_of(plot, column);
        if (tally.count == 0)
            continue;
        const double value = (line == LINE_OF_BESTS ? graph_best : graph_average)(graph, tally);
        const POINT at = {rect_middle(column_box(plot, column)).x, y_of(plot, value)};
        if (before.x)
            paint_stroke(plot->canvas, before, at, colour);
        paint_mark(plot->canvas, at, line, column == picked ? 8 : graph->column_count > 26 ? 4 : 6);
        before = at;
    }
}

/* The average is a level line, and each game that beat all those before it has a star. */
static void paint_game_by_game(const Plot *plot)
{
    const Graph *const graph = plot->graph;
    const int y = y_of(plot, graph_average(graph, tally_of(plot, EVERY_COLUMN)));
    const POINT end = {plot->box.right, y};
    paint_game_axis(plot);
    paint_stroke(plot->canvas, (POINT){plot->box.left, y}, end,
                 ink_colour(plot->canvas, INK_STRONG));
    paint_mark(plot->canvas, end, LINE_OF_AVERAGES, 6);
    paint_dots(plot);
    for (const TrendDot *best = graph_next_best(graph, NULL); best;
         best = graph_next_best(graph, best))
        paint_mark(plot->canvas, point_of(plot, best), LINE_OF_BESTS, 6);
}

static void paint_week_by_week(const Plot *plot, int picked)
{
    paint_date_axis(plot);
    if (graph_has_dots(plot->graph))
        paint_dots(plot);
    else
        paint_bars(plot, picked);
    if (plot->graph->scale == SCALE_SHARE)
        return;
    paint_line(plot, LINE_OF_BESTS, picked);
    paint_line(plot, LINE_OF_AVERAGES, picked);
}

static void paint_legend(Canvas *canvas, RECT row, const Graph *graph)
{
    const Wide names[] = {say(graph_has_dots(graph) ? IDS_A_GAME : IDS_BEST_TO_WORST),
                          words_average_name(graph), say(IDS_BEST)};
    const int size = rect_height(row);
    for (int i = 0; i < COUNT_OF(names); i++) {
        const RECT sample = rect_at(row.left, row.top, size, size);
        if (i > 0)
            paint_mark(canvas, rect_middle(sample), i == 1 ? LINE_OF_AVERAGES : LINE_OF_BESTS, 6);
        else if (graph_has_dots(graph))
            paint_disc(canvas, rect_middle(sample), size / 3, ink_of_games(canvas), OPAQUE_ALPHA);
        else
            canvas_fill(canvas, rect_grown(sample, -size / 5), band_colour(canvas), OPAQUE_ALPHA);
        const Lettering lettering = ink_lettering(canvas, 11, INK_FAINT, ALIGN_LEFT);
        row.left = sample.right + size / 5;
        canvas_text(canvas, row, names[i].text, lettering);
        row.left += canvas_text_width(canvas, names[i].text, lettering) + size;
    }
}

typedef struct {
    Wide name, value;
} GraphFact;

enum { MOST_GRAPH_FACTS = 5 };

/* The share that goes with this kind of game, or FIGURE_COUNT if it has none. */
static FigureId share_of(const Graph *graph)
{
    const FigureSet offered = trend_figures(graph->trend);
    return figures_have(offered, FIGURE_WIN_SHARE)         ? FIGURE_WIN_SHARE
           : figures_have(offered, FIGURE_COMPLETED_SHARE) ? FIGURE_COMPLETED_SHARE
                                                           : FIGURE_COUNT;
}

static Wide or_dash(FigureTally tally, Wide value)
{
    return tally.count ? value : wide_of(L"\u2013");
}

/* The last is the worst of a column, or for the whole span the best ever. */
static int list_facts(const Graph *graph, int column, GraphFact facts[MOST_GRAPH_FACTS])
{
    int count = 0;
    facts[count++] = (GraphFact){say(IDS_GAMES_PLAYED), words_number(graph_games(graph, column))};
    const FigureId share = share_of(graph);
    if (share != FIGURE_COUNT) {
        const FigureTally all = graph_tally(graph, share, column);
        facts[count++] = (GraphFact){words_figure(graph, share),
                                     or_dash(all, words_percent(all.sum / max_int(all.count, 1)))};
        if (graph->scale == SCALE_SHARE) {
            facts[count++] =
                (GraphFact){say(share == FIGURE_WIN_SHARE ? IDS_TIMES_WON : IDS_GAMES_COMPLETED),
                            say(IDS_SO_MANY_OF, words_number((int)(all.sum / 100)).text,
                                words_number(all.count).text)};
            return count;
        }
    }
    const FigureTally tally = graph_tally(graph, graph->figure, column);
    const FigureTally ever = graph->trend->ever.figures[graph->figure];
    const double average = tally.count ? graph_average(graph, tally) : 0;
    facts[count++] =
        (GraphFact){words_average_name(graph), or_dash(tally, words_figure_value(graph, average))};
    facts[count++] = (GraphFact){
        say(IDS_BEST), or_dash(tally, words_figure_value(graph, graph_best(graph, tally)))};
    if (column == EVERY_COLUMN)
        facts[count++] = (GraphFact){
            say(IDS_BEST_EVER), or_dash(ever, words_figure_value(graph, graph_best(graph, ever)))};
    else
        facts[count++] = (GraphFact){
            say(IDS_WORST), or_dash(tally, words_figure_value(graph, graph_worst(graph, tally)))};
    return count;
}

void paint_column_facts(Canvas *canvas, RECT first_row, const Graph *graph, int column)
{
    GraphFact facts[MOST_GRAPH_FACTS];
    const int count = list_facts(graph, column, facts);
    for (int i = 0; i < count; i++)
        paint_pair_of_texts(canvas, rect_moved(first_row, 0, i * rect_height(first_row)),
                            facts[i].name, facts[i].value, 12);
}

static void paint_span_facts(Canvas *canvas, RECT panel, const Graph *graph)
{
    GraphFact facts[MOST_GRAPH_FACTS];
    const int count = list_facts(graph, EVERY_COLUMN, facts), gap = stage_px(canvas, 8);
    for (int i = 0; i < count; i++) {
        paint_text(canvas, rect_column(panel_row(canvas, panel, 18, 16), i, count, gap),
                   facts[i].name, 11, INK_FAINT, ALIGN_CENTRE);
        paint_text(canvas, rect_column(panel_row(canvas, panel, 34, 24), i, count, gap),
                   facts[i].value, 16, INK_STRONG, ALIGN_CENTRE);
    }
}

void paint_graph_page(Canvas *canvas, RECT panel, const Graph *graph, int picked)
{
    const Plot plot = {canvas, graph, plot_box(canvas, panel)};
    paint_span_facts(canvas, panel, graph);
    if (tally_of(&plot, EVERY_COLUMN).count == 0) {
        const bool were_played = graph->trend->is_race && graph_games(graph, EVERY_COLUMN) > 0;
        paint_text(canvas, panel_row(canvas, panel, PLOT_Y, PLOT_HEIGHT),
                   say(were_played ? IDS_NO_RACE_COMPLETED : IDS_NOTHING_TO_GRAPH), 14, INK_PLAIN,
                   ALIGN_CENTRE);
        return;
    }
    if (graph->column_count > 1)
        canvas_fill(canvas, column_box(&plot, picked),
                    ink_colour(canvas, canvas_is_high_contrast(canvas) ? INK_GRID : INK_RAISED),
                    OPAQUE_ALPHA);
    paint_value_axis(&plot);
    if (graph_is_game_by_game(graph))
        paint_game_by_game(&plot);
    else
        paint_week_by_week(&plot, picked);
    if (graph->scale == SCALE_SHARE)
        return;
    RECT legend = panel_row(canvas, panel, PLOT_Y + PLOT_HEIGHT + 25, 16);
    legend.left = plot.box.left;
    paint_legend(canvas, legend, graph);
}
