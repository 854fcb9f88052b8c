/* Fever's gauge and clock. The gauge is a Christmas tree, whose star is the seventh lamp. */
#include "win32/paint/fever_painter.h"

#include "win32/paint/words.h"

enum { WIDE_GAUGE = 62, TREE_PERCENT = 116, CLOCK_PERCENT = 52 };

static void paint_tree(Canvas *canvas, RECT box, int lamps)
{
    /* In hundredths of the tree's width. */
    static const POINT places[FEVER_LAMPS] = {{21, 93}, {50, 95}, {79, 93}, {35, 68},
                                              {65, 68}, {50, 43}, {50, 14}};
    const int width = rect_width(box);
    canvas_sprite(canvas, rect_at(box.left, box.bottom - width, width, width),
                  chain_sprite(CELL_GREEN), 90);
    for (int i = 0; i < FEVER_LAMPS; i++) {
        const POINT at = {box.left + width * places[i].x / 100,
                          box.top + width * places[i].y / 100};
        const bool is_star = i == FEVER_LAMPS - 1;
        const Rgb colour = i < lamps ? ink_colour(canvas, INK_GOLD) : ink_colour(canvas, INK_EDGE);
        if (i < lamps)
            canvas_sprite_at(canvas, at, width * 3 / 5, (Sprite){SPRITE_GLOW, .tint = colour}, 200);
        canvas_sprite_at(canvas, at, width * (is_star ? 38 : 22) / 100,
                         (Sprite){is_star ? SPRITE_STAR : SPRITE_DISC, .tint = colour},
                         OPAQUE_ALPHA);
    }
}

RECT paint_fever_gauge(Canvas *canvas, Well well, const SideView *view, RECT next)
{
    const Fever *const fever = &view->play->engine.chains.fever;
    RECT wing = wing_place(canvas, well, view, 0);
    if (view->is_narrow) {
        wing.top = next.bottom + stage_px(canvas, NARROW_WING_GAP);
    } else {
        wing.right = well.box.left - stage_px(canvas, WING_GAP);
        wing.left = wing.right - stage_px(canvas, WIDE_GAUGE);
    }
    const int margin = stage_px(canvas, 3), width = rect_width(wing) - 2 * margin;
    const RECT tree =
        rect_at(wing.left + margin, wing.top + 3 * margin, width, width * TREE_PERCENT / 100);
    const RECT clock = rect_at(tree.left, tree.bottom, width, width * CLOCK_PERCENT / 100);
    wing.bottom = clock.bottom + margin;
    paint_snowy_panel(canvas, wing);
    paint_tree(canvas, tree, fever->lamps);
    canvas_text(canvas, clock,
                words_number((fever_clock(fever, view->play->now) + 999) / 1000).text,
                (Lettering){rect_height(clock) * 9 / 10,
                            ink_colour(canvas, fever->is_on ? INK_GOLD : INK_FAINT), ALIGN_CENTRE,
                            .bold = true});
    return wing;
}
