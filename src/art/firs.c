/* Fir trees: far off, near by, and swept of snow for decorating. */
#include "scene.h"

typedef struct {
    Rgb needles, snow, shaded_snow;
} Foliage;

/* One cone of branches, with snow lying above its scalloped hem. */
static void draw_tier(const Scene *scene, Point tip, float half_width, float drop, Foliage foliage)
{
    const float drop_px = drop * scene->unit_px, half_width_px = half_width * scene->unit_px;
    const PixelRect area = scene_area(scene, tip.x, tip.y - drop * 1.1f, tip.x, tip.y);
    for (int row = area.top; row < area.bottom; row++) {
        uint32_t *const pixels = scene_row(scene, row);
        const float down = (tip.y - scene_y(scene, row)) / drop,
                    spread = down * (0.7f + 0.3f * down);
        PixelRect span =
            scene_area(scene, tip.x - spread * half_width, 0, tip.x + spread * half_width, 0);
        for (int column = span.left; column < span.right; column++) {
            const float across = (scene_x(scene, column) - tip.x) * (1 / half_width);
            const float hem = 1.1f - 0.16f * square(across) - 0.5f * square(wrap(across * 2));
            float inside_px =
                lesser((spread - fabsf(across)) * half_width_px * 0.8f, (hem - down) * drop_px);
            const float snow_line =
                0.83f - 0.08f * across + 0.05f * wave(across * 1.6f + tip.y * 40);
            const Rgb snow = blend(foliage.snow, foliage.shaded_snow, saturate(0.5f + across));
            Rgb colour =
                blend(foliage.needles, snow, saturate((snow_line - down) * drop_px + 0.5f));
            pixels[column] = blend(pixels[column], colour, saturate(inside_px + 0.5f));
        }
    }
}

static void draw_tiers(const Scene *scene, Point foot, float height, int tiers, Foliage foliage)
{
    for (int i = 0; i < tiers; i++) {
        const float up = (float)i / (float)(tiers - 1);
        const Point tip = {foot.x, foot.y + height * (0.46f + 0.54f * up)};
        draw_tier(scene, tip, height * (0.3f - 0.19f * up), height * (0.36f - 0.14f * up), foliage);
    }
}

void draw_forest(const Scene *scene)
{
    const float spacing = 0.014f;
    const Rgb dark = scene_colour(scene, 0x1A2C62, 0x65508A);
    const Foliage hazy = {dark, scene_colour(scene, 0x2C4482, 0x8C6CA0), dark};
    const int count = (int)(scene->half_width / spacing) + 2;
    for (int i = -count; i <= count; i++) {
        const float x = ((float)i + noise(i, 5)) * spacing;
        if (noise(i, 6) > 0.6f + 0.5f * wave(x * 2.9f))
            continue;
        const Point foot = {x, ridge_height(scene, RIDGE_FOREST, x) - 0.008f - 0.03f * noise(i, 7)};
        draw_tiers(scene, foot, 0.03f + 0.022f * noise(i, 8), 3, hazy);
    }
}

static void draw_trunk(const Scene *scene, Point foot, float height)
{
    fill_glow(scene, foot, height * 0.4f, height * 0.06f, 0x24346E, 0.55f);
    fill_box(scene, foot, height * 0.03f, height * 0.12f, 0x2A2038);
}

void draw_fir(const Scene *scene, Point foot, float height)
{
    const Foliage snowy = {scene_colour(scene, 0x0F2C44, 0x28485A),
                           scene_colour(scene, 0xAEC2EC, 0xC8ACCC),
                           scene_colour(scene, 0x5870B0, 0xFFE0D4)};
    draw_trunk(scene, foot, height);
    draw_tiers(scene, foot, height, height > 0.1f ? 6 : 4, snowy);
}

void draw_green_fir(const Scene *scene, Point foot, float height)
{
    draw_trunk(scene, foot, height);
    draw_tiers(scene, foot, height, 5, (Foliage){0x0F4038, 0x228052, 0x124E40});
}
