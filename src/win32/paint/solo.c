/* The panels beside a field that is played alone: the score, the figures and the clock. */
#include "win32/paint/match_painter.h"

#include "win32/paint/callouts.h"
#include "win32/paint/verdicts.h"
#include "win32/paint/words.h"

#include <stdlib.h>

enum { FACT_HEIGHT = 18, LIVE_FACT_HEIGHT = 16, MOST_LIVE_FIGURES = 4 };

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

static Wide words_lead(Millis lead)
{
    if (lead == NEVER)
        return say(IDS_PACE_BEYOND);
    return say(IDS_SECONDS,
               wide_printf(L"%lc%.1f", lead < 0 ? L'\u2212' : L'+', abs(lead) / 1000.0).text);
}

/* The figures that the player can hide. */
static int list_live_figures(const Match *match, const ViewOptions *options,
                             Fact facts[MOST_LIVE_FIGURES])
{
    const Play *const play = &match->plays[0];
    int count = 0;
    if (!options->settings->values[SETTING_LIVE_FIGURES])
        return count;
    facts[count++] = pieces_a_second(match, 0);
    facts[count++] = keys_a_piece(play);
    if (games[play->game].fewest_keys)
        facts[count++] = fact_of(IDS_FINESSE_FAULTS, words_number(play->stats.finesse_faults));
    if (options->has_pace)
        facts[count++] = fact_of(IDS_PACE, words_lead(options->lead));
    return count;
}

static void paint_facts(Canvas *canvas, RECT first_row, const Fact *facts, int count, int size)
{
    for (int i = 0; i < count; i++)
        paint_pair_of_texts(canvas, rect_moved(first_row, 0, i * rect_height(first_row)),
                            say(facts[i].name), wide_of(facts[i].value), size);
}

static void paint_figures(Canvas *canvas, Well well, RECT wing, const Match *match,
                          const SideView *view, const ViewOptions *options)
{
    const bool race = modes[match->setup.mode].ranking == RANK_BY_TIME;
    const Figures *const figures = painter_of(view->play->game)->figures;
    Fact facts[MOST_PANEL_FACTS + 2], live[MOST_LIVE_FIGURES];
    int count = 0;
    if (options->best)
        facts[count++] = fact_of(IDS_BEST, words_result(&match->setup, &options->best->result));
    if (!race)
        facts[count++] = time_fact(match);
    count += figures->list_panel(view->play, facts + count);
    const int live_count = list_live_figures(match, options, live);

    const int facts_y = figures->shows_sums ? 94 : 76, live_y = facts_y + count * FACT_HEIGHT + 7;
    const RECT panel = paint_panel_under(
        canvas, well, wing, live_y + (live_count ? live_count * LIVE_FACT_HEIGHT + 6 : 0));
    paint_text(canvas, panel_row(canvas, panel, 10, 18), words_setup(&match->setup), 12, INK_GOLD,
               ALIGN_LEFT);
    paint_text(canvas, panel_row(canvas, panel, 30, 15), say(race ? IDS_TIME : IDS_SCORE), 11,
               INK_FAINT, ALIGN_LEFT);
    paint_text(canvas, panel_row(canvas, panel, 43, 32),
               race ? running_time(match) : words_score(&view->play->engine.common.score), 23,
               INK_STRONG, ALIGN_RIGHT);
    if (view->effects->sum.base[0])
        paint_sum(canvas, panel_row(canvas, panel, 75, 16), &view->effects->sum,
                  ink_lettering(canvas, 13, INK_GOLD, ALIGN_RIGHT));
    paint_facts(canvas, panel_row(canvas, panel, facts_y, FACT_HEIGHT), facts, count, 12);
    if (live_count)
        canvas_fill(canvas, panel_row(canvas, panel, live_y - 4, 1), ink_colour(canvas, INK_RAISED),
                    OPAQUE_ALPHA);
    paint_facts(canvas, panel_row(canvas, panel, live_y, LIVE_FACT_HEIGHT), live, live_count, 11);
}

static void paint_ending(Canvas *canvas, Well well, const Match *match, const SideView *view,
                         bool is_new_best)
{
    const Result result = match_result(match);
    const Wide ending = words_ending(&match->setup, &result);
    const Wide figure = words_result(&match->setup, &result);
    if (match->ending == ENDING_GOAL)
        paint_triumph(canvas, well, view, ending, is_new_best ? say(IDS_NEW_BEST) : figure);
    else if (is_new_best)
        paint_triumph(canvas, well, view, say(IDS_NEW_BEST), figure);
    else if (ending_is_loss(match->ending))
        paint_placard(canvas, well, say(IDS_GAME_OVER), ending, INK_ALERT);
    else
        paint_placard(canvas, well, ending, figure, INK_GOLD);
}

void paint_solo(Canvas *canvas, const Match *match, const SideView *view,
                const ViewOptions *options)
{
    const Painter *const painter = painter_of(view->play->game);
    const Well well = match_well(canvas, match, 0, options->leaves_footer);
    const SidePanels panels = paint_side(canvas, well, view);
    paint_figures(canvas, well, panels.left, match, view, options);
    if (match->setup.mode == MODE_UNTIL_DAWN) /* the rules would hide the sunrise */
        paint_night_clock(canvas, well, panels.right, &view->play->engine.chains);
    else if (painter->paint_rules)
        painter->paint_rules(canvas, well, panels.right, match);
    if (match->ending != ENDING_NONE && match->ending != ENDING_QUIT)
        paint_ending(canvas, well, match, view, options->is_new_best);
}
