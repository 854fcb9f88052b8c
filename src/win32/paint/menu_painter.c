#include "win32/paint/menu_painter.h"

#include "win32/paint/widgets.h"

static void paint_text_and_note(Canvas *canvas, RECT box, const MenuItem *item, Ink ink)
{
    RECT text = box;
    InflateRect(&text, -stage_px(canvas, 12), 0);
    const RECT note = rect_column(text, 2, 3, 0);
    text.right = note.left;
    paint_text(canvas, text, wide_of(item->text), 13, ink, ALIGN_LEFT);
    paint_text(canvas, note, wide_of(item->note), 11, ink == INK_PLAIN ? INK_FAINT : ink,
               ALIGN_RIGHT);
}

/* Returns the room between them. */
static RECT paint_arrows(Canvas *canvas, RECT box, Ink ink)
{
    const int width = stage_px(canvas, 10);
    for (int right = 0; right < 2; right++) {
        const RECT end =
            rect_at(right ? box.right - width : box.left, box.top, width, rect_height(box));
        canvas_sprite(canvas, rect_centred(end, width, width),
                      (Sprite){SPRITE_ARROW, right, .tint = ink_colour(canvas, ink)}, OPAQUE_ALPHA);
    }
    return (RECT){box.left + width, box.top, box.right - width, box.bottom};
}

/* Gold alone cannot say that a selected item is also on. An option that is off has an empty
 * lamp. */
static RECT paint_lamp(Canvas *canvas, RECT inside, const MenuItem *item, Ink ink)
{
    const int size = stage_px(canvas, item->is_option ? 10 : 6);
    const RECT place = rect_at(inside.left, inside.top, size * 3 / 2, rect_height(inside));
    canvas_sprite(
        canvas, rect_centred(place, size, size),
        (Sprite){item->is_current ? SPRITE_DISC : SPRITE_RING, .tint = ink_colour(canvas, ink)},
        OPAQUE_ALPHA);
    if (item->is_option)
        inside.left = place.right;
    return inside;
}

static RECT paint_play_sign(Canvas *canvas, RECT inside, Ink ink)
{
    const int size = stage_px(canvas, 13);
    const RECT place = rect_at(inside.left + size / 3, inside.top, size, rect_height(inside));
    canvas_sprite(canvas, rect_centred(place, size, size),
                  (Sprite){SPRITE_PLAY, .tint = ink_colour(canvas, ink)}, OPAQUE_ALPHA);
    inside.left = place.right;
    return inside;
}

static void paint_item(Canvas *canvas, RECT box, const MenuItem *item, bool selected)
{
    const int radius = stage_px(canvas, item->is_option ? 12 : 6);
    const int edge = max_int(stage_px(canvas, 6) / 6, 1), margin = stage_px(canvas, 3);
    const Ink usual = item->is_large || item->is_option ? INK_STRONG : INK_PLAIN;
    const Ink ink = selected ? INK_ON_GOLD : item->is_current ? INK_GOLD : usual;
    paint_rounded(canvas, box, radius,
                  ink_colour(canvas, selected || item->is_current ? INK_GOLD : INK_EDGE));
    if (!selected)
        paint_rounded(canvas, rect_grown(box, -edge), radius - edge,
                      ink_colour(canvas, item->is_small ? INK_PANEL : INK_RAISED));
    if (!item->text[0])
        canvas_sprite(canvas, rect_grown(box, -2 * edge), item->picture, OPAQUE_ALPHA);
    RECT inside = {box.left + margin, box.top, box.right - margin, box.bottom};
    if (item->step)
        inside = paint_arrows(canvas, inside, selected ? ink : INK_FAINT);
    if (item->starts_play)
        inside = paint_play_sign(canvas, inside, selected ? ink : INK_GOLD);
    if (item->is_option || (item->is_current && item->is_small && item->text[0]))
        inside = paint_lamp(canvas, inside, item, ink);
    const int size = item->is_large ? 15 : item->is_small && !item->is_option ? 11 : 13;
    if (item->note[0])
        paint_text_and_note(canvas, box, item, ink);
    else
        paint_text(canvas, inside, wide_of(item->text), size, ink, ALIGN_CENTRE);
}

static void paint_scroll_bar(Canvas *canvas, const Menu *menu)
{
    RECT track = menu_scroll_bar(menu);
    if (IsRectEmpty(&track))
        return;
    track.left += rect_width(track) * 2 / 5;
    const int width = rect_width(track), shown = rect_height(track);
    const int overflow = menu_overflow_px(menu);
    const int length = max_int(MulDiv(shown, shown, shown + overflow), 2 * width);
    const int top = track.top + MulDiv(shown - length, menu->scroll_px, overflow);
    paint_rounded(canvas, track, width / 2, ink_colour(canvas, INK_GRID));
    paint_rounded(canvas, rect_at(track.left, top, width, length), width / 2,
                  ink_colour(canvas, INK_FAINT));
}

void paint_menu(Canvas *canvas, const Menu *menu)
{
    const MenuItem *const selected = menu_selection(menu);
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        canvas_clip(canvas, item->scrolls ? menu->list_box : canvas_bounds(canvas));
        if (!item->is_painted_by_screen)
            paint_item(canvas, menu_item_box(menu, item), item, item == selected);
    }
    canvas_clip(canvas, canvas_bounds(canvas));
    paint_scroll_bar(canvas, menu);
}
