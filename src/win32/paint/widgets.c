#include "win32/paint/widgets.h"

enum { PANEL_RADIUS = 8, PANEL_MARGIN = 10, WIDEST_SPREAD = STAGE_HEIGHT * 16 / 9 };

int stage_px(const Canvas *canvas, int units)
{
    const Image *const window = &canvas->back.image;
    return window->width * STAGE_HEIGHT < window->height * STAGE_WIDTH
               ? MulDiv(units, window->width, STAGE_WIDTH)
               : MulDiv(units, window->height, STAGE_HEIGHT);
}

int stage_line_px(const Canvas *canvas, int units)
{
    return max_int(stage_px(canvas, units), 1);
}

RECT stage_rect(const Canvas *canvas, int x, int y, int width, int height)
{
    const RECT stage = rect_centred(canvas_bounds(canvas), stage_px(canvas, STAGE_WIDTH),
                                    stage_px(canvas, STAGE_HEIGHT));
    return rect_at(stage.left + stage_px(canvas, x), stage.top + stage_px(canvas, y),
                   stage_px(canvas, width), stage_px(canvas, height));
}

RECT stage_spread(const Canvas *canvas, int x, int y, int width, int height)
{
    const RECT row = stage_row(canvas, 0, y, height);
    const int whole = min_int(rect_width(row), stage_px(canvas, WIDEST_SPREAD));
    const int left = (rect_width(row) - whole) / 2;
    return (RECT){left + MulDiv(x, whole, STAGE_WIDTH), row.top,
                  left + MulDiv(x + width, whole, STAGE_WIDTH), row.bottom};
}

RECT stage_row(const Canvas *canvas, int margin, int y, int height)
{
    const RECT middle = stage_rect(canvas, 0, y, STAGE_WIDTH, height);
    return (RECT){stage_px(canvas, margin), middle.top,
                  canvas_bounds(canvas).right - stage_px(canvas, margin), middle.bottom};
}

RECT panel_row(const Canvas *canvas, RECT panel, int y, int height)
{
    const int margin = stage_px(canvas, PANEL_MARGIN);
    return rect_at(panel.left + margin, panel.top + stage_px(canvas, y),
                   rect_width(panel) - 2 * margin, stage_px(canvas, height));
}

RECT rect_column(RECT rect, int index, int count, int gap_px)
{
    const int width = rect_width(rect) + gap_px;
    return (RECT){rect.left + width * index / count, rect.top,
                  rect.left + width * (index + 1) / count - gap_px, rect.bottom};
}

Rgb ink_colour(const Canvas *canvas, Ink ink)
{
    /* By Look: night, plain and high contrast. */
    static const Rgb inks[INK_COUNT][3] = {
        [INK_PLAIN] = {0xE6ECFF, 0xECEEF2, 0xFFFFFF},
        [INK_FAINT] = {0xA3B1DE, 0xB0B6C2, 0xFFFFFF},
        [INK_STRONG] = {0xFFFFFF, 0xFFFFFF, 0xFFFFFF},
        [INK_GOLD] = {0xFFD66B, 0xFFD66B, 0xFFFF00},
        [INK_ALERT] = {0xFF7B72, 0xFF7B72, 0xFF8080},
        [INK_ON_GOLD] = {0x241A05, 0x241A05, 0x000000},
        [INK_PANEL] = {0x0D1430, 0x121419, 0x000000},
        [INK_RAISED] = {0x1D2954, 0x2A2E38, 0x000000},
        [INK_EDGE] = {0x3A4B85, 0x555C6C, 0xFFFFFF},
        [INK_GRID] = {0x161F42, 0x1E2128, 0x303030},
    };
    return inks[ink][canvas->cache.look];
}

Rgb colour_between(Rgb from, Rgb to, int percent)
{
    Rgb mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int a = (int)(from >> shift & 0xFF), b = (int)(to >> shift & 0xFF);
        mixed |= (Rgb)(a + (b - a) * percent / 100) << shift;
    }
    return mixed;
}

Lettering ink_lettering(const Canvas *canvas, int size, Ink ink, Align align)
{
    return (Lettering){stage_px(canvas, size), ink_colour(canvas, ink), align, ink >= INK_STRONG,
                       false};
}

void paint_rounded(Canvas *canvas, RECT box, int radius_px, Rgb colour)
{
    const int radius = min_int(radius_px, min_int(rect_width(box), rect_height(box)) / 2);
    for (int corner = 0; corner < 4; corner++) {
        const RECT quarter = rect_at(corner % 2 ? box.right - radius : box.left,
                                     corner / 2 ? box.bottom - radius : box.top, radius, radius);
        canvas_sprite(canvas, quarter, (Sprite){SPRITE_CORNER, corner, .tint = colour},
                      OPAQUE_ALPHA);
    }
    canvas_fill(canvas, (RECT){box.left + radius, box.top, box.right - radius, box.bottom}, colour,
                OPAQUE_ALPHA);
    canvas_fill(canvas, (RECT){box.left, box.top + radius, box.right, box.bottom - radius}, colour,
                OPAQUE_ALPHA);
}

void paint_panel(Canvas *canvas, RECT box)
{
    const int edge = max_int(stage_px(canvas, 3) / 3, 1), radius = stage_px(canvas, PANEL_RADIUS);
    paint_rounded(canvas, box, radius, ink_colour(canvas, INK_EDGE));
    paint_rounded(canvas, rect_grown(box, -edge), radius - edge, ink_colour(canvas, INK_PANEL));
}

void paint_snowy_panel(Canvas *canvas, RECT box)
{
    paint_panel(canvas, box);
    const int height = stage_px(canvas, 15), overhang = stage_px(canvas, 3);
    if (canvas_is_christmas(canvas))
        canvas_sprite(canvas,
                      rect_at(box.left - overhang, box.top - height * 3 / 8,
                              rect_width(box) + 2 * overhang, height),
                      (Sprite){.kind = SPRITE_SNOW_CAP}, OPAQUE_ALPHA);
}

void paint_text(Canvas *canvas, RECT box, Wide text, int size, Ink ink, Align align)
{
    canvas_text(canvas, box, text.text, ink_lettering(canvas, size, ink, align));
}

void paint_banner(Canvas *canvas, RECT box, Wide text, int size, Rgb colour)
{
    canvas_text(canvas, box, text.text,
                (Lettering){stage_px(canvas, size), colour, ALIGN_CENTRE, true, true});
}

void paint_footnote(Canvas *canvas, Wide text)
{
    const RECT strip = stage_rect(canvas, 120, 450, 400, 22);
    paint_panel(canvas, strip);
    paint_text(canvas, panel_row(canvas, strip, 1, 20), text, 12, INK_PLAIN, ALIGN_CENTRE);
}

void paint_pair_of_texts(Canvas *canvas, RECT row, Wide name, Wide value, int size)
{
    const int split = row.left + rect_width(row) * 58 / 100;
    paint_text(canvas, (RECT){row.left, row.top, split, row.bottom}, name, size, INK_FAINT,
               ALIGN_LEFT);
    paint_text(canvas, (RECT){split, row.top, row.right, row.bottom}, value, size, INK_STRONG,
               ALIGN_RIGHT);
}
