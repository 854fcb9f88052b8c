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
    /* Three or four wells that all shook would be hard to read. */
    const bool thuds = !view->reduced_motion && !view->is_narrow && canvas_is_christmas(canvas);
    painter->paint_field(canvas, thuds ? well_after_thud(canvas, well, view->effects) : well, view);
    return (SidePanels){hold, view->is_narrow && !IsRectEmpty(&hold) ? hold : next};
}

void paint_match(Canvas *canvas, const Match *match, const Effects effects[MOST_SIDES],
                 const ViewOptions *options)
{
    SideView views[MOST_SIDES];
    for (int side = 0; side < MOST_SIDES; side++)
        views[side] = (SideView){&match->plays[side], &effects[side],
                                 options->settings,   options->reduced_motion,
                                 MOST_PREVIEWS,       .is_narrow = match->setup.side_count > 2};
    if (match->setup.mode == MODE_STAGE)
        paint_stage(canvas, match, &views[0], options);
    else if (match->setup.side_count == 1)
        paint_solo(canvas, match, &views[0], options);
    else
        paint_versus(canvas, match, views, options);
}
