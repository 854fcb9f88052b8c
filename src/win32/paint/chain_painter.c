/* What stands around a chain game's well. */
#include "win32/paint/chain_painter.h"

#include "win32/paint/words.h"

static RECT paint_next(Canvas *canvas, Well well, const SideView *view)
{
    const ChainGame *const game = &view->play->engine.chains;
    const int title = stage_px(canvas, WING_TITLE_HEIGHT), gap = well.cell / 4;
    const int sizes[PAIR_PREVIEWS] = {well.cell, well.cell * 3 / 4};
    const RECT panel =
        wing_place(canvas, well, view, title + 2 * (sizes[0] + sizes[1] + gap) + gap / 2);
    paint_wing(canvas, panel, IDS_NEXT);
    int y = panel.top + title;
    for (int i = 0; i < min_int(PAIR_PREVIEWS, view->most_previews); i++) {
        const RECT child =
            rect_at(panel.left + (rect_width(panel) - sizes[i]) / 2, y, sizes[i], sizes[i]);
        canvas_sprite(canvas, child, chain_sprite(game->next[i].child), OPAQUE_ALPHA);
        canvas_sprite(canvas, rect_moved(child, 0, sizes[i]), chain_sprite(game->next[i].axis),
                      OPAQUE_ALPHA);
        y += 2 * sizes[i] + gap;
    }
    return panel;
}

static RECT paint_no_hold(Canvas *canvas, Well well, const SideView *view, RECT next)
{
    (void)canvas, (void)view, (void)next;
    return rect_at(well.box.left, well.box.top, 0, 0);
}

/* As they now stand: in Until Dawn the waves grow by the hour. */
static void paint_rules(Canvas *canvas, Well well, RECT next, const Match *match)
{
    enum { RULE_HEIGHT = 15 };
    const ChainGame *const game = &match->plays[0].engine.chains;
    const Disturbance now = chain_rules_disturbance(&game->rules, game->common.pieces);
    Setup setup = match->setup;
    setup.sides[0].values[SETTING_DISTURB_MAXIMUM] = now.maximum;
    setup.sides[0].values[SETTING_DISTURB_FREQUENCY] = now.frequency_percent;
    const Wide rules = words_rules(&setup, 0, L"\n");
    const int lines = wide_line_count(&rules);
    const RECT panel = paint_panel_under(canvas, well, next, 34 + lines * RULE_HEIGHT);
    paint_text(canvas, panel_row(canvas, panel, 10, 17), say(IDS_RULES_HEADING), 12, INK_GOLD,
               ALIGN_LEFT);
    paint_text(canvas, panel_row(canvas, panel, 27, lines * RULE_HEIGHT), rules, 11, INK_PLAIN,
               ALIGN_LEFT);
}

/* The tray: the six largest icons of what is queued. It stands under the well, since a pair in the
 * top row and the callouts need the room above. */
static void paint_incoming(Canvas *canvas, Well well, const SideView *view)
{
    static const struct {
        int worth, size_percent;
        Sprite sprite;
    } icons[] = {
        {720, 100, {SPRITE_ORNAMENT, CELL_PURPLE - CELL_RED, 0}},
        {360, 170, {SPRITE_MOON, 0, 0}},
        {180, 100, {SPRITE_ORNAMENT, CELL_YELLOW - CELL_RED, 0}},
        {30, 100, {SPRITE_ICE, 0, 0}},
        {6, 100, {SPRITE_SNOWBALL, 0, 0}},
        {1, 60, {SPRITE_SNOWBALL, 0, 0}},
    };
    const int total = garbage_total(&view->play->engine.common.incoming, NEVER);
    const int size = well.cell * 3 / 4;
    const RECT tray =
        rect_at(well.box.left, well.box.bottom + stage_px(canvas, 6), rect_width(well.box), size);
    if (total == 0)
        return;
    paint_rounded(canvas, rect_grown(tray, stage_px(canvas, 2)), size / 3,
                  ink_colour(canvas, INK_PANEL));
    paint_text(canvas, (RECT){tray.left + FIELD_WIDTH * size, tray.top, tray.right, tray.bottom},
               words_number(total), 13, INK_ALERT, ALIGN_CENTRE);
    for (int i = 0, shown = 0, left = total; i < COUNT_OF(icons); i++) {
        const int icon = size * icons[i].size_percent / 100;
        for (; left >= icons[i].worth && shown < FIELD_WIDTH; left -= icons[i].worth)
            canvas_sprite(
                canvas,
                rect_centred(rect_at(tray.left + size * shown++, tray.top, size, size), icon, icon),
                icons[i].sprite, OPAQUE_ALPHA);
    }
}

const Painter chain_painter = {
    .columns = FIELD_WIDTH,
    .rows = FIELD_VISIBLE_HEIGHT,
    .wing_percent = 175,
    .tune = TUNE_SILENT_NIGHT,
    .figures = &chain_figures,
    .paint_field = paint_chain_field,
    .paint_next = paint_next,
    .paint_hold = paint_no_hold,
    .paint_rules = paint_rules,
    .paint_incoming = paint_incoming,
    .paint_move = paint_chain_move,
    .sprite_of = chain_sprite,
    .format = &field_format,
};
