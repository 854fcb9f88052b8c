/* The mountains and the snowy hills in front of them. */
#include "scene.h"

enum { STRIP_PX = 64 };

static const struct {
    float level, swell, turns_per_unit, phase;
    float fade_depth;      /* from the crest colour to the foot colour */
    Rgb crest[2], foot[2]; /* by night and in the morning */
} ridges[RIDGE_COUNT] = {
    {0.235f, 0.090f, 2.3f, -0.04f, 0.16f, {0x8CA4DC, 0xFFD8D4}, {0x4660A4, 0xD49CB4}},
    {0.256f, 0.007f, 23.f, 0.0f, 0.16f, {0x16265E, 0x94689C}, {0x30488C, 0xC08CAC}},
    {0.170f, 0.022f, 1.1f, 0.1f, 0.08f, {0x536CB0, 0xD8A8C0}, {0x2A3E80, 0x8C6CA0}},
    {0.112f, 0.014f, 0.9f, 0.7f, 0.10f, {0x8299D2, 0xF6CCCC}, {0x4A5FA4, 0xB08CB8}},
    {0.046f, 0.016f, 0.7f, 0.6f, 0.07f, {0xB4C6EE, 0xFFEAE0}, {0x7187C6, 0xD2B0CC}},
    {0.795f, 0.016f, 0.8f, 0.45f, 0.20f, {0x7A91CE, 0xF4CCCC}, {0x4C62A8, 0xBC98BC}},
    {0.620f, 0.030f, 0.7f, 0.15f, 0.22f, {0x748BCA, 0xF0CACE}, {0x5268AE, 0xC09CC0}},
    {0.440f, 0.028f, 0.6f, 0.80f, 0.22f, {0x7C93D0, 0xF4D0D0}, {0x586EB4, 0xC6A2C4}},
    {0.240f, 0.026f, 0.5f, 0.35f, 0.28f, {0x8AA0D8, 0xFADAD6}, {0x5C72B6, 0xCAA8C8}},
};

static float peak(float turns)
{
    return 1 - 3 * length(wrap(turns), 0.02f);
}

static float skyline(const Scene *scene, float x)
{
    const float turns = x * ridges[RIDGE_PEAKS].turns_per_unit + ridges[RIDGE_PEAKS].phase;
    const float range =
        0.65f * peak(turns) + 0.3f * peak(turns * 2.7f) + 0.07f * peak(turns * 7.1f);
    /* The sun rises through a pass. */
    const float pass = ease(0.2f, 0, fabsf(x - scene->sun.x));
    return ridges[RIDGE_PEAKS].level +
           ridges[RIDGE_PEAKS].swell * (range + 0.1f) * (1 - 0.85f * pass) - 0.015f * pass;
}

float ridge_height(const Scene *scene, Ridge ridge, float x)
{
    if (ridge == RIDGE_PEAKS)
        return skyline(scene, x);
    const float turns = x * ridges[ridge].turns_per_unit + ridges[ridge].phase;
    const float shape = 0.75f * wave(turns) + 0.25f * wave(turns * 2.3f + 0.2f);
    const float height = ridges[ridge].level + ridges[ridge].swell * shape;
    /* Bare rock goes up to the snow line, where the mountain is that high. */
    return ridge == RIDGE_ROCK ? lesser(height, skyline(scene, x)) : height;
}

/* Returns the height below which the next ridge covers the whole strip, so nothing need be
 * drawn. */
static float hidden_below(const Scene *scene, Ridge ridge, int left, int width)
{
    if (ridge == RIDGE_FOREGROUND || ridge == RIDGE_MAP_BOTTOM)
        return scene_y(scene, scene->image.height);
    float lowest = 1;
    for (int i = 0; i < width; i++)
        lowest = lesser(lowest, ridge_height(scene, ridge + 1, scene_x(scene, left + i)));
    return lowest;
}

/* A ridge is drawn in narrow strips, so that one strip's heights fit on the stack and pixels can
 * still be written row by row. */
static void draw_strip(const Scene *scene, Ridge ridge, int left, int width)
{
    float heights[STRIP_PX], highest = 0;
    for (int i = 0; i < width; i++) {
        heights[i] = ridge_height(scene, ridge, scene_x(scene, left + i));
        highest = greater(highest, heights[i]);
    }
    const Rgb crest = scene_colour(scene, ridges[ridge].crest[0], ridges[ridge].crest[1]);
    const Rgb foot = scene_colour(scene, ridges[ridge].foot[0], ridges[ridge].foot[1]);
    const float fade_rate = 1 / ridges[ridge].fade_depth, unit_px = scene->unit_px;
    const float summit = ridges[ridge].level + ridges[ridge].swell;
    /* A jagged ridge is shaded by height alone. Shading by depth below its crest would leave
     * vertical streaks. */
    const bool jagged = ridge <= RIDGE_ROCK;

    const PixelRect area =
        scene_area(scene, 0, hidden_below(scene, ridge, left, width), 0, highest);
    for (int row = area.top; row < area.bottom; row++) {
        uint32_t *pixels = scene_row(scene, row) + left;
        const float y = scene_y(scene, row);
        const uint32_t edge =
            jagged ? blend(crest, foot, saturate((summit - y) * fade_rate)) : crest;
        for (int i = 0; i < width; i++) {
            const float depth = heights[i] - y, covered = depth * unit_px + 0.5f;
            if (covered >= 1)
                pixels[i] =
                    jagged ? edge : blend(foot, crest, square(1 - lesser(depth * fade_rate, 1)));
            else if (covered > 0)
                pixels[i] = blend(pixels[i], edge, covered);
        }
    }
}

void draw_ridge(const Scene *scene, Ridge ridge)
{
    for (int left = 0; left < scene->image.width; left += STRIP_PX)
        draw_strip(scene, ridge, left, min_int(STRIP_PX, scene->image.width - left));
}
