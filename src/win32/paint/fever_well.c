/* The well of fever time: a wheel of rays, in a frame of lamps. */
#include "win32/paint/fever_painter.h"

#include "win32/paint/motion.h"
#include "win32/paint/words.h"

enum { FRAME_LAMPS = 12, CHASE_MS = 384, PLAIN_RAYS = 0x8A58D8 };

/* Those that are lit are the lowest. */
static void paint_lamps(Canvas *canvas, RECT box, const SideView *view, int lit, bool only_glows)
{
    const int out = stage_px(canvas, WELL_BORDER), chase = fever_dance_ms(view) / CHASE_MS;
    const int size = min_int(rect_width(box) / 14, stage_px(canvas, 10));
    for (int i = 0; i < 2 * FRAME_LAMPS; i++) {
        const int row = i / 2;
        const POINT at = {i % 2 ? box.right + out : box.left - out,
                          box.bottom - rect_height(box) * (2 * row + 1) / (2 * FRAME_LAMPS)};
        const Rgb colour = view->effects->danger == DANGER_NONE
                               ? party_colour(chase + FRAME_LAMPS - row)
                               : DANGER_RED;
        if (!only_glows)
            canvas_sprite_at(
                canvas, at, row < lit ? size : size * 2 / 3,
                (Sprite){SPRITE_DISC,
                         .tint = row < lit ? colour_between(colour, 0xFFFFFF, 35) : 0x8A6420},
                OPAQUE_ALPHA);
        else if (row < lit)
            canvas_sprite_at(canvas, at, 3 * size, (Sprite){SPRITE_GLOW, .tint = colour}, 220);
    }
}

/* Each step draws the whole well again. So three or four wells take larger steps, and their places
 * on the screen keep them from all taking one in the same frame. */
static int ray_steps(Well well, const SideView *view)
{
    const int stride = view->is_narrow ? 4 : 1;
    const int steps =
        view->effects->fever.ray_steps + (view->is_narrow ? well.box.left / well.cell : 0);
    return view->reduced_motion ? 0 : steps / stride * stride;
}

static void paint_rays(Canvas *canvas, Well well, RECT box, const SideView *view)
{
    canvas_rays(canvas, box, ray_steps(well, view), canvas_is_christmas(canvas) ? 0 : PLAIN_RAYS);
    canvas_sprite_at(canvas, rays_hub(box), rect_width(box) * 9 / 10,
                     (Sprite){SPRITE_GLOW, .tint = 0xFFD890}, 120);
    for (int x = box.left + well.cell; x < box.right; x += well.cell)
        canvas_fill(canvas,
                    rect_at(x, box.top, max_int(stage_px(canvas, 1) / 2, 1), rect_height(box)),
                    0x24103E, OPAQUE_ALPHA);
}

/* Behind the blocks: a star, or in the last seconds a red clock face that counts them down. That
 * makes way for the numbers of a chain. */
static void paint_hub(Canvas *canvas, RECT box, const SideView *view)
{
    const int seconds = fever_seconds(view->play), size = rect_width(box) * 2 / 5;
    const POINT hub = rays_hub(box);
    const RECT face = rect_around(hub, size, size);
    if (seconds == 0 || seconds > FEVER_LAST_SECONDS || play_is_over(view->play) ||
        view->effects->fever.steps > 0) {
        if (!canvas_is_high_contrast(canvas))
            canvas_sprite(canvas, face, (Sprite){SPRITE_SPARK, .tint = 0xFFE8B0}, OPAQUE_ALPHA);
        return;
    }
    canvas_sprite(canvas, face, (Sprite){SPRITE_DISC, .tint = DANGER_RED}, OPAQUE_ALPHA);
    canvas_sprite(canvas, rect_grown(face, -size / 14),
                  (Sprite){SPRITE_DISC, .tint = ink_colour(canvas, INK_PANEL)}, OPAQUE_ALPHA);
    canvas_text(
        canvas, face, words_number(seconds).text,
        (Lettering){size * 7 / 10, ink_colour(canvas, INK_STRONG), ALIGN_CENTRE, .bold = true});
}

/* One for each second that is left, but all of them for the chain that ends fever time. */
static int lamps_lit(const Play *play)
{
    if (!is_in_fever_time(play))
        return 0;
    return fever_seconds(play) > 0 || play_has_piece(play) ? fever_seconds(play) : FRAME_LAMPS;
}

void paint_fever_well(Canvas *canvas, Well well, const SideView *view, float opened)
{
    const Danger danger = view->effects->danger;
    const int border = stage_px(canvas, WELL_BORDER + 1);
    const int lit = min_int(lamps_lit(view->play), (int)(FRAME_LAMPS * opened));
    RECT box = well.box;
    box.top -= chain_headroom_px(well, view);
    if (!canvas_is_high_contrast(canvas))
        paint_lamps(canvas, box, view, lit, true);
    paint_rounded(canvas, rect_grown(box, border), 2 * border,
                  danger == DANGER_NONE ? ink_colour(canvas, INK_GOLD) : DANGER_RED);
    if (opened < 1 || canvas_is_high_contrast(canvas))
        canvas_fill(canvas, box, ink_colour(canvas, INK_PANEL), OPAQUE_ALPHA);

    const int hub_y = rays_hub(box).y;
    const RECT unclipped =
        canvas_clip(canvas, (RECT){box.left, hub_y - (int)((float)(hub_y - box.top) * opened),
                                   box.right, hub_y + (int)((float)(box.bottom - hub_y) * opened)});
    if (!canvas_is_high_contrast(canvas))
        paint_rays(canvas, well, box, view);
    if (view->play->engine.chains.fever.is_on)
        paint_hub(canvas, box, view);
    canvas_clip(canvas, unclipped);

    paint_lamps(canvas, box, view, lit, false);
    paint_danger_signs(canvas, box, danger);
    if (view->shows_top_row)
        canvas_fill(canvas,
                    rect_at(box.left, well.box.top, rect_width(box), max_int(border / 4, 1)),
                    ink_colour(canvas, INK_ALERT), OPAQUE_ALPHA);
}
