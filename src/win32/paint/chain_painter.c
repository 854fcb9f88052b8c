/* What stands around a chain game's well. */
#include "win32/paint/chain_painter.h"

#include "win32/paint/incoming.h"
#include "win32/paint/words.h"

/* The first pair is two cells high, the second one and a half, and a quarter follows each. */
RECT chain_next_place(const Canvas *canvas, Well well, const SideView *view)
{
    const int gap = well.cell / 4, blocks = 2 * (well.cell + well.cell * 3 / 4);
    return wing_place(canvas, well, view,
                      stage_px(canvas, WING_TITLE_HEIGHT) + blocks + 2 * gap + gap / 2);
}

RECT paint_chain_next(Canvas *canvas, Well well, const SideView *view)
{
    const ChainGame *const game = &view->play->engine.chains;
    const int title = stage_px(canvas, WING_TITLE_HEIGHT), gap = well.cell / 4;
    const int sizes[PAIR_PREVIEWS] = {well.cell, well.cell * 3 / 4};
    const RECT panel = chain_next_place(canvas, well, view);
    if (game->rules.aim.most_pairs == 1) /* nothing is ever next */
        return rect_at(panel.left, panel.top, 0, 0);
    paint_wing(canvas, panel, IDS_NEXT);
    int y = panel.top + title;
    for (int i = 0;
         i < min_int(PAIR_PREVIEWS, view->most_previews) && game->next[i].axis != CELL_EMPTY; i++) {
        const RECT row = rect_at(panel.left, y, rect_width(panel), 2 * sizes[i]);
        paint_coming_pair(canvas, rect_centred(row, sizes[i] * 8 / 5, 2 * sizes[i]), game->next[i]);
        y += 2 * sizes[i] + gap;
    }
    return panel;
}

static RECT paint_no_hold(Canvas *canvas, Well well, const SideView *view, RECT next)
{
    (void)canvas, (void)view, (void)next;
    return rect_at(well.box.left, well.box.top, 0, 0);
}

void paint_chain_rules(Canvas *canvas, Well well, RECT next, const Match *match)
{
    enum { RULE_HEIGHT = 15 };
    const Wide rules = words_rules(&match->setup, 0, L"\n");
    const int lines = wide_line_count(&rules);
    const RECT panel = paint_panel_under(canvas, well, next, 34 + lines * RULE_HEIGHT);
    paint_text(canvas, panel_row(canvas, panel, 10, 17), say(IDS_RULES_HEADING), 12, INK_GOLD,
               ALIGN_LEFT);
    paint_text(canvas, panel_row(canvas, panel, 27, lines * RULE_HEIGHT), rules, 11, INK_PLAIN,
               ALIGN_LEFT);
}

const Painter chain_painter = {
    .columns = FIELD_WIDTH,
    .rows = FIELD_VISIBLE_HEIGHT,
    .wing_percent = 175,
    .tune = TUNE_SILENT_NIGHT,
    .figures = &chain_figures,
    .paint_field = paint_chain_field,
    .paint_next = paint_chain_next,
    .paint_hold = paint_no_hold,
    .paint_rules = paint_chain_rules,
    .incoming_at = tray_middle,
    .paint_incoming = paint_tray,
    .paint_move = paint_chain_move,
    .sprite_of = chain_sprite,
    .format = &field_format,
};
