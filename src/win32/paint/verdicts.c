#include "win32/paint/verdicts.h"

#include "win32/paint/motion.h"

enum { STAR_FALLS_MS = 600, DETAIL_WAITS_MS = 900, CONFETTI = 70, CONFETTI_MS = 4200, RAYS = 12 };

static void paint_confetti(Canvas *canvas, RECT box, float progress)
{
    const RECT unclipped = canvas_clip(canvas, box);
    const int size = max_int(rect_width(box) / 24, 2);
    Random random = random_start(0, STREAM_DECORATION);
    for (int i = 0; i < CONFETTI; i++) {
        const float across = random_share(&random), delay = random_share(&random);
        const float fallen = (2 + random_share(&random)) * (progress - delay / 2);
        const float flutter = swaying(3 * fallen + across * 7);
        const int x = box.left + (int)((float)rect_width(box) * (across + 0.04F * flutter));
        const int y = box.top - size + (int)((float)(rect_height(box) + size) * fallen);
        canvas_fill(canvas, rect_at(x, y, size, 1 + (int)((float)size * fabsf(flutter))),
                    feat_colour(1 + i % GREATEST_FEAT), OPAQUE_ALPHA);
    }
    canvas_clip(canvas, unclipped);
}

static void paint_star(Canvas *canvas, POINT at, int size, float landed)
{
    const Rgb gold = ink_colour(canvas, INK_GOLD);
    const float opened = eased_out(landed - 0.55F);
    canvas_sprite_at(canvas, at, size * 2, (Sprite){SPRITE_GLOW, .tint = gold},
                     (int)(opened * 5) * 30);
    for (int i = 0; i < RAYS && opened > 0; i++)
        canvas_sprite_at(canvas,
                         point_around(at, ((float)i + opened) / RAYS,
                                      (float)size * opened * (i % 2 ? 0.72F : 0.9F)),
                         size / (i % 2 ? 5 : 3), (Sprite){SPRITE_SPARK, .tint = gold},
                         OPAQUE_ALPHA);
    at.y -= (int)((float)size * 1.5F * dropped(landed));
    canvas_sprite_at(canvas, at, size, (Sprite){SPRITE_STAR, .tint = gold}, OPAQUE_ALPHA);
}

void paint_triumph(Canvas *canvas, Well well, const SideView *view, Wide headline, Wide detail)
{
    const Effects *const effects = view->effects;
    const Millis age =
        view->reduced_motion ? CONFETTI_MS : effects->now - effects->cued_at[CUE_TRIUMPH];
    const int width = rect_width(well.box);
    const POINT middle = rect_middle(well.box);
    canvas_fill(canvas, well.box, ink_colour(canvas, INK_PANEL), 150);
    if (age < CONFETTI_MS)
        paint_confetti(canvas, well.box, (float)age / CONFETTI_MS);
    paint_star(canvas, (POINT){middle.x, middle.y - width * 2 / 5}, width * 9 / 20,
               (float)age / STAR_FALLS_MS);

    const RECT upper = rect_at(well.box.left, middle.y + width / 20, width, width * 3 / 10);
    canvas_text(
        canvas, upper, headline.text,
        (Lettering){width * 22 / 100, ink_colour(canvas, INK_GOLD), ALIGN_CENTRE, true, true});
    if (age >= DETAIL_WAITS_MS)
        canvas_text(
            canvas, rect_at(upper.left, upper.bottom, width, width / 6), detail.text,
            (Lettering){width / 10, ink_colour(canvas, INK_STRONG), ALIGN_CENTRE, true, true});
}

void paint_placard(Canvas *canvas, Well well, Wide headline, Wide detail, Ink ink)
{
    const RECT panel = rect_centred(well.box, rect_width(well.box) - stage_px(canvas, 12),
                                    stage_px(canvas, detail.text[0] ? 80 : 50));
    paint_panel(canvas, panel);
    paint_text(canvas, panel_row(canvas, panel, 8, 34), headline, 22, ink, ALIGN_CENTRE);
    paint_text(canvas, panel_row(canvas, panel, 40, 34), detail, 12, INK_PLAIN, ALIGN_CENTRE);
}
