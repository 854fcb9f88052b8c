/* Lays the backdrop out and paints it from back to front. */
#include "scene.h"

static Scene lay_out(Image image, int twilight_percent)
{
    /* A narrow window gets more sky, so that the village still fits across it. */
    const float width = (float)image.width, height = (float)image.height;
    const float unit_px = lesser(height, width * 0.8f);
    const float twilight = saturate(fabsf((float)twilight_percent) / 100);
    const float risen = saturate((float)(twilight_percent - SUNRISE_BEGINS_PERCENT) /
                                 (100 - SUNRISE_BEGINS_PERCENT));
    const Point sun = {0.31f * width / unit_px, 0.16f + 0.115f * risen};
    return (Scene){.image = image,
                   .unit_px = unit_px,
                   .half_width = width / 2 / unit_px,
                   .height = height / unit_px,
                   .twilight = twilight,
                   .sun = sun,
                   .glow = twilight_percent < 0 ? (Point){-sun.x, 0.24f}
                                                : (Point){sun.x, greater(sun.y, 0.23f)},
                   .sun_is_up = risen > 0};
}

void art_draw_backdrop(Image image, Look look, int twilight_percent)
{
    if (image.width <= 0 || image.height <= 0)
        return;
    if (look != LOOK_NIGHT) {
        for (size_t i = 0; i < (size_t)image.width * (size_t)image.height; i++)
            image.pixels[i] = 0xFF000000;
        return;
    }
    const Scene scene = lay_out(image, twilight_percent);
    draw_sky(&scene);
    draw_ridge(&scene, RIDGE_PEAKS);
    draw_ridge(&scene, RIDGE_ROCK);
    draw_ridge(&scene, RIDGE_FOREST);
    draw_forest(&scene);
    draw_ridge(&scene, RIDGE_VILLAGE);
    draw_village(&scene);
    draw_ridge(&scene, RIDGE_FOREGROUND);
    draw_foreground(&scene);
}

Landmarks art_landmarks(int width, int height)
{
    const Scene scene = lay_out((Image){NULL, width, height}, 0);
    return village_landmarks(&scene);
}
