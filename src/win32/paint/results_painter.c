#include "win32/paint/results_painter.h"

#include "win32/paint/character.h"
#include "win32/paint/match_painter.h"
#include "win32/paint/report.h"
#include "win32/paint/words.h"

enum { MOST_FIGURES_IN_TWO_COLUMNS = 10, WIDEST_COLUMN = 290, FIGURE_SIZE = 88, FIGURE_STEP = 56 };

bool is_new_best(const FinishedGame *game)
{
    return game->comparison.place == 0;
}

static Wide words_place(int place)
{
    return say(place == 1   ? IDS_PLACED_SECOND
               : place == 2 ? IDS_PLACED_THIRD
                            : IDS_PLACED_LOWER,
               place + 1);
}

static Wide words_standing(const FinishedGame *game)
{
    static const wchar_t gap[] = L"     ";
    const Comparison *const comparison = &game->comparison;
    Wide text = {0};
    if (game->unranked)
        text = say(IDS_UNRANKED);
    else if (comparison->place != UNPLACED)
        text = wide_from_utf8(game->record.name);
    if (comparison->place > 0)
        wide_append(&text, gap, words_place(comparison->place).text);
    if (comparison->best.exists)
        wide_append(&text, gap,
                    say(is_new_best(game) ? IDS_BEST_WAS : IDS_BEST_IS,
                        words_result(&game->match.setup, &comparison->best.record.result).text)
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
    paint_text(canvas, panel_row(canvas, panel, 119, 20), words_standing(game), 13,
               comparison->place == UNPLACED ? INK_PLAIN : INK_GOLD, ALIGN_CENTRE);
    const bool many = count_figures(&game->match, 0) > MOST_FIGURES_IN_TWO_COLUMNS;
    paint_figures_table(canvas, panel_row(canvas, panel, 148, many ? 112 : 88), &game->match, 0,
                        many ? 3 : 2);
    paint_progress_curve(canvas, panel_row(canvas, panel, many ? 266 : 244, many ? 128 : 150),
                         setup, &game->curve,
                         comparison->best.has_curve ? &comparison->best.curve : NULL);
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

/* At both ends of the heading, so that a child who cannot read it sees who has won. */
static void paint_characters(Canvas *canvas, RECT panel, const Match *match)
{
    const int count = match->setup.side_count, size = stage_px(canvas, FIGURE_SIZE);
    const RECT row = panel_row(canvas, panel, 14, FIGURE_SIZE);
    const Effects none = effects_none();
    for (int side = 0; side < count && !canvas_is_plain(canvas); side++) {
        const bool is_right = 2 * side >= count;
        const int in = stage_px(canvas, FIGURE_STEP * (is_right ? count - 1 - side : side));
        const Picture picture = {match->setup.sides[side].face, side_mood(match, side, &none),
                                 .faces_left = is_right};
        if (picture.who != CAST_NOBODY)
            paint_character(
                canvas,
                rect_at(is_right ? row.right - size - in : row.left + in, row.top, size, size),
                picture, STANDS_STILL);
    }
}

/* What the characters take of each end of the heading. */
static int characters_width(const Setup *setup)
{
    return setup->side_count == 1 ? 0 : FIGURE_SIZE + (setup->side_count > 2 ? FIGURE_STEP : 0);
}

static void paint_versus_results(Canvas *canvas, RECT panel, const FinishedGame *game)
{
    const Setup *const setup = &game->match.setup;
    const int count = setup->side_count, gap = stage_px(canvas, count > 2 ? 16 : 40);
    paint_characters(canvas, panel, &game->match);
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

static bool shows_sunrise(const FinishedGame *game)
{
    return game->match.setup.mode == MODE_UNTIL_DAWN && game->match.ending == ENDING_GOAL;
}

static RECT main_panel(const Canvas *canvas, const FinishedGame *game)
{
    const int side_count = game->match.setup.side_count;
    if (side_count == 1)
        return shows_sunrise(game) ? stage_spread(canvas, 20, 18, 410, 404)
                                   : stage_spread(canvas, 180, 18, 440, 404);
    return side_count == 2 ? stage_spread(canvas, 20, 18, 600, 404)
                           : stage_spread(canvas, 8, 18, 624, 404);
}

static void paint_starred(Canvas *canvas, RECT row, Wide text)
{
    const Lettering lettering = ink_lettering(canvas, 22, INK_GOLD, ALIGN_CENTRE);
    const int size = rect_height(row) * 4 / 5;
    const int width =
        min_int(canvas_text_width(canvas, text.text, lettering), rect_width(row) - 3 * size);
    const POINT middle = rect_middle(row);
    canvas_text(canvas, rect_centred(row, width, rect_height(row)), text.text, lettering);
    for (int way = -1; way <= 1; way += 2)
        canvas_sprite_at(canvas, (POINT){middle.x + way * (width / 2 + size), middle.y}, size,
                         (Sprite){SPRITE_STAR, .tint = lettering.colour}, OPAQUE_ALPHA);
}

/* It waits for the comparison, so that a new best is never headed "Game over", even for a frame. */
static void paint_heading(Canvas *canvas, RECT panel, const FinishedGame *game)
{
    const Setup *const setup = &game->match.setup;
    const Result *const result = &game->record.result;
    InflateRect(&panel, -stage_px(canvas, characters_width(setup)), 0);
    const RECT row = panel_row(canvas, panel, 12, 28);
    const Wide ending = words_ending(setup, result);
    Wide under = words_setup(setup);
    if (is_new_best(game)) {
        paint_starred(canvas, row, say(IDS_NEW_BEST));
        wide_append(&under, L"     ", ending.text);
    } else if (result->ending == ENDING_GOAL) {
        paint_starred(canvas, row, ending);
    } else if (!game->is_comparing) {
        const bool lost = ending_is_loss(result->ending);
        paint_text(canvas, row, lost ? say(IDS_GAME_OVER_BECAUSE, ending.text) : ending, 19,
                   lost ? INK_ALERT : INK_GOLD, ALIGN_CENTRE);
    }
    paint_text(canvas, panel_row(canvas, panel, 40, 18), under, 12, INK_FAINT, ALIGN_CENTRE);
}

void paint_results(Canvas *canvas, const FinishedGame *game, const Settings *settings)
{
    const RECT panel = main_panel(canvas, game);
    paint_snowy_panel(canvas, panel);
    paint_heading(canvas, panel, game);
    if (game->match.setup.side_count > 1) {
        paint_versus_results(canvas, panel, game);
        return;
    }
    paint_solo_results(canvas, panel, game);
    if (!shows_sunrise(game))
        paint_last_field(canvas, game, settings);
}
