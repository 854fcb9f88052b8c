/* The mountains and the snowy hills in front of them. */
#include "scene.h"

enum { STRIP_PX = 128 };

static const struct {
    float level, swell, turns_per_unit, phase;
    float fade_depth;      /* from the crest colour to the foot colour */
    float hidden_below;    /* the next ridge never dips this low */
    Rgb crest[2], foot[2]; /* by night and in the morning */
} ridges[] = {
    {0.225f, 0.085f, 2.3f, 0.1f, 0.13f, 0.13f, {0x5B74B8, 0xD9A0B8}, {0x263C7E, 0x9A6E9E}},
    {0.170f, 0.022f, 1.1f, 0.1f, 0.08f, 0.08f, {0x4A63A6, 0xC898B8}, {0x2A3E80, 0x8C6CA0}},
    {0.112f, 0.014f, 0.9f, 0.7f, 0.10f, 0.02f, {0x8299D2, 0xF6CCCC}, {0x4A5FA4, 0xB08CB8}},
    {0.046f, 0.016f, 0.7f, 0.6f, 0.07f, 0.00f, {0xB4C6EE, 0xFFEAE0}, {0x7187C6, 0xD2B0CC}},
};

static float peaks(float turns)
{
    return 1 - 2 * length(wrap(turns), 0.015f);
}

float ridge_height(const Scene *scene, Ridge ridge, float x)
{
    float turns = x * ridges[ridge].turns_per_unit + ridges[ridge].phase;
    float shape = 0.75f * wave(turns) + 0.25f * wave(turns * 2.3f + 0.2f);
    if (ridge == RIDGE_MOUNTAINS) {
        /* The sun rises through a pass. */
        float range =
            0.75f * peaks(turns) + 0.35f * peaks(turns * 2.7f) + 0.1f * peaks(turns * 7.1f);
        shape = range * (0.25f + 0.75f * ease(0, 0.25f, fabsf(x - scene->sun.x))) - 0.1f;
    }
    return ridges[ridge].level + ridges[ridge].swell * shape;
}

/* Strips let the heights fit on the stack while the pixels are still written along rows. */
static void draw_strip(const Scene *scene, Ridge ridge, int left, int width)
{
    float heights[STRIP_PX], highest = 0;
    for (int i = 0; i < width; i++) {
        heights[i] = ridge_height(scene, ridge, scene_x(scene, left + i));
        highest = greater(highest, heights[i]);
    }
    Rgb crest = scene_colour(scene, ridges[ridge].crest[0], ridges[ridge].crest[1]);
    Rgb foot = scene_colour(scene, ridges[ridge].foot[0], ridges[ridge].foot[1]);
    float fade_rate = 1 / ridges[ridge].fade_depth, unit_px = scene->unit_px;
    Area area = scene_area(scene, 0, ridges[ridge].hidden_below, 0, highest);
    for (int row = area.top; row < area.bottom; row++) {
        uint32_t *pixels = scene_row(scene, row) + left;
        float y = scene_y(scene, row);
        for (int i = 0; i < width; i++) {
            float depth = heights[i] - y, covered = depth * unit_px + 0.5f;
            if (covered >= 1)
                pixels[i] = blend(foot, crest, square(1 - lesser(depth * fade_rate, 1)));
            else if (covered > 0)
                pixels[i] = blend(pixels[i], crest, covered);
        }
    }
}

void draw_ridge(const Scene *scene, Ridge ridge)
{
    for (int left = 0; left < scene->image.width; left += STRIP_PX)
        draw_strip(scene, ridge, left, min_int(STRIP_PX, scene->image.width - left));
}
