#include "win32/paint/background.h"

static Rgb plain_colour(const Settings *settings)
{
    const int *const values = settings->values;
    return (Rgb)(values[SETTING_BACKGROUND_RED] << 16 | values[SETTING_BACKGROUND_GREEN] << 8 |
                 values[SETTING_BACKGROUND_BLUE]);
}

void paint_background(Canvas *canvas, SIZE size, const Background *background, const Sky *sky,
                      int64_t snow_time_ms)
{
    const Look look = background->look;
    canvas->marks_blocks = background->settings->values[SETTING_PIECE_MARKS];
    canvas_begin(canvas, size, look, look == LOOK_NIGHT ? &background->backdrop : NULL);
    if (look == LOOK_NIGHT)
        paint_scenery(canvas, sky, snow_time_ms, background->reduced_motion);
    else
        canvas_fill(canvas, canvas_bounds(canvas),
                    look == LOOK_PLAIN ? plain_colour(background->settings) : 0, OPAQUE_ALPHA);
}
