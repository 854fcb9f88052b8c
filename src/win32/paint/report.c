#include "win32/paint/report.h"

#include "win32/paint/game_ui.h"
#include "win32/paint/painter.h"
#include "win32/paint/words.h"

#include <math.h>
#include <wchar.h>

enum { MOST_FIGURES = MOST_RESULT_FACTS + 8, LETTERS_ON_A_LINE = 52 };

static Wide words_garbage(int64_t count, GarbageUnit unit)
{
    if (count == 1)
        return say(unit == GARBAGE_IN_LINES ? IDS_ONE_LINE : IDS_ONE_BLOCK);
    return say(unit == GARBAGE_IN_LINES ? IDS_SO_MANY_LINES : IDS_SO_MANY_BLOCKS,
               words_number(count < INT_MAX ? (int)count : INT_MAX).text);
}

/* It is counted in the receivers' units, so it has a unit only if they all take the same. */
static Wide words_sent(const Match *match, int side)
{
    const Setup *const setup = &match->setup;
    bool takes[] = {[GARBAGE_IN_BLOCKS] = false, [GARBAGE_IN_LINES] = false};
    for (int other = 0; other < setup->side_count; other++)
        takes[games[setup->sides[other].game].garbage] |=
            setup->sides[other].team != setup->sides[side].team;
    if (takes[GARBAGE_IN_BLOCKS] && takes[GARBAGE_IN_LINES])
        return words_number(match->router.sent[side]);
    return words_garbage(match->router.sent[side],
                         takes[GARBAGE_IN_LINES] ? GARBAGE_IN_LINES : GARBAGE_IN_BLOCKS);
}

static int list_figures(const Match *match, int side, Fact *facts)
{
    const Play *const play = &match->plays[side];
    const Stats *const stats = &play->stats;
    const Figures *const figures = painter_of(play->game)->figures;
    int count = 0;
    facts[count++] = fact_of(IDS_TIME, words_exact_time(match->now));
    facts[count++] = fact_of(figures->pieces_name, words_number(stats->pieces));
    facts[count++] = pieces_a_second(match, side);
    facts[count++] = keys_a_piece(play);
    if (match->setup.side_count > 1) {
        facts[count++] =
            fact_of(IDS_ATTACK_MADE, words_garbage((stats->attack_hundredths + 50) / 100,
                                                   games[play->game].garbage));
        facts[count++] = attack_a_minute(match, side);
        facts[count++] = fact_of(IDS_GARBAGE_SENT, words_sent(match, side));
    }
    count += figures->list_results(match, side, facts + count);
    facts[count++] = fact_of(IDS_ALL_CLEARS, words_number(stats->all_clears));
    return count;
}

int count_figures(const Match *match, int side)
{
    Fact facts[MOST_FIGURES];
    return list_figures(match, side, facts);
}

void paint_figures_table(Canvas *canvas, RECT box, const Match *match, int side, int columns)
{
    Fact facts[MOST_FIGURES];
    const int count = list_figures(match, side, facts), rows = (count + columns - 1) / columns;
    const int height = min_int(rect_height(box) / rows, stage_px(canvas, 22));
    for (int i = 0; i < count; i++) {
        const RECT column = rect_column(box, i / rows, columns, stage_px(canvas, 18));
        paint_pair_of_texts(
            canvas, rect_at(column.left, box.top + i % rows * height, rect_width(column), height),
            say(facts[i].name), wide_of(facts[i].value), 11);
    }
}

typedef struct {
    RECT box;
    Millis longest;
    double highest;
    bool logarithmic;
} Axes;

static double scaled(const Axes *axes, double progress)
{
    return axes->logarithmic ? log10(1 + progress) : progress;
}

static POINT sample_point(const Axes *axes, const ProgressCurve *curve, int i)
{
    const int width = MulDiv(rect_width(axes->box), curve->time, axes->longest);
    const double share = scaled(axes, curve->progress[i]) / scaled(axes, axes->highest);
    return (POINT){axes->box.left + width * i / (CURVE_SAMPLES - 1),
                   axes->box.bottom - (int)(share * rect_height(axes->box))};
}

static void paint_curve(Canvas *canvas, const Axes *axes, const ProgressCurve *curve, Ink ink,
                        bool filled)
{
    const int thickness = max_int(stage_px(canvas, 3) / 2, 1);
    for (int i = 1; i < CURVE_SAMPLES; i++) {
        const POINT from = sample_point(axes, curve, i - 1), to = sample_point(axes, curve, i);
        if (filled) {
            canvas_fill(canvas, (RECT){from.x, from.y, to.x, axes->box.bottom}, 0x4A4238,
                        OPAQUE_ALPHA);
            continue;
        }
        const Rgb colour = ink_colour(canvas, ink);
        canvas_fill(canvas, (RECT){from.x, from.y - thickness, to.x, from.y}, colour, OPAQUE_ALPHA);
        canvas_fill(canvas, (RECT){to.x - thickness, to.y - thickness, to.x, from.y}, colour,
                    OPAQUE_ALPHA);
    }
}

void paint_progress_curve(Canvas *canvas, RECT box, const Setup *setup, const ProgressCurve *curve,
                          const ProgressCurve *best)
{
    const int caption = stage_px(canvas, 16), last = CURVE_SAMPLES - 1;
    const RECT heading = rect_at(box.left, box.top, rect_width(box), caption);
    const RECT plot = {box.left, heading.bottom, box.right, box.bottom};
    const Axes axes = {
        .box = rect_grown(plot, -stage_px(canvas, 5)),
        .longest = max_int(max_int(curve->time, best ? best->time : 0), 1),
        .highest = fmax(fmax(curve->progress[last], best ? best->progress[last] : 0), 1),
        .logarithmic = game_ui[setup->sides[0].game].vast_scores,
    };
    const int title = modes[setup->mode].ranking == RANK_BY_TIME ? IDS_PACE_LINES
                      : axes.logarithmic                         ? IDS_PACE_LOGARITHMIC
                                                                 : IDS_PACE_SCORE;
    paint_text(canvas, rect_column(heading, 0, 2, 0), say(title, words_time(axes.longest).text), 10,
               INK_FAINT, ALIGN_LEFT);
    paint_text(canvas, rect_column(heading, best ? 2 : 3, 4, 0), say(IDS_PACE_THIS_GAME), 10,
               INK_GOLD, ALIGN_RIGHT);
    paint_rounded(canvas, plot, stage_px(canvas, 4), ink_colour(canvas, INK_GRID));
    paint_curve(canvas, &axes, curve, INK_GOLD, true);
    if (best) {
        paint_text(canvas, rect_column(heading, 3, 4, 0), say(IDS_PACE_BEST), 10, INK_STRONG,
                   ALIGN_RIGHT);
        paint_curve(canvas, &axes, best, INK_STRONG, false);
    }
    paint_curve(canvas, &axes, curve, INK_GOLD, false);
}

void paint_full_score(Canvas *canvas, RECT box, const Score *score)
{
    const Wide digits = words_full_score(score);
    Wide lines = {0};
    for (const wchar_t *rest = digits.text; *rest;) {
        int length = min_int((int)wcslen(rest), LETTERS_ON_A_LINE);
        while (rest[length] && rest[length - 1] != L',')
            length--;
        wide_append(&lines, L"\n", wide_printf(L"%.*ls", length, rest).text);
        rest += length;
    }
    paint_text(canvas, box, lines, 32, INK_STRONG, ALIGN_CENTRE);
}
