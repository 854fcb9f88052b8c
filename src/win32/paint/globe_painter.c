#include "win32/paint/globe_painter.h"

#include "win32/paint/game_ui.h"
#include "win32/paint/painter.h"

enum { BASE_HEIGHT = 24, LARGEST_GLASS = 88 };
enum { RED_WOOL = 0xF0444F, BLUE_WOOL = 0x3C86FF };

/* A square in the glass, by its middle. All three numbers are percentages of the glass. */
static RECT in_glass(RECT glass, int x, int y, int size)
{
    const int whole = rect_width(glass), side = whole * size / 100;
    return rect_around((POINT){glass.left + whole * x / 100, glass.top + whole * y / 100}, side,
                       side);
}

static void paint_figure(Canvas *canvas, RECT box, Figure figure, Rgb tint)
{
    canvas_sprite(canvas, box, (Sprite){SPRITE_FIGURE, (int)figure, .tint = tint}, OPAQUE_ALPHA);
}

static void paint_contents(Canvas *canvas, RECT glass, StartEntry entry)
{
    if (entry == ENTRY_TWO_PLAYERS) {
        paint_figure(canvas, in_glass(glass, 33, 53, 62), FIGURE_SNOWMAN, RED_WOOL);
        paint_figure(canvas, in_glass(glass, 67, 56, 56), FIGURE_SNOWMAN, BLUE_WOOL);
    } else if (entry == ENTRY_CPU) {
        paint_figure(canvas, in_glass(glass, 50, 49, 68), FIGURE_ROBOT, 0);
    } else if (entry == ENTRY_PUZZLES) {
        paint_figure(canvas, in_glass(glass, 51, 49, 64), FIGURE_JIGSAW, 0);
    } else if (entry == ENTRY_STORY || entry == ENTRY_ONLINE) {
        canvas_picture(canvas, in_glass(glass, 50, 50, 62),
                       (Picture){.prop = entry == ENTRY_STORY ? PROP_PRESENT : PROP_LETTER},
                       OPAQUE_ALPHA);
    } else if (game_ui[entry].paint_emblem) {
        game_ui[entry].paint_emblem(canvas, in_glass(glass, 50, 50, 62));
    } else {
        paint_picture(canvas, in_glass(glass, 50, 50, 62), painter_of((GameId)entry),
                      game_ui[entry].emblem);
    }
}

static Rgb sky_of(StartEntry entry)
{
    static const Rgb skies[ENTRY_COUNT] = {[ENTRY_TWO_PLAYERS] = 0x2FB488,
                                           [ENTRY_CPU] = 0xE8823A,
                                           [ENTRY_ONLINE] = 0xE8559A,
                                           [ENTRY_PUZZLES] = 0x9C5CE8,
                                           [ENTRY_STORY] = 0x3FA8E8};
    return entry_is_game(entry) ? game_ui[entry].globe_sky : skies[entry];
}

static void paint_base(Canvas *canvas, RECT base, Wide name, GlobeState state)
{
    enum { WOOD = 0x7A1830, WOOD_EDGE = 0x2A0A18 };
    const bool is_flat = canvas_is_high_contrast(canvas);
    const int radius = stage_px(canvas, 8), edge = stage_px(canvas, state == GLOBE_OPEN ? 2 : 1);
    const Rgb gold = ink_colour(canvas, INK_GOLD);
    const Rgb rim = is_flat ? ink_colour(canvas, INK_EDGE) : WOOD_EDGE;
    const Rgb wood = is_flat ? ink_colour(canvas, INK_PANEL) : WOOD;
    paint_rounded(canvas, base, radius, state == GLOBE_OPEN ? gold : rim);
    paint_rounded(canvas, rect_grown(base, -edge), radius - edge,
                  state == GLOBE_SELECTED ? gold : wood);
    paint_text(canvas, rect_grown(base, -stage_px(canvas, 2)), name, 13,
               state == GLOBE_SELECTED ? INK_ON_GOLD : INK_STRONG, ALIGN_CENTRE);
}

void paint_globe(Canvas *canvas, RECT box, StartEntry entry, Wide name, GlobeState state)
{
    const RECT base = {box.left, box.bottom - stage_px(canvas, BASE_HEIGHT), box.right, box.bottom};
    const int largest = min_int(rect_width(box), stage_px(canvas, LARGEST_GLASS));
    const int size = state == GLOBE_CLOSED ? largest * 88 / 100 : largest;
    const RECT glass =
        rect_at(rect_centred(box, size, 0).left, base.top - size * 90 / 100, size, size);
    if (state >= GLOBE_OPEN && !canvas_is_high_contrast(canvas))
        canvas_sprite(canvas, rect_grown(glass, size * 3 / 10),
                      (Sprite){SPRITE_GLOW, .tint = ink_colour(canvas, INK_GOLD)}, OPAQUE_ALPHA);
    canvas_sprite(canvas, glass, (Sprite){SPRITE_GLOBE, .tint = sky_of(entry)}, OPAQUE_ALPHA);
    paint_contents(canvas, glass, entry);
    paint_base(canvas, base, name, state);
}
