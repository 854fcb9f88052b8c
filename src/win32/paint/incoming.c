#include "win32/paint/incoming.h"

#include "win32/paint/words.h"

enum { TRAY_ICONS = 5, METER_WIDTH = 7, LINES_A_LONG_TICK = 4 };

static int queued(const Play *play, Millis by)
{
    return garbage_total(&play->engine.common.incoming, by);
}

/* The row between it and the well is for the pair as it enters. */
static RECT tray_box(Well well)
{
    return rect_at(well.box.left, well.box.top - TRAY_ROWS * well.cell - well.cell / 8,
                   rect_width(well.box), well.cell);
}

POINT tray_middle(const Canvas *canvas, Well well, const Play *play)
{
    (void)canvas, (void)play;
    return rect_middle(tray_box(well));
}

static void paint_one_tray(Canvas *canvas, RECT tray, int total, int most_icons, Ink ink)
{
    static const int worths[] = {1, 6, 30, 180, 720}; /* of each variant of SPRITE_WEATHER */
    if (total == 0)
        return;
    const int height = rect_height(tray), icon = height * 7 / 8;
    const int edge = stage_line_px(canvas, ink == INK_ALERT ? 2 : 1);
    paint_rounded(canvas, rect_grown(tray, edge), height / 3 + edge, ink_colour(canvas, ink));
    paint_rounded(canvas, tray, height / 3, ink_colour(canvas, INK_PANEL));

    RECT room = rect_centred(tray, rect_width(tray) - height / 3, icon);
    int left = total, shown = 0;
    for (int kind = COUNT_OF(worths) - 1; kind >= 0; kind--)
        for (; left >= worths[kind] && shown < most_icons; left -= worths[kind])
            canvas_sprite(canvas, rect_at(room.left + icon * shown++, room.top, icon, icon),
                          (Sprite){SPRITE_WEATHER, .variant = kind},
                          ink == INK_FAINT ? 140 : OPAQUE_ALPHA);
    room.left += icon * shown;
    canvas_text(canvas, room, words_number(total).text,
                (Lettering){height * 7 / 10, ink_colour(canvas, ink), ALIGN_RIGHT, .bold = true});
}

void paint_tray(Canvas *canvas, Well well, const SideView *view)
{
    const RECT tray = tray_box(well), wing = wing_place(canvas, well, view, 0);
    const RECT aside = {tray.right + stage_px(canvas, 5), tray.top + well.cell / 8, wing.right,
                        tray.bottom - well.cell / 8};
    paint_one_tray(canvas, tray, queued(view->play, NEVER), TRAY_ICONS,
                   queued(view->play, view->play->now) > 0 ? INK_ALERT : INK_GOLD);
    paint_one_tray(canvas, aside, view->play->engine.common.incoming.set_aside, 1, INK_FAINT);
}

static RECT meter_box(const Canvas *canvas, Well well, int lines)
{
    const int height = min_int(lines, BOARD_VISIBLE_HEIGHT) * well.cell;
    const int width = stage_px(canvas, METER_WIDTH);
    return rect_at(well.box.left - width - stage_px(canvas, 2), well.box.bottom - height, width,
                   height);
}

POINT meter_top(const Canvas *canvas, Well well, const Play *play)
{
    const RECT meter = meter_box(canvas, well, queued(play, NEVER));
    return (POINT){rect_middle(meter).x, meter.top};
}

/* The number stays low enough to be clear of HOLD, and of a neighbour's NEXT. */
static void paint_meter_number(Canvas *canvas, Well well, int total, Ink ink)
{
    enum { HIGHEST_ROW = 5 };
    const RECT meter = meter_box(canvas, well, min_int(total, HIGHEST_ROW));
    const int size = stage_px(canvas, 19);
    const RECT disc = rect_at(well.box.left - size, meter.top - size, size, size);
    canvas_sprite(canvas, rect_grown(disc, stage_px(canvas, 1)),
                  (Sprite){SPRITE_DISC, .tint = ink_colour(canvas, INK_PANEL)}, OPAQUE_ALPHA);
    canvas_sprite(canvas, disc, (Sprite){SPRITE_DISC, .tint = ink_colour(canvas, ink)},
                  OPAQUE_ALPHA);
    paint_text(canvas, disc, words_number(total), 13, INK_ON_GOLD, ALIGN_CENTRE);
}

void paint_meter(Canvas *canvas, Well well, const SideView *view)
{
    const int total = queued(view->play, NEVER), live = queued(view->play, view->play->now);
    if (total == 0)
        return;
    const RECT meter = meter_box(canvas, well, total);
    const Rgb dark = ink_colour(canvas, INK_PANEL);
    const int line = stage_line_px(canvas, 1);
    canvas_fill(canvas, rect_grown(meter, line), dark, OPAQUE_ALPHA);
    canvas_fill(canvas, meter, ink_colour(canvas, INK_GOLD), OPAQUE_ALPHA);
    canvas_fill(canvas, meter_box(canvas, well, live), ink_colour(canvas, INK_ALERT), OPAQUE_ALPHA);
    for (int tick = 1; tick < min_int(total, BOARD_VISIBLE_HEIGHT); tick++) {
        const int thickness = tick % LINES_A_LONG_TICK ? line : 3 * line;
        canvas_fill(canvas,
                    rect_at(meter.left, meter.bottom - tick * well.cell - thickness / 2,
                            rect_width(meter), thickness),
                    dark, OPAQUE_ALPHA);
    }
    paint_meter_number(canvas, well, total, live ? INK_ALERT : INK_GOLD);
}
