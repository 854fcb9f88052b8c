/* A well before anything is in it: its frame, its grid, the garland that lights up with each feat,
 * and the signs of danger. */
#include "win32/paint/motion.h"
#include "win32/paint/painter.h"

enum { WASH_BANDS = 12, PULSE_MS = 900 };

static POINT bulb_at(const Canvas *canvas, RECT box, int bulb, bool right)
{
    const int out = stage_px(canvas, WELL_BORDER) * 5 / 6;
    return (POINT){right ? box.right + out : box.left - out,
                   box.bottom - rect_height(box) * (2 * bulb + 1) / (2 * GREATEST_FEAT)};
}

/* The lit bulbs all take the colour of the highest. */
static void paint_garland(Canvas *canvas, RECT box, const Effects *effects, bool only_glows)
{
    const int lit = (int)(effects->garland + 0.5F);
    const int shown = canvas_is_christmas(canvas) && !only_glows ? GREATEST_FEAT : lit;
    for (int i = 0; i < 2 * shown; i++) {
        const POINT at = bulb_at(canvas, box, i / 2, i % 2);
        const Rgb colour = feat_colour(effects->feat);
        if (only_glows)
            canvas_sprite_at(canvas, at, stage_px(canvas, 30),
                             (Sprite){SPRITE_GLOW, .tint = colour}, 200);
        else if (i / 2 < lit)
            canvas_sprite_at(canvas, at, stage_px(canvas, 8),
                             (Sprite){SPRITE_DISC, .tint = colour_between(colour, 0xFFFFFF, 55)},
                             OPAQUE_ALPHA);
        else
            canvas_sprite_at(canvas, at, stage_px(canvas, 5),
                             (Sprite){SPRITE_DISC, .tint = 0x6678B8}, OPAQUE_ALPHA);
    }
}

static Rgb frame_colour(const Canvas *canvas, const SideView *view)
{
    enum { SHADES = 4 };
    const Effects *const effects = view->effects;
    if (effects->danger == DANGER_NONE)
        return ink_colour(canvas, INK_EDGE);
    if (view->reduced_motion)
        return DANGER_RED;
    const float pulse = arched((float)(effects->now % PULSE_MS) / PULSE_MS);
    return colour_between(DANGER_RED, 0xFFB0A0, (int)(pulse * SHADES) * 15);
}

/* A light that fades in bands from one edge of the well. A negative depth goes up from it. */
static void paint_wash(Canvas *canvas, RECT box, int edge_px, int depth_px, Rgb colour, int percent)
{
    for (int i = 0; i < WASH_BANDS && !canvas_is_high_contrast(canvas); i++) {
        const int near_y = edge_px + depth_px * i / WASH_BANDS,
                  far_y = edge_px + depth_px * (i + 1) / WASH_BANDS;
        canvas_fill(canvas,
                    (RECT){box.left, min_int(near_y, far_y), box.right, max_int(near_y, far_y)},
                    colour_between(ink_colour(canvas, INK_PANEL), colour,
                                   percent * (WASH_BANDS - i) / WASH_BANDS),
                    OPAQUE_ALPHA);
    }
}

/* Danger comes down from the top, and a great feat rises from the floor. Among three or four
 * wells only danger has a colour, so that it stands out. */
static void paint_washes(Canvas *canvas, RECT box, const SideView *view)
{
    const Effects *const effects = view->effects;
    const int height = rect_height(box), glow = ((int)effects->cheer - 2) / 2;
    if (effects->danger != DANGER_NONE)
        paint_wash(canvas, box, box.top, height * (1 + (int)effects->danger) / 5, DANGER_RED,
                   8 + 24 * (int)effects->danger);
    else if (glow > 0 && !view->is_narrow && canvas_is_christmas(canvas))
        paint_wash(canvas, box, box.bottom, -height * (1 + glow) / 5, feat_colour(2 + 2 * glow),
                   12 + 7 * glow);
}

/* One sign, or two when it is grave, so that colour is not the only way to tell. */
void paint_danger_signs(Canvas *canvas, RECT box, Danger danger)
{
    const int size = rect_width(box) / 7;
    const int top = max_int(box.top - size - stage_px(canvas, WELL_BORDER), 0);
    for (int i = 0; i < (int)danger; i++)
        canvas_sprite(canvas, rect_at(i ? box.right - size : box.left, top, size, size),
                      (Sprite){SPRITE_WARNING, .tint = DANGER_RED}, OPAQUE_ALPHA);
}

void paint_well(Canvas *canvas, Well well, const SideView *view, int headroom_px)
{
    const Danger danger = view->effects->danger;
    const int border = stage_px(canvas, WELL_BORDER), line = max_int(border / 3, 1);
    RECT box = well.box;
    box.top -= headroom_px;
    paint_garland(canvas, box, view->effects, true);
    paint_rounded(canvas, rect_grown(box, border), 2 * border, frame_colour(canvas, view));
    paint_garland(canvas, box, view->effects, false);
    canvas_fill(canvas, box, ink_colour(canvas, INK_PANEL), OPAQUE_ALPHA);
    paint_washes(canvas, box, view);
    paint_danger_signs(canvas, box, danger);

    const Rgb grid = ink_colour(canvas, INK_GRID);
    for (int x = box.left + well.cell; x < box.right; x += well.cell)
        canvas_fill(canvas, rect_at(x, well.box.top, line, rect_height(well.box)), grid,
                    OPAQUE_ALPHA);
    for (int y = well.box.top + well.cell; y < box.bottom; y += well.cell)
        canvas_fill(canvas, rect_at(box.left, y, rect_width(box), line), grid, OPAQUE_ALPHA);
    if (headroom_px)
        canvas_fill(canvas, rect_at(box.left, well.box.top, rect_width(box), line),
                    ink_colour(canvas, INK_ALERT), OPAQUE_ALPHA);
}
