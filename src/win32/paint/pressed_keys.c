#include "win32/paint/pressed_keys.h"

#include "win32/paint/match_painter.h"
#include "win32/paint/words.h"

enum { WIDEST_KEY = 23, KEY_GAP = 2 };

static void paint_sign(Canvas *canvas, RECT box, int percent, Sprite sprite)
{
    const int size = rect_height(box) * percent / 100;
    canvas_sprite(canvas, rect_centred(box, size, size), sprite, OPAQUE_ALPHA);
}

/* Not every font has arrows for a turn or a hard drop, so those are put together. */
static void paint_symbol(Canvas *canvas, RECT box, Button button, Ink ink)
{
    static const wchar_t texts[BUTTON_COUNT][4] = {L"\u2190", L"\u2192", L"\u2193", L"\u2193",
                                                   L"",       L"",       L"180",    L"H"};
    const Rgb colour = ink_colour(canvas, ink);
    const int height = rect_height(box), line = max_int(height / 12, 1);
    if (button == BUTTON_HARD_DROP) {
        const RECT floor = rect_centred(box, height * 11 / 20, line);
        canvas_fill(canvas, rect_moved(floor, 0, height * 3 / 10), colour, OPAQUE_ALPHA);
        box = rect_moved(box, 0, -height / 10);
    }
    if (texts[button][0]) {
        canvas_text(canvas, box, texts[button],
                    (Lettering){height * (button >= BUTTON_TURN_HALF ? 5 : 8) / 10, colour,
                                ALIGN_CENTRE, .bold = true});
        return;
    }
    paint_sign(canvas, rect_moved(box, 0, height / 12), 60, (Sprite){SPRITE_RING, .tint = colour});
    paint_sign(canvas, rect_moved(box, 0, -height / 6), 46,
               (Sprite){SPRITE_ARROW, button == BUTTON_TURN_CLOCKWISE, .tint = colour});
}

static void paint_key(Canvas *canvas, RECT box, Button button, const PieceKeys *keys)
{
    const bool is_down = buttons_have(keys->down, button);
    const int presses = keys->presses[button];
    const int radius = stage_px(canvas, 4), edge = stage_line_px(canvas, 1);
    paint_rounded(canvas, box, radius,
                  ink_colour(canvas, is_down || presses ? INK_GOLD : INK_EDGE));
    if (!is_down)
        paint_rounded(canvas, rect_grown(box, -edge), radius - edge, ink_colour(canvas, INK_PANEL));
    paint_symbol(canvas, box, button, is_down ? INK_ON_GOLD : presses ? INK_GOLD : INK_FAINT);
    if (presses < 2)
        return;
    const int size = stage_px(canvas, 11);
    const RECT badge = rect_at(box.right - size * 4 / 5, box.top - size / 2, size, size);
    paint_sign(canvas, badge, 100, (Sprite){SPRITE_DISC, .tint = ink_colour(canvas, INK_STRONG)});
    paint_text(canvas, badge, words_number(presses), 9, INK_ON_GOLD, ALIGN_CENTRE);
}

/* This and the next paint what the keys lie on, and return the room for them. */
static RECT paint_panel_beside(Canvas *canvas, RECT well, int keys_width_px)
{
    const int margin = stage_px(canvas, 5), height = stage_px(canvas, 21);
    const int right = well.left - stage_px(canvas, WING_GAP) - margin;
    const RECT room =
        rect_at(right - keys_width_px, well.bottom - margin / 2 - height, keys_width_px, height);
    paint_panel(canvas, rect_grown(room, margin));
    return room;
}

static RECT cover_foot_of_plate(Canvas *canvas, RECT well, const Setup *setup, int side)
{
    const RECT plate = plate_of(canvas, setup, side, well.bottom + stage_px(canvas, PLATE_GAP));
    const RECT room = panel_row(canvas, plate, plate_height(setup) - 18, 16);
    canvas_fill(canvas, room, ink_colour(canvas, INK_PANEL), OPAQUE_ALPHA);
    return room;
}

void paint_pressed_keys(Canvas *canvas, const Playback *playback, bool leaves_footer)
{
    const Match *const match = &playback->cursor.match;
    const Setup *const setup = &match->setup;
    for (int side = 0; side < setup->side_count; side++) {
        const ButtonSet buttons = games[setup->sides[side].game].buttons_of(&setup->sides[side]);
        const int count = __builtin_popcount(buttons), width = stage_px(canvas, count * WIDEST_KEY);
        const RECT well = match_well(canvas, match, side, leaves_footer).box;
        const RECT room = setup->side_count == 1 ? paint_panel_beside(canvas, well, width)
                                                 : cover_foot_of_plate(canvas, well, setup, side);
        const RECT row = rect_centred(room, min_int(width, rect_width(room)), rect_height(room));
        const PieceKeys keys = playback_keys(playback, side);
        for (int button = 0, place = 0; button < BUTTON_COUNT; button++)
            if (buttons_have(buttons, (Button)button))
                paint_key(canvas, rect_column(row, place++, count, stage_px(canvas, KEY_GAP)),
                          (Button)button, &keys);
    }
}
