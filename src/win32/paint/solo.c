/* The panels beside a field that is played alone: the score, the figures and the clock. */
#include "win32/paint/match_painter.h"

#include "win32/paint/words.h"

#include <math.h>

enum { FACT_HEIGHT = 19, FIRST_HOUR = 18 };

Well solo_well(const Canvas *canvas, GameId game, bool leaves_footer)
{
    const Painter *const painter = painter_of(game);
    const int bottom = leaves_footer ? 420 : 468;
    const int top =
        max_int(60, bottom * painter->spare_rows / (painter->rows + painter->spare_rows));
    return well_in(stage_rect(canvas, 218, top, 204, bottom - top), painter->columns,
                   painter->rows);
}

static Fact time_fact(const Match *match)
{
    const Millis limit = modes[match->setup.mode].time_limit;
    if (limit < LONGEST_GAME_MS)
        return fact_of(IDS_TIME_LEFT, words_time(max_int(limit - match->now + 999, 0)));
    return fact_of(IDS_TIME, words_time(match->now));
}

static Wide running_time(const Match *match)
{
    if (match->ending != ENDING_NONE)
        return words_exact_time(match->now);
    return wide_printf(L"%ls.%d", words_time(match->now).text, match->now % 1000 / 100);
}

static RECT paint_figures(Canvas *canvas, Well well, RECT wing, const Match *match,
                          const SideView *view, const Record *best)
{
    const bool race = modes[match->setup.mode].ranking == RANK_BY_TIME;
    const Figures *const figures = painter_of(view->play->game)->figures;
    Fact facts[MOST_LIVE_FACTS + 2];
    int count = 0;
    if (best)
        facts[count++] = fact_of(IDS_BEST, words_result(&match->setup, &best->result));
    if (!race)
        facts[count++] = time_fact(match);
    count += figures->list_live(view->play, facts + count);

    int y = figures->shows_sums ? 96 : 78;
    const RECT panel = paint_panel_under(canvas, well, wing, y + count * FACT_HEIGHT + 8);
    paint_text(canvas, panel_row(canvas, panel, 10, 18), words_setup(&match->setup), 12, INK_GOLD,
               ALIGN_LEFT);
    paint_text(canvas, panel_row(canvas, panel, 30, 15), say(race ? IDS_TIME : IDS_SCORE), 11,
               INK_FAINT, ALIGN_LEFT);
    paint_text(canvas, panel_row(canvas, panel, 43, 32),
               race ? running_time(match) : words_score(&view->play->engine.common.score), 23,
               INK_STRONG, ALIGN_RIGHT);
    if (view->effects->sum.base[0])
        paint_sum(canvas, panel_row(canvas, panel, 75, 16), &view->effects->sum,
                  ink_lettering(canvas, 12, INK_GOLD, ALIGN_RIGHT));
    for (int i = 0; i < count; i++, y += FACT_HEIGHT)
        paint_pair_of_texts(canvas, panel_row(canvas, panel, y, FACT_HEIGHT), say(facts[i].name),
                            wide_of(facts[i].value), 12);
    return panel;
}

static void paint_dot(Canvas *canvas, RECT face, double turns, double reach, int size, Ink ink)
{
    const double angle = turns * 8 * atan(1), radius = reach * rect_width(face) / 2;
    const RECT dot = rect_moved(rect_centred(face, size, size), (int)lround(radius * sin(angle)),
                                (int)lround(-radius * cos(angle)));
    canvas_sprite(canvas, dot, (Sprite){SPRITE_DISC, .tint = ink_colour(canvas, ink)},
                  OPAQUE_ALPHA);
}

static void paint_night_clock(Canvas *canvas, Well well, RECT wing, int pairs)
{
    enum { DOTS_IN_A_HAND = 16 };
    const RECT panel = paint_panel_under(canvas, well, wing, 78);
    RECT face = panel_row(canvas, panel, 14, 54), words = face;
    face.right = face.left + rect_height(face);
    words.left = face.right + stage_px(canvas, 6);
    const double hours = FIRST_HOUR + (double)pairs / PAIRS_PER_HOUR;
    canvas_sprite(canvas, face, (Sprite){SPRITE_DISC, .tint = ink_colour(canvas, INK_RAISED)},
                  OPAQUE_ALPHA);
    for (int i = 0; i < NIGHT_HOURS; i++)
        paint_dot(canvas, face, i / 12.0, 0.84, stage_px(canvas, i % 3 ? 2 : 4), INK_FAINT);
    for (int i = 0; i <= DOTS_IN_A_HAND; i++) {
        paint_dot(canvas, face, hours, 0.7 * i / DOTS_IN_A_HAND, stage_px(canvas, 2), INK_PLAIN);
        paint_dot(canvas, face, hours / 12, 0.48 * i / DOTS_IN_A_HAND, stage_px(canvas, 4),
                  INK_GOLD);
    }
    const int hour = (FIRST_HOUR + night_hour(pairs)) % 24, middle = (words.top + words.bottom) / 2;
    paint_text(canvas, (RECT){words.left, words.top, words.right, middle},
               hour == 0 ? say(IDS_MIDNIGHT)
                         : say(hour < 12 ? IDS_HOUR_AM : IDS_HOUR_PM, hour % 12),
               17, INK_STRONG, ALIGN_CENTRE);
    paint_text(canvas, (RECT){words.left, middle, words.right, words.bottom},
               say(IDS_PAIRS_TO_DAWN, max_int(NIGHT_HOURS * PAIRS_PER_HOUR - pairs, 0)), 10,
               INK_FAINT, ALIGN_CENTRE);
}

void paint_solo(Canvas *canvas, const Match *match, const SideView *view,
                const ViewOptions *options)
{
    const Painter *const painter = painter_of(view->play->game);
    const Well well = match_well(canvas, match, 0, options->leaves_footer);
    const SidePanels panels = paint_side(canvas, well, view);
    const RECT figures = paint_figures(canvas, well, panels.left, match, view, options->best);
    /* At dawn the rules make way for the sun. */
    if (painter->paint_rules && match->ending != ENDING_GOAL)
        painter->paint_rules(canvas, well, panels.right, match);
    if (match->setup.mode == MODE_UNTIL_DAWN)
        paint_night_clock(canvas, well, figures, view->play->engine.common.pieces);
    if (match->ending == ENDING_NONE || match->ending == ENDING_QUIT)
        return;
    const Result result = match_result(match);
    const Wide ending = words_ending(&match->setup, &result);
    if (ending_is_loss(match->ending))
        paint_placard(canvas, well, say(IDS_GAME_OVER), ending, INK_ALERT);
    else
        paint_placard(canvas, well, ending, words_result(&match->setup, &result), INK_GOLD);
}
