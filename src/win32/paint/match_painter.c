#include "win32/paint/match_painter.h"

Well match_well(const Canvas *canvas, const Match *match, int side, bool leaves_footer)
{
    return match->setup.side_count == 1 ? solo_well(canvas, match->plays[0].game, leaves_footer)
                                        : versus_well(canvas, &match->setup, side, leaves_footer);
}

SidePanels paint_side(Canvas *canvas, Well well, const SideView *view)
{
    const Painter *const painter = painter_of(view->play->game);
    const RECT next = painter->paint_next(canvas, well, view);
    const RECT hold = painter->paint_hold(canvas, well, view, next);
    painter->paint_field(canvas, well, view);
    painter->paint_incoming(canvas, well, view);
    if (!view->reduced_motion)
        paint_sparks(canvas, well, view->effects);
    paint_all_clear(canvas, well, view->effects);
    paint_callout(canvas, well, view->effects,
                  painter->headroom_px ? painter->headroom_px(well, view) : 0);
    return (SidePanels){hold, view->is_narrow && !IsRectEmpty(&hold) ? hold : next};
}

void paint_match(Canvas *canvas, const Match *match, const Effects effects[MOST_SIDES],
                 const ViewOptions *options)
{
    SideView views[MOST_SIDES];
    for (int side = 0; side < MOST_SIDES; side++)
        views[side] =
            (SideView){&match->plays[side],     &effects[side], options->settings,
                       options->reduced_motion, MOST_PREVIEWS,  match->setup.side_count > 2};
    if (match->setup.side_count == 1)
        paint_solo(canvas, match, &views[0], options);
    else
        paint_versus(canvas, match, views, options);
}

void paint_placard(Canvas *canvas, Well well, Wide headline, Wide detail, Ink ink)
{
    const RECT panel = rect_centred(well.box, rect_width(well.box) - stage_px(canvas, 12),
                                    stage_px(canvas, detail.text[0] ? 80 : 50));
    paint_panel(canvas, panel);
    paint_text(canvas, panel_row(canvas, panel, 8, 34), headline, 22, ink, ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, panel, 40, 34), detail, 12, INK_PLAIN, ALIGN_CENTRE);
}
