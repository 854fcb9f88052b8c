/* Fever's still pictures: those of How to Play that are more than blocks, and its emblem. */
#include "win32/paint/fever_painter.h"

static RECT square_in(RECT box)
{
    const int size = min_int(rect_width(box), rect_height(box));
    return rect_centred(box, size, size);
}

/* All four numbers are percentages of the square's side. */
static RECT part_of(RECT square, int x, int y, int width, int height)
{
    const int side = rect_width(square);
    return rect_at(square.left + side * x / 100, square.top + side * y / 100, side * width / 100,
                   side * height / 100);
}

static void paint_shapes_picture(Canvas *canvas, RECT box)
{
    static const PairColours pairs[] = {{CELL_GREEN, CELL_YELLOW, SHAPE_TWO},
                                        {CELL_BLUE, CELL_RED, SHAPE_TALL_TRIPLE},
                                        {CELL_YELLOW, CELL_GREEN, SHAPE_SQUARE},
                                        {CELL_RED, CELL_RED, SHAPE_BIG}};
    for (int i = 0; i < COUNT_OF(pairs); i++)
        paint_coming_pair(canvas, part_of(square_in(box), 3 + i % 2 * 52, 3 + i / 2 * 52, 42, 42),
                          pairs[i]);
}

static void paint_gauge_picture(Canvas *canvas, RECT box)
{
    const RECT square = square_in(box);
    canvas_sprite(canvas, part_of(square, 5, 2, 34, 34), (Sprite){SPRITE_WEATHER, .variant = 2},
                  OPAQUE_ALPHA);
    paint_gauge_tree(canvas, part_of(square, 42, 24, 60, 72), FEVER_LAMPS - 2);
}

static void paint_fever_time_picture(Canvas *canvas, RECT box)
{
    if (!canvas_is_high_contrast(canvas))
        canvas_rays(canvas, box, 0, 0);
    paint_fever_word(canvas, part_of(square_in(box), 6, 0, 88, 26), 1, 0);
}

void paint_fever_help(Canvas *canvas, RECT box, int page)
{
    static void (*const pictures[])(Canvas *, RECT) = {paint_shapes_picture, paint_gauge_picture,
                                                       paint_fever_time_picture};
    if (page < COUNT_OF(pictures))
        pictures[page](canvas, box);
}

void paint_fever_emblem(Canvas *canvas, RECT box)
{
    paint_gauge_tree(canvas, part_of(box, 0, -12, 100, 120), FEVER_LAMPS);
}
