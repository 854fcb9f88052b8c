/* Measuring text, fitting it to its box, and drawing it. */
#include "win32/paint/item.h"

#include "win32/system/wide.h"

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

/* Letters hang a little over their measured size. */
RECT text_reach(Canvas *canvas, const CanvasItem *item)
{
    const Fit fit = fit_to_box(canvas, item);
    RECT reach = rect_grown(fit.lines, fit.outline_px + 1 + fit.em_px / 8);
    IntersectRect(&reach, &reach, &item->box);
    return reach;
}

/* Each letter is put where it was measured, or hinting might draw small text wider than its box. */
static void draw_line(HDC dc, const CanvasItem *item, Fit fit, RECT part, const wchar_t *line,
                      int length)
{
    int advances[WIDE_CAPACITY];
    SIZE size;
    length = min_int(length, WIDE_CAPACITY);
    if (!GetTextExtentExPointW(dc, line, length, 0, NULL, advances, &size))
        return;
    for (int i = length - 1; i > 0; i--)
        advances[i] -= advances[i - 1];
    const int x = fit.lines.left +
                  (rect_width(fit.lines) - size.cx) * (int)item->lettering.align / ALIGN_RIGHT;
    const int y = fit.lines.top + fit.em_px * BASELINE_PERCENT_OF_EM / 100, out = fit.outline_px;
    SetTextColor(dc, colour_ref(OUTLINE_COLOUR));
    for (int corner = 0; corner < 4 && out; corner++)
        ExtTextOutW(dc, x + (corner % 2 ? out : -out), y + (corner / 2 ? out : -out), ETO_CLIPPED,
                    &part, line, (UINT)length, advances);
    SetTextColor(dc, colour_ref(item->lettering.colour));
    ExtTextOutW(dc, x, y, ETO_CLIPPED, &part, line, (UINT)length, advances);
}

void text_draw(Canvas *canvas, const CanvasItem *item, RECT part)
{
    Fit fit = fit_to_box(canvas, item);
    const wchar_t *line = &canvas->letters[item->first_letter];
    cache_select_font(&canvas->cache, canvas->back.dc, fit.em_px, item->lettering.bold);
    for (const wchar_t *const end = line + item->letter_count; line < end;
         line = next_line(line, end)) {
        draw_line(canvas->back.dc, item, fit, part, line, line_length(line, end));
        fit.lines.top += fit.em_px * LINE_PERCENT_OF_EM / 100;
    }
}
