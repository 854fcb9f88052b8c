/* How each kind of item is drawn into the back buffer. */
#include "win32/paint/item.h"

#include "win32/paint/light.h"

static void blend(const Canvas *canvas, RECT to, HDC source, RECT from, int alpha)
{
    const BLENDFUNCTION function = {AC_SRC_OVER, 0, (BYTE)alpha, AC_SRC_ALPHA};
    GdiAlphaBlend(canvas->back.dc, to.left, to.top, rect_width(to), rect_height(to), source,
                  from.left, from.top, rect_width(from), rect_height(from), function);
}

static void draw_fill(Canvas *canvas, const CanvasItem *item, RECT part)
{
    if (item->alpha == OPAQUE_ALPHA) {
        if (GetDCBrushColor(canvas->back.dc) != colour_ref(item->sprite.tint))
            SetDCBrushColor(canvas->back.dc, colour_ref(item->sprite.tint));
        PatBlt(canvas->back.dc, part.left, part.top, rect_width(part), rect_height(part), PATCOPY);
    } else if (canvas->veil.dc) {
        GdiFlush();
        canvas->veil.image.pixels[0] = 0xFF000000 | item->sprite.tint;
        blend(canvas, part, canvas->veil.dc, rect_at(0, 0, 1, 1), item->alpha);
    }
}

static void draw_sprite(Canvas *canvas, const CanvasItem *item, RECT part)
{
    const SpriteKey key = {item->sprite, rect_width(item->box), rect_height(item->box),
                           item->picture};
    const Surface sprite = cache_sprite(&canvas->cache, key);
    if (!sprite.dc)
        return;
    if (is_light(item->sprite.kind)) {
        GdiFlush();
        light_shine(canvas->back.image, part, sprite.image, (POINT){item->box.left, item->box.top},
                    item->alpha);
    } else {
        blend(canvas, part, sprite.dc, rect_moved(part, -item->box.left, -item->box.top),
              item->alpha);
    }
}

void item_draw(Canvas *canvas, const CanvasItem *item, RECT part)
{
    switch (item->kind) {
    case ITEM_FILL:
        draw_fill(canvas, item, part);
        break;
    case ITEM_SPRITE:
        draw_sprite(canvas, item, part);
        break;
    case ITEM_TEXT:
        text_draw(canvas, item, part);
        break;
    case ITEM_RAYS:
        rays_draw(canvas, item, part);
        break;
    }
}
