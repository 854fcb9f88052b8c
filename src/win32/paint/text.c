/* Measuring text, fitting it to its box, and drawing it. */
#include "win32/paint/item.h"

#include <wchar.h>

enum { SMALLEST_TEXT_PX = 5, OUTLINE_COLOUR = 0x060A1C };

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

static SIZE measure_anew(Canvas *canvas, const wchar_t *text, int length, int em_px, bool bold)
{
    cache_select_font(&canvas->cache, canvas->back.dc, em_px, bold);
    SIZE needed = {0};
    for (const wchar_t *const end = text + length; text < end; text = next_line(text, end)) {
        SIZE line = {0};
        GetTextExtentPoint32W(canvas->back.dc, text, line_length(text, end), &line);
        needed.cx = max_int(needed.cx, line.cx);
        needed.cy += em_px * LINE_PERCENT_OF_EM / 100;
    }
    return needed;
}

/* Every text is measured in every frame, so the answers are kept. */
static SIZE measure(Canvas *canvas, const wchar_t *text, int length, int em_px, bool bold)
{
    uint64_t hash = hash_with(hash_with(1, (uint64_t)em_px + 1), bold);
    for (int i = 0; i < length; i++)
        hash = hash_with(hash, text[i]);
    TextSize *const kept = &canvas->cache.text_sizes[hash % COUNT_OF(canvas->cache.text_sizes)];
    if (kept->hash != hash)
        *kept = (TextSize){hash, measure_anew(canvas, text, length, em_px, bold)};
    return kept->size;
}

int canvas_text_width(Canvas *canvas, const wchar_t *text, Lettering lettering)
{
    return measure(canvas, text, lstrlenW(text), lettering.height_px, lettering.bold).cx;
}

typedef struct {
    int em_px, outline_px;
    RECT lines;
} Fit;

static Fit fit_to_box(Canvas *canvas, const CanvasItem *item)
{
    const Lettering *const style = &item->lettering;
    const wchar_t *const text = &canvas->letters[item->first_letter];
    const int outline_px = style->outlined ? max_int(style->height_px / 16, 1) : 0;
    const RECT room = rect_grown(item->box, -outline_px);
    int em_px = style->height_px;
    SIZE needed = measure(canvas, text, item->letter_count, em_px, style->bold);
    while (em_px > SMALLEST_TEXT_PX &&
           (needed.cx > rect_width(room) || needed.cy > rect_height(room))) {
        em_px -= 1 + em_px / 12;
        needed = measure(canvas, text, item->letter_count, em_px, style->bold);
    }
    const int left = room.left + (rect_width(room) - needed.cx) * (int)style->align / ALIGN_RIGHT;
    return (Fit){em_px, outline_px,
                 rect_at(left, rect_centred(room, 0, needed.cy).top, needed.cx, needed.cy)};
}

/* Letters hang a little over their measured size, and hinting can draw small text a tenth wider. */
RECT text_reach(Canvas *canvas, const CanvasItem *item)
{
    const Fit fit = fit_to_box(canvas, item);
    RECT reach = rect_grown(fit.lines, fit.outline_px + 1 + fit.em_px / 8);
    InflateRect(&reach, rect_width(fit.lines) / 8, 0);
    IntersectRect(&reach, &reach, &item->box);
    return reach;
}

static void draw_lines(const Canvas *canvas, const CanvasItem *item, POINT at, int em_px, RECT part)
{
    const wchar_t *text = &canvas->letters[item->first_letter];
    for (const wchar_t *const end = text + item->letter_count; text < end;
         text = next_line(text, end)) {
        ExtTextOutW(canvas->back.dc, at.x, at.y, ETO_CLIPPED, &part, text,
                    (UINT)line_length(text, end), NULL);
        at.y += em_px * LINE_PERCENT_OF_EM / 100;
    }
}

void text_draw(Canvas *canvas, const CanvasItem *item, RECT part)
{
    static const UINT alignments[] = {TA_LEFT, TA_CENTER, TA_RIGHT};
    const Lettering *const style = &item->lettering;
    const Fit fit = fit_to_box(canvas, item);
    const POINT at = {fit.lines.left + rect_width(fit.lines) * (int)style->align / ALIGN_RIGHT,
                      fit.lines.top + fit.em_px * BASELINE_PERCENT_OF_EM / 100};
    HDC dc = canvas->back.dc;
    cache_select_font(&canvas->cache, dc, fit.em_px, style->bold);
    SetTextAlign(dc, alignments[style->align] | TA_BASELINE);
    SetTextColor(dc, colour_ref(OUTLINE_COLOUR));
    for (int corner = 0; corner < 4 && fit.outline_px; corner++) {
        const POINT beside = {at.x + (corner % 2 ? fit.outline_px : -fit.outline_px),
                              at.y + (corner / 2 ? fit.outline_px : -fit.outline_px)};
        draw_lines(canvas, item, beside, fit.em_px, part);
    }
    SetTextColor(dc, colour_ref(style->colour));
    draw_lines(canvas, item, at, fit.em_px, part);
}
