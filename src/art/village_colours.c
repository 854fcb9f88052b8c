/* The colours that the whole village shares. Most change with the twilight. */
#include "village.h"

Rgb snow_colour(const LocalFrame *frame)
{
    return scene_colour(frame->scene, 0xCBD9F8, 0xFFF0E8);
}

Rgb shaded_snow_colour(const LocalFrame *frame)
{
    return scene_colour(frame->scene, 0x9FB3E4, 0xF4D0D0);
}

Rgb ice_colour(const LocalFrame *frame)
{
    return scene_colour(frame->scene, 0x68A8DC, 0xA8D0EC);
}

Rgb wall_colour(const LocalFrame *frame, Rgb paint, bool is_lit)
{
    return blend(paint, NIGHT_SHADE, (is_lit ? 0.2f : 0.6f) * (1 - 0.7f * frame->scene->twilight));
}

Rgb festive_colour(int index)
{
    static const Rgb colours[] = {0xFF4858, 0xFFDC50, 0x50C8FF, 0xFF8CE0, 0x68F078};
    return colours[index % COUNT_OF(colours)];
}
