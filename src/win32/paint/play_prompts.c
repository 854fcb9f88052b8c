#include "win32/paint/play_prompts.h"

#include "win32/paint/keys_painter.h"
#include "win32/paint/words.h"

void paint_beat(Canvas *canvas, Well well, int beat)
{
    RECT upper_part = well.box;
    upper_part.bottom -= rect_height(upper_part) / 3;
    paint_banner(canvas, rect_centred(upper_part, stage_px(canvas, 90), stage_px(canvas, 100)),
                 words_number(beat), 72, ink_colour(canvas, INK_GOLD));
}

void paint_side_keys(Canvas *canvas, const Settings *settings, const Match *match, int side,
                     Seat seat)
{
    const Side *const own = &match->setup.sides[side];
    const ButtonSet buttons = games[own->game].buttons_of(own);
    RECT panel = match_well(canvas, match, side, false).box;
    const int height = 6 + 16 * __builtin_popcount(buttons);
    panel.top = panel.bottom - stage_px(canvas, height);
    paint_panel(canvas, panel);
    paint_keys(canvas, rect_grown(panel, -stage_px(canvas, 3)), settings, seat, buttons);
}

RECT mouse_button_box(const Canvas *canvas)
{
    RECT box = stage_row(canvas, 4, 3, 22);
    box.left = box.right - stage_px(canvas, 58);
    return box;
}

void paint_mouse_prompts(Canvas *canvas, Wide button, bool says_how_to_steer)
{
    paint_panel(canvas, mouse_button_box(canvas));
    paint_text(canvas, mouse_button_box(canvas), button, 12, INK_STRONG, ALIGN_CENTRE);
    if (!says_how_to_steer)
        return;
    const RECT hint = rect_at(0, 0, stage_px(canvas, 216), stage_px(canvas, 20));
    canvas_fill(canvas, hint, ink_colour(canvas, INK_PANEL), OPAQUE_ALPHA);
    paint_text(canvas, hint, say(IDS_CLICK_TO_STEER), 11, INK_PLAIN, ALIGN_CENTRE);
}
