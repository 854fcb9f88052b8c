/* Chooses the view behind a screen. */
#include "scene.h"

void art_draw_backdrop(Image image, Look look, Backdrop backdrop)
{
    if (image.width <= 0 || image.height <= 0)
        return;
    if (look != LOOK_NIGHT)
        for (size_t i = 0; i < (size_t)image.width * (size_t)image.height; i++)
            image.pixels[i] = 0xFF000000;
    else if (backdrop.view == VIEW_MAP)
        draw_map(image, backdrop);
    else if (backdrop.view == VIEW_PLACE)
        draw_close_up(image, backdrop);
    else
        draw_street(image, backdrop);
}
