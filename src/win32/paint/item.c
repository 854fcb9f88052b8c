/* The GDI calls that draw each kind of item into the back buffer. */
#include "win32/paint/canvas.h"

#include <wchar.h>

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

static void draw_fill(Canvas *canvas, const CanvasItem *item, RECT part)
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

static void draw_sprite(Canvas *canvas, const CanvasItem *item, RECT part)
{
    const SpriteKey key = {item->sprite, rect_width(item->box), rect_height(item->box)};
    blend(canvas, part, cache_sprite(&canvas->cache, key),
          rect_moved(part, -item->box.left, -item->box.top), item->alpha);
}

/* Text is laid out by its em, and not by the font's own line: Segoe UI's is 1.33 em and would not
 * fit the boxes, while its letters are no larger than another font's. */
enum { LINE_PERCENT_OF_EM = 115, BASELINE_PERCENT_OF_EM = 92 };

/* FormatMessage ends a line with CR LF, and other text with LF alone. */
static int line_length(const wchar_t *line, const wchar_t *end)
{
    int length = 0;
    while (line + length < end && line[length] != L'\r' && line[length] != L'\n')
        length++;
    return length;
}

static const wchar_t *next_line(const wchar_t *line, const wchar_t *end)
{
    const wchar_t *const line_feed = wmemchr(line, L'\n', (size_t)(end - line));
    return line_feed ? line_feed + 1 : end;
}

/* Leaves the font selected. */
static SIZE measure(Canvas *canvas, const wchar_t *text, int length, int em_px, bool bold)
{
    SelectObject(canvas->back.dc, GetStockObject(SYSTEM_FONT)); /* in case the cache is emptied */
    SelectObject(canvas->back.dc, cache_font(&canvas->cache, em_px, bold));
    SIZE needed = {0};
    for (const wchar_t *const end = text + length; text < end; text = next_line(text, end)) {
        SIZE line = {0};
        GetTextExtentPoint32W(canvas->back.dc, text, line_length(text, end), &line);
        needed.cx = max_int(needed.cx, line.cx);
        needed.cy += em_px * LINE_PERCENT_OF_EM / 100;
    }
    return needed;
}

int canvas_text_width(Canvas *canvas, const wchar_t *text, Lettering lettering)
{
    return measure(canvas, text, lstrlenW(text), lettering.height_px, lettering.bold).cx;
}

static void draw_lines(HDC dc, const wchar_t *text, int length, POINT at, int em_px, Rgb colour)
{
    SetTextColor(dc, colour_ref(colour));
    for (const wchar_t *const end = text + length; text < end; text = next_line(text, end)) {
        TextOutW(dc, at.x, at.y, text, line_length(text, end));
        at.y += em_px * LINE_PERCENT_OF_EM / 100;
    }
}

static void draw_text(Canvas *canvas, const CanvasItem *item, RECT part)
{
    static const UINT alignments[] = {TA_LEFT, TA_CENTER, TA_RIGHT};
    const Lettering *const style = &item->lettering;
    const wchar_t *const text = &canvas->letters[item->first_letter];
    const int outline = style->outlined ? max_int(style->height_px / 16, 1) : 0;
    const RECT room = rect_grown(item->box, -outline);
    int em_px = style->height_px;
    SIZE needed = measure(canvas, text, item->letter_count, em_px, style->bold);
    while (em_px > SMALLEST_TEXT_PX &&
           (needed.cx > rect_width(room) || needed.cy > rect_height(room))) {
        em_px -= 1 + em_px / 12;
        needed = measure(canvas, text, item->letter_count, em_px, style->bold);
    }

    HDC dc = canvas->back.dc;
    const POINT at = {room.left + rect_width(room) * (int)style->align / ALIGN_RIGHT,
                      rect_centred(room, 0, needed.cy).top + em_px * BASELINE_PERCENT_OF_EM / 100};
    IntersectClipRect(dc, part.left, part.top, part.right, part.bottom);
    SetTextAlign(dc, alignments[style->align] | TA_BASELINE);
    for (int corner = 0; corner < 4 && outline; corner++) {
        const POINT beside = {at.x + (corner % 2 ? outline : -outline),
                              at.y + (corner / 2 ? outline : -outline)};
        draw_lines(dc, text, item->letter_count, beside, em_px, OUTLINE_COLOUR);
    }
    draw_lines(dc, text, item->letter_count, at, em_px, style->colour);
    SelectClipRgn(dc, NULL);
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
        draw_text(canvas, item, part);
        break;
    }
}
