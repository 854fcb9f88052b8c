#include "win32/progress/progress_painters.h"

#include "win32/paint/words.h"
#include "win32/progress/progress_words.h"

static int matches_of(const OpponentTally *tally)
{
    return tally->wins + tally->losses;
}

static Wide words_win_share(const OpponentTally *tally)
{
    return words_percent(100.0 * tally->wins / matches_of(tally));
}

int opponent_row_count(const Trend *trend)
{
    return trend->opponent_count + (matches_of(&trend->other_opponents) > 0);
}

/* From so many per cent of the row's width to so many. */
static RECT part_of_row(RECT row, int from, int to)
{
    return (RECT){row.left + rect_width(row) * from / 100, row.top,
                  row.left + rect_width(row) * to / 100, row.bottom};
}

/* The wins, the losses and the share won. */
static void paint_numbers(Canvas *canvas, RECT row, const Wide texts[3], int size, Ink ink)
{
    static const uint8_t edges[] = {42, 52, 62, 75};
    for (int i = 0; i < 3; i++)
        paint_text(canvas, part_of_row(row, edges[i] + 1, edges[i + 1]), texts[i], size, ink,
                   ALIGN_RIGHT);
}

static void paint_share_bar(Canvas *canvas, RECT row, const OpponentTally *tally)
{
    const RECT place = part_of_row(row, 78, 98);
    RECT bar = rect_centred(place, rect_width(place), stage_px(canvas, 8));
    canvas_fill(canvas, bar,
                colour_between(ink_colour(canvas, INK_PANEL), ink_colour(canvas, INK_EDGE), 55),
                OPAQUE_ALPHA);
    bar.right = bar.left + MulDiv(rect_width(bar), tally->wins, matches_of(tally));
    canvas_fill(canvas, bar, ink_colour(canvas, INK_GOLD), OPAQUE_ALPHA);
}

static void paint_row(Canvas *canvas, RECT row, const Trend *trend, int index, bool is_selected)
{
    const bool is_named = index < trend->opponent_count;
    const OpponentTally *const tally =
        is_named ? &trend->opponents[index] : &trend->other_opponents;
    if (is_selected) {
        const int radius = stage_px(canvas, 6), edge = max_int(stage_px(canvas, 1), 1);
        paint_rounded(canvas, row, radius, ink_colour(canvas, INK_GOLD));
        paint_rounded(canvas, rect_grown(row, -edge), radius - edge,
                      ink_colour(canvas, INK_RAISED));
    }
    paint_text(canvas, part_of_row(row, 2, 42),
               is_named ? words_opponent(tally) : say(IDS_OTHER_OPPONENTS), 13,
               tally->cpu_level ? INK_PLAIN : INK_STRONG, ALIGN_LEFT);
    const Wide numbers[] = {words_number(tally->wins), words_number(tally->losses),
                            words_win_share(tally)};
    paint_numbers(canvas, row, numbers, 13, INK_PLAIN);
    paint_share_bar(canvas, row, tally);
}

void paint_opponents_page(Canvas *canvas, RECT panel, const Trend *trend, const Menu *menu)
{
    if (opponent_row_count(trend) == 0) {
        paint_text(canvas, panel, say(IDS_NO_MATCHES), 14, INK_PLAIN, ALIGN_CENTRE);
        return;
    }
    const RECT list = menu->list_box;
    const Wide headings[] = {say(IDS_TIMES_WON), say(IDS_TIMES_LOST), wide_of(L"")};
    paint_numbers(canvas, (RECT){list.left, list.top - stage_px(canvas, 22), list.right, list.top},
                  headings, 11, INK_FAINT);
    const MenuItem *const selected = menu_selection(menu);
    const RECT clip = canvas_clip(canvas, list);
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        const RECT row = menu_item_box(menu, item);
        if (item->scrolls && row.bottom > list.top && row.top < list.bottom)
            paint_row(canvas, row, trend, item->id.argument, item == selected);
    }
    canvas_clip(canvas, clip);
}

void paint_match_facts(Canvas *canvas, RECT first_row, const Trend *trend)
{
    const OpponentTally *const all = &trend->all_matches;
    const int names[] = {IDS_MATCHES_PLAYED, IDS_TIMES_WON, IDS_TIMES_LOST, IDS_WIN_SHARE};
    const int counts[] = {matches_of(all), all->wins, all->losses};
    for (int i = 0; i < COUNT_OF(names) && matches_of(all) > 0; i++)
        paint_pair_of_texts(
            canvas, rect_moved(first_row, 0, i * rect_height(first_row)), say(names[i]),
            i < COUNT_OF(counts) ? words_number(counts[i]) : words_win_share(all), 12);
}
