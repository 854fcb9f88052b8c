/* Lays the backdrop out and paints it from back to front. */
#include "scene.h"

static Scene lay_out(Image image, int dawn_percent)
{
    /* A narrow window gets more sky, so that the village still fits across it. */
    const float width = (float)image.width, height = (float)image.height;
    const float unit_px = lesser(height, width * 0.8f);
    const float dawn = saturate((float)dawn_percent / 100);
    return (Scene){.image = image,
                   .unit_px = unit_px,
                   .half_width = width / 2 / unit_px,
                   .height = height / unit_px,
                   .dawn = dawn,
                   .sun = {0.31f * width / unit_px, 0.165f + 0.11f * dawn}};
}

void art_draw_backdrop(Image image, Look look, int dawn_percent)
{
    if (image.width <= 0 || image.height <= 0)
        return;
    if (look == LOOK_HIGH_CONTRAST) {
        for (size_t i = 0; i < (size_t)image.width * (size_t)image.height; i++)
            image.pixels[i] = 0xFF000000;
        return;
    }
    const Scene scene = lay_out(image, dawn_percent);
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
