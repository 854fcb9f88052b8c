#include "win32/paint/character.h"

#include "win32/paint/motion.h"

enum { BREATH_MS = 3200, BLINK_EVERY_MS = 3900, BLINK_MS = 140, HOP_MS = 560, SHAKE_MS = 180 };
enum { MOST_BREATH_STEPS = 4 };

static float part_of(int64_t time_ms, Millis period)
{
    return (float)(time_ms % period) / (float)period;
}

/* The chest swells by drawing one bitmap in bands, each a little higher than the one below. */
static void paint_breathing(Canvas *canvas, RECT box, Picture picture, int64_t time_ms)
{
    const int size = rect_height(box), most = clamp_int(size / 55, 1, MOST_BREATH_STEPS);
    const float breath = (1 + swaying(part_of(time_ms, BREATH_MS))) / 2;
    const int steps = (int)((float)most * breath + 0.5F), step_px = max_int(size / 55 / most, 1);
    const RECT unclipped = canvas->clip;
    int bottom = box.bottom;
    for (int band = 0; band <= steps; band++) {
        const int top = band == steps ? box.top - steps * step_px
                                      : box.bottom - size * 12 / 100 - size * band / (4 * most);
        RECT seen;
        IntersectRect(&seen, &unclipped, &(RECT){box.left, top, box.right, bottom});
        canvas_clip(canvas, seen);
        canvas_picture(canvas, rect_moved(box, 0, -band * step_px), picture, OPAQUE_ALPHA);
        bottom = top;
    }
    canvas_clip(canvas, unclipped);
}

void paint_character(Canvas *canvas, RECT box, Picture picture, int64_t time_ms)
{
    if (time_ms == STANDS_STILL) {
        canvas_picture(canvas, box, picture, OPAQUE_ALPHA);
        return;
    }
    /* Each has a rhythm of its own, so that a crowd does not blink together. */
    const int64_t own_ms =
        time_ms + 1130 * (int64_t)picture.who + 700 * (int64_t)picture.faces_left;
    const float size = (float)rect_height(box);
    if (picture.mood == MOOD_CALM && own_ms % (BLINK_EVERY_MS + 170 * (int)picture.who) < BLINK_MS)
        picture.mood = MOOD_BLINK;
    if (picture.mood == MOOD_WINNING)
        box = rect_moved(box, 0,
                         -(int)(size / 18 * arched(part_of(staggered_ms(own_ms, 0), HOP_MS))));
    if (picture.mood == MOOD_HIT)
        box = rect_moved(box, (int)(size / 110 * swaying(part_of(own_ms, SHAKE_MS))), 0);
    paint_breathing(canvas, box, picture, own_ms);
}

void paint_speech(Canvas *canvas, RECT box, POINT towards, Wide text, int size)
{
    enum { CREAM = 0xFFF7E4, DARK = 0x2A2038 };
    const bool is_flat = canvas_is_high_contrast(canvas);
    const Rgb paper = is_flat ? 0xFFFFFF : CREAM;
    enum { BOTTOM_LEFT = 2, BOTTOM_RIGHT = 3 };
    const int radius = stage_px(canvas, size), width = radius * 4 / 5;
    const int x = clamp_int(towards.x, box.left + 2 * radius, box.right - 2 * radius);
    const int quarter = x > rect_middle(box).x ? BOTTOM_LEFT : BOTTOM_RIGHT;
    paint_rounded(canvas, box, radius, paper);
    canvas_sprite(canvas, rect_at(x - width / 2, box.bottom - 1, width, radius * 6 / 5),
                  (Sprite){SPRITE_CORNER, quarter, .tint = paper}, OPAQUE_ALPHA);
    InflateRect(&box, -radius / 2, -radius / 4);
    canvas_text(
        canvas, box, text.text,
        (Lettering){stage_px(canvas, size), is_flat ? 0 : DARK, ALIGN_CENTRE, .bold = true});
}

void paint_stage_star(Canvas *canvas, RECT box, bool is_earned)
{
    const Rgb dim = canvas_is_high_contrast(canvas) ? 0x606060 : ink_colour(canvas, INK_EDGE);
    canvas_sprite(canvas, box,
                  (Sprite){SPRITE_STAR, .tint = is_earned ? ink_colour(canvas, INK_GOLD) : dim},
                  OPAQUE_ALPHA);
}
