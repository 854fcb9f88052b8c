#include "win32/paint/painter.h"

#include "win32/paint/game_ui.h"

#include <ctype.h>
#include <string.h>

enum { SIDE_PANEL_WIDTH = 158 };

const Painter *painter_of(GameId game)
{
    return game_ui[game].painter;
}

RECT wing_place(const Canvas *canvas, Well well, const SideView *view, int height_px)
{
    return rect_at(well.box.right + stage_px(canvas, view->is_narrow ? NARROW_WING_GAP : WING_GAP),
                   well.box.top - stage_px(canvas, WELL_BORDER),
                   well.cell * painter_of(view->play->game)->wing_percent / 100, height_px);
}

void paint_wing(Canvas *canvas, RECT wing, int title)
{
    paint_snowy_panel(canvas, wing);
    const RECT heading = rect_at(wing.left, wing.top + stage_px(canvas, 8), rect_width(wing),
                                 stage_px(canvas, WING_TITLE_HEIGHT - 9));
    paint_text(canvas, rect_grown(heading, -stage_px(canvas, 1)), say(title), 12, INK_GOLD,
               ALIGN_CENTRE);
}

RECT paint_panel_under(Canvas *canvas, Well well, RECT wing, int height)
{
    const int gap = stage_px(canvas, WING_GAP), width = stage_px(canvas, SIDE_PANEL_WIDTH);
    const int x = wing.left >= well.box.right ? well.box.right + gap : well.box.left - gap - width;
    const int y =
        IsRectEmpty(&wing) ? well.box.top - stage_px(canvas, WELL_BORDER) : wing.bottom + gap;
    const RECT panel = rect_at(x, y, width, stage_px(canvas, height));
    paint_snowy_panel(canvas, panel);
    return panel;
}

Sprite fatal_mark(const Canvas *canvas)
{
    return (Sprite){SPRITE_CROSS, .tint = ink_colour(canvas, INK_ALERT)};
}

void paint_marked_cell(Canvas *canvas, RECT cell, Sprite sprite, Mark mark)
{
    const int size = rect_width(cell), frame = max_int(size / 14, 1);
    if (mark != MARK_REGRETTED) {
        paint_rounded(canvas, cell, size / 5, ink_colour(canvas, INK_GOLD));
        paint_rounded(canvas, rect_grown(cell, -frame), size / 5 - frame,
                      ink_colour(canvas, INK_PANEL));
    }
    canvas_sprite(canvas, rect_grown(cell, -2 * frame), sprite,
                  mark == MARK_ADVISED ? OPAQUE_ALPHA : 110);
    if (mark == MARK_REGRETTED)
        canvas_sprite(canvas, cell, (Sprite){SPRITE_CROSS, .tint = 0xFFFFFF}, OPAQUE_ALPHA);
}

void paint_picture(Canvas *canvas, RECT box, const Painter *painter, const char *rows)
{
    const int columns = (int)strcspn(rows, "\n");
    const int height = ((int)strlen(rows) + 1) / (columns + 1);
    Well well = well_in(box, columns, height);
    well.box = rect_centred(box, rect_width(well.box), rect_height(well.box));
    for (int i = 0; rows[i]; i++) {
        const char *const letters = painter->format->letters;
        const char *const letter = strchr(letters + 1, toupper(rows[i]));
        const int y = height - 1 - i / (columns + 1);
        const RECT cell = well_cell(well, (float)(i % (columns + 1)), (float)y);
        if (rows[i] == 'X')
            canvas_sprite(canvas, cell, fatal_mark(canvas), OPAQUE_ALPHA);
        else if (rows[i] == '*')
            canvas_sprite(canvas, rect_grown(cell, well.cell / 3),
                          (Sprite){SPRITE_STAR, .tint = ink_colour(canvas, INK_GOLD)},
                          OPAQUE_ALPHA);
        else if (letter && islower(rows[i]))
            paint_marked_cell(canvas, cell, painter->sprite_of((int)(letter - letters)),
                              MARK_ADVISED);
        else if (letter)
            canvas_sprite(canvas, cell, painter->sprite_of((int)(letter - letters)), OPAQUE_ALPHA);
    }
}
