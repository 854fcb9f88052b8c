/* The GDI calls that draw each kind of item into the back buffer. */
#include "win32/paint/canvas.h"

enum { SMALLEST_TEXT_PX = 5, OUTLINE_COLOUR = 0x060A1C };

static COLORREF colour_ref(Rgb colour)
{
    return RGB(colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF);
}

static void blend(const Canvas *canvas, RECT to, HDC source, RECT from, int alpha)
{
    const BLENDFUNCTION function = {AC_SRC_OVER, 0, (BYTE)min_int(alpha, OPAQUE_ALPHA),
                                    AC_SRC_ALPHA};
    GdiAlphaBlend(canvas->back.dc, to.left, to.top, rect_width(to), rect_height(to), source,
                  from.left, from.top, rect_width(from), rect_height(from), function);
}

static void draw_fill(Canvas *canvas, const Item *item, RECT part)
{
    if (item->alpha == OPAQUE_ALPHA) {
        SetDCBrushColor(canvas->back.dc, colour_ref(item->sprite.tint));
        FillRect(canvas->back.dc, &part, GetStockObject(DC_BRUSH));
    } else if (canvas->veil.dc) {
        GdiFlush();
        canvas->veil.image.pixels[0] = 0xFF000000 | item->sprite.tint;
        blend(canvas, part, canvas->veil.dc, rect_at(0, 0, 1, 1), item->alpha);
    }
}

static void draw_sprite(Canvas *canvas, const Item *item, RECT part)
{
    const SpriteKey key = {item->sprite, rect_width(item->box), rect_height(item->box)};
    blend(canvas, part, cache_sprite(&canvas->cache, key),
          rect_moved(part, -item->box.left, -item->box.top), item->alpha);
}

/* Leaves the font selected. */
static RECT measure(Canvas *canvas, const wchar_t *text, int length, int height_px, bool bold)
{
    RECT needed = {0};
    SelectObject(canvas->back.dc, GetStockObject(SYSTEM_FONT)); /* in case the cache is emptied */
    SelectObject(canvas->back.dc, cache_font(&canvas->cache, height_px, bold));
    DrawTextW(canvas->back.dc, text, length, &needed, DT_CALCRECT | DT_NOPREFIX);
    return needed;
}

int canvas_text_width(Canvas *canvas, const wchar_t *text, Lettering lettering)
{
    return measure(canvas, text, -1, lettering.height_px, lettering.bold).right;
}

static void draw_text(Canvas *canvas, const Item *item, RECT part)
{
    static const UINT formats[] = {DT_LEFT, DT_CENTER, DT_RIGHT};
    const Lettering *const style = &item->lettering;
    const wchar_t *const text = &canvas->letters[item->first_letter];
    const int outline = style->outlined ? max_int(style->height_px / 16, 1) : 0;
    const RECT room = rect_grown(item->box, -outline);
    int height = style->height_px;
    RECT needed = measure(canvas, text, item->letter_count, height, style->bold);
    while (height > SMALLEST_TEXT_PX &&
           (needed.right > rect_width(room) || needed.bottom > rect_height(room))) {
        height -= 1 + height / 12;
        needed = measure(canvas, text, item->letter_count, height, style->bold);
    }

    HDC dc = canvas->back.dc;
    const RECT place = rect_centred(room, rect_width(room), needed.bottom);
    const UINT format = formats[style->align] | DT_NOPREFIX | DT_NOCLIP;
    IntersectClipRect(dc, part.left, part.top, part.right, part.bottom);
    SetTextColor(dc, colour_ref(OUTLINE_COLOUR));
    for (int corner = 0; corner < 4 && outline; corner++) {
        RECT beside =
            rect_moved(place, corner % 2 ? outline : -outline, corner / 2 ? outline : -outline);
        DrawTextW(dc, text, item->letter_count, &beside, format);
    }
    SetTextColor(dc, colour_ref(style->colour));
    DrawTextW(dc, text, item->letter_count,
              &(RECT){place.left, place.top, place.right, place.bottom}, format);
    SelectClipRgn(dc, NULL);
}

void item_draw(Canvas *canvas, const Item *item, RECT part)
{
    switch (item->kind) {
    case ITEM_FILL:
        draw_fill(canvas, item, part);
        break;
    case ITEM_SPRITE:
        draw_sprite(canvas, item, part);
        break;
    case ITEM_TEXT:
        draw_text(canvas, item, part);
        break;
    }
}
