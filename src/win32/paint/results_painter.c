#include "win32/paint/results_painter.h"

#include "win32/paint/match_painter.h"
#include "win32/paint/report.h"
#include "win32/paint/words.h"

enum { MOST_FIGURES_IN_TWO_COLUMNS = 10, WIDEST_COLUMN = 290 };

static Wide standing(const FinishedGame *game)
{
    const Comparison *const comparison = &game->comparison;
    const Setup *const setup = &game->match.setup;
    const Wide name = words_name(game->record.name);
    const bool has_scored = score_approximate(&game->record.result.sides[0].score) > 0;
    Wide text = {0};
    if (game->unranked)
        text = say(IDS_UNRANKED);
    else if (comparison->place == 0 && has_scored)
        text = say(IDS_NEW_BEST, name.text);
    else if (comparison->place != UNPLACED)
        text = say(IDS_PLACED, comparison->place + 1, name.text);
    if (comparison->has_best)
        wide_append(&text, L"     ",
                    say(comparison->place == 0 ? IDS_BEST_WAS : IDS_BEST_IS,
                        words_result(setup, &comparison->best.result).text)
                        .text);
    return text;
}

static void paint_last_field(Canvas *canvas, const FinishedGame *game, const Settings *settings)
{
    const Effects none = effects_none();
    const Setup *const setup = &game->match.setup;
    const Play *const play = &game->match.plays[0];
    const Painter *const painter = painter_of(play->game);
    const RECT panel = stage_spread(canvas, 20, 18, 150, 404);
    paint_snowy_panel(canvas, panel);
    painter->paint_field(
        canvas, well_in(panel_row(canvas, panel, 40, 240), painter->columns, painter->rows),
        &(SideView){play, &none, settings, .reduced_motion = true});
    paint_text(canvas, panel_row(canvas, panel, 288, 92), words_rules(setup, 0, L"\n"), 10,
               INK_FAINT, ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, panel, 380, 18), say(IDS_SEED, setup->seed), 11, INK_PLAIN,
               ALIGN_CENTRE);
}

static void paint_solo_results(Canvas *canvas, RECT panel, const FinishedGame *game)
{
    const Comparison *const comparison = &game->comparison;
    const Setup *const setup = &game->match.setup;
    const Result *const result = &game->record.result;
    const RECT headline = panel_row(canvas, panel, 60, 58);
    if (modes[setup->mode].ranking == RANK_BY_TIME)
        paint_text(canvas, headline, words_exact_time(result->time), 32,
                   result->ending == ENDING_GOAL ? INK_STRONG : INK_FAINT, ALIGN_CENTRE);
    else
        paint_full_score(canvas, headline, &result->sides[0].score);
    paint_text(canvas, panel_row(canvas, panel, 119, 20), standing(game), 13,
               comparison->place == UNPLACED ? INK_PLAIN : INK_GOLD, ALIGN_CENTRE);
    const bool many = count_figures(&game->match, 0) > MOST_FIGURES_IN_TWO_COLUMNS;
    paint_figures_table(canvas, panel_row(canvas, panel, 148, many ? 112 : 88), &game->match, 0,
                        many ? 3 : 2);
    paint_progress_curve(canvas, panel_row(canvas, panel, many ? 266 : 244, many ? 128 : 150),
                         setup, &game->curve,
                         comparison->has_best_curve ? &comparison->best_curve : NULL);
}

static void paint_side_name(Canvas *canvas, RECT row, const Setup *setup, int side)
{
    if (setup->side_count > 2) {
        paint_side_badge(canvas, rect_at(row.left, row.top, rect_height(row), rect_height(row)),
                         setup, side);
        row.left += rect_height(row) + stage_px(canvas, 6);
    }
    paint_text(canvas, row, words_player(setup, side), 14, INK_GOLD,
               setup->side_count > 2 ? ALIGN_LEFT : ALIGN_CENTRE);
}

static void paint_versus_results(Canvas *canvas, RECT panel, const FinishedGame *game)
{
    const Setup *const setup = &game->match.setup;
    const int count = setup->side_count, gap = stage_px(canvas, count > 2 ? 16 : 40);
    paint_text(canvas, panel_row(canvas, panel, 58, 46), words_result(setup, &game->record.result),
               32, INK_STRONG, ALIGN_CENTRE);
    panel = rect_centred(panel, min_int(stage_px(canvas, count * WIDEST_COLUMN), rect_width(panel)),
                         rect_height(panel));
    int most_rows = 1; /* so that the rows of all sides line up */
    for (int side = 0; side < count; side++)
        most_rows = max_int(most_rows, count_figures(&game->match, side));
    for (int side = 0; side < count; side++) {
        RECT table = rect_column(panel_row(canvas, panel, 128, 250), side, count, gap);
        table.bottom =
            table.top + rect_height(table) / most_rows * count_figures(&game->match, side);
        paint_side_name(canvas, rect_column(panel_row(canvas, panel, 105, 20), side, count, gap),
                        setup, side);
        paint_figures_table(canvas, table, &game->match, side, 1);
    }
    paint_text(canvas, panel_row(canvas, panel, 380, 18), say(IDS_SEED, setup->seed), 11, INK_FAINT,
               ALIGN_CENTRE);
}

static RECT main_panel(const Canvas *canvas, int side_count)
{
    if (side_count == 1)
        return stage_spread(canvas, 180, 18, 440, 404);
    return side_count == 2 ? stage_spread(canvas, 20, 18, 600, 404)
                           : stage_spread(canvas, 8, 18, 624, 404);
}

void paint_results(Canvas *canvas, const FinishedGame *game, const Settings *settings)
{
    const Setup *const setup = &game->match.setup;
    const Result *const result = &game->record.result;
    const RECT panel = main_panel(canvas, setup->side_count);
    const Wide ending = words_ending(setup, result);
    const bool lost = ending_is_loss(result->ending);
    paint_snowy_panel(canvas, panel);
    paint_text(canvas, panel_row(canvas, panel, 12, 28),
               lost ? say(IDS_GAME_OVER_BECAUSE, ending.text) : ending, 19,
               lost ? INK_ALERT : INK_GOLD, ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, panel, 40, 18), words_setup(setup), 12, INK_FAINT,
               ALIGN_CENTRE);
    if (setup->side_count > 1) {
        paint_versus_results(canvas, panel, game);
    } else {
        paint_last_field(canvas, game, settings);
        paint_solo_results(canvas, panel, game);
    }
}
