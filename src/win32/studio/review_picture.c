#include "win32/studio/review_picture.h"

#include "win32/paint/painter.h"
#include "win32/paint/words.h"

_Static_assert(IDS_SUMMARY_CLEAN_STACK - IDS_SUMMARY_TENDENCIES == SUMMARY_KINDS - 1 &&
                   IDS_TENDENCY_WASTED_KEYS - IDS_TENDENCY_UNSTEERED == TENDENCY_KINDS - 1 &&
                   IDS_MISTAKE_PUZZLE - IDS_MISTAKE_CUT_SHORT == MISTAKE_KINDS - 1,
               "a sentence for each kind");

enum { CAPTION_HEIGHT = 32, ROOM_ABOVE = 14 };

Wide words_summary(const Findings *findings)
{
    const ReviewSummary *const summary = &findings->summary;
    return say(IDS_SUMMARY_TENDENCIES + (int)summary->kind, words_number(summary->figure).text,
               words_number(summary->out_of).text, (int)FEWEST_PIECES_TO_PRAISE);
}

Wide words_tendency(const Findings *findings, int index)
{
    const Tendency *const tendency = &findings->tendencies[index];
    const bool is_of_two_columns =
        tendency->kind == TENDENCY_THIRD_COLUMN && tendency->example.before.game == GAME_FEVER;
    return say(is_of_two_columns ? IDS_TENDENCY_MIDDLE_COLUMNS
                                 : IDS_TENDENCY_UNSTEERED + (int)tendency->kind,
               words_number(tendency->times).text, words_number(findings->pieces).text);
}

Wide words_mistake(const Mistake *mistake)
{
    return say(IDS_MISTAKE_CUT_SHORT + (int)mistake->kind, mistake->got, mistake->possible);
}

/* Two sides may be CPUs of one level, so the game is added where it tells them apart. */
Wide words_side(const Setup *setup, int side)
{
    const Wide name = words_player(setup, side);
    for (int other = 0; other < setup->side_count; other++)
        if (setup->sides[other].game != setup->sides[side].game &&
            lstrcmpW(words_player(setup, other).text, name.text) == 0)
            return wide_printf(L"%ls \u00B7 %ls", name.text,
                               words_game_of(&setup->sides[side]).text);
    return name;
}

Wide words_move(const MoveComparison *moves)
{
    return say(IDS_REVIEW_MOVE, words_number(moves->piece).text, words_time(moves->time).text);
}

void paint_tendency(Canvas *canvas, RECT box, Wide words, bool is_selected)
{
    const int radius = stage_px(canvas, 6),
              edge = max_int(stage_px(canvas, is_selected ? 2 : 1), 1);
    paint_rounded(canvas, box, radius, ink_colour(canvas, is_selected ? INK_GOLD : INK_EDGE));
    paint_rounded(canvas, rect_grown(box, -edge), radius - edge, ink_colour(canvas, INK_RAISED));
    paint_text(canvas, panel_row(canvas, box, 13, 20), wide_part(&words, 0), 14,
               is_selected ? INK_GOLD : INK_STRONG, ALIGN_LEFT);
    paint_text(canvas, panel_row(canvas, box, 36, 18), wide_part(&words, 1), 12, INK_PLAIN,
               ALIGN_LEFT);
}

static Wide words_caption(const MoveComparison *moves, int wasted_keys)
{
    const Play *const play = &moves->before;
    Wide caption = words_move(moves);
    if (wasted_keys > 0)
        wide_append(&caption, L"\n", say(IDS_REVIEW_KEYS_WASTED, wasted_keys).text);
    else if (play_family(play) == FAMILY_LINES &&
             moves->better.lines.piece.kind != play->engine.lines.piece.kind)
        wide_append(&caption, L"\n", say(IDS_REVIEW_HOLD_FIRST).text);
    return caption;
}

void paint_comparison(Canvas *canvas, RECT box, const MoveComparison *moves, int wasted_keys,
                      const Settings *settings)
{
    const Painter *const painter = painter_of(moves->before.game);
    RECT room = box, caption = box;
    room.top += stage_px(canvas, ROOM_ABOVE);
    room.bottom = caption.top = box.bottom - stage_px(canvas, CAPTION_HEIGHT);
    room.bottom -= stage_px(canvas, 2 * WELL_BORDER);
    const Well well = well_in(room, painter->columns, painter->rows);

    /* A third marked place would only confuse. */
    Settings plain = *settings;
    plain.values[SETTING_GHOST] = plain.values[SETTING_LANDING_PREVIEW] = false;
    plain.values[SETTING_ROWS_ABOVE] = false;
    const Effects effects = effects_none();
    const SideView view = {&moves->before, &effects, &plain, .reduced_motion = true};
    painter->paint_field(canvas, well, &view);
    painter->paint_move(canvas, well, &moves->before, &moves->better, MARK_ADVISED);
    if (wasted_keys == 0)
        painter->paint_move(canvas, well, &moves->before, &moves->played, MARK_REGRETTED);
    paint_text(canvas, caption, words_caption(moves, wasted_keys), 12, INK_PLAIN, ALIGN_CENTRE);
}
