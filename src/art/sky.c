/* The sky, its stars and the rising sun. */
#include "scene.h"

/* The sky is worked out at the ends of short spans and stepped between them in fixed point, with
 * all three channels in one integer. */
enum { CHANNEL_BITS = 21, FRACTION_BITS = 12, SPANS_PER_UNIT = 20 };
typedef int64_t PackedChannels;

static PackedChannels channels(int red, int green, int blue)
{
    const PackedChannels place = 1 << CHANNEL_BITS;
    return (red * place + green) * place + blue;
}

static PackedChannels fixed_point(Colour c)
{
    const float scale = 254 << FRACTION_BITS;
    return channels((int)(c.red * scale), (int)(c.green * scale), (int)(c.blue * scale));
}

static uint32_t whole_pixel(PackedChannels c)
{
    return 0xFF000000 | (uint32_t)((c >> (2 * CHANNEL_BITS + FRACTION_BITS - 16) & 0xFF0000) |
                                   (c >> (CHANNEL_BITS + FRACTION_BITS - 8) & 0xFF00) |
                                   (c >> FRACTION_BITS & 0xFF));
}

static Colour gradient(const Scene *scene, float y)
{
    const Colour zenith = opaque(scene_colour(scene, 0x060A24, 0x1C2A66));
    const Colour middle = opaque(scene_colour(scene, 0x111D52, 0x594A90));
    const Colour horizon = opaque(scene_colour(scene, 0x3658A2, 0xF59A82));
    const float down = saturate((scene->height - y) / (scene->height - 0.2f));
    return mix(mix(zenith, middle, down), horizon, square(ease(0.85f, 0.12f, y)));
}

static Colour with_lights(const Scene *scene, Colour sky, Point p)
{
    const float hem = 0.56f + 0.07f * wave(p.x * 0.62f + 0.55f) + 0.02f * wave(p.x * 1.7f);
    const float aurora = ease(-0.06f, 0.02f, p.y - hem) * square(ease(0.36f, -0.04f, p.y - hem));
    sky = mix(sky, opaque(0x2FD0B0), 0.13f * aurora * (1 - scene->twilight));
    const float from_sun = square(p.x - scene->glow.x) * 9 + square(p.y - scene->glow.y) * 42;
    return mix(sky, opaque(0xFFD890), scene->twilight / square(1 + from_sun));
}

static void draw_sky_row(const Scene *scene, int row)
{
    /* An ordered dither, in sixteenths of a level, hides the bands of so slow a gradient. */
    static const int thresholds[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    PackedChannels dither[4];
    for (int i = 0; i < 4; i++)
        dither[i] = channels(1, 1, 1) * (thresholds[row % 4][i] << (FRACTION_BITS - 4));

    uint32_t *const pixels = scene_row(scene, row);
    const int width = scene->image.width, span = 1 + (int)scene->unit_px / SPANS_PER_UNIT;
    const float y = scene_y(scene, row);
    const Colour plain = gradient(scene, y);
    Colour from = with_lights(scene, plain, (Point){scene_x(scene, 0), y});
    for (int left = 0; left < width; left += span) {
        const Colour to = with_lights(scene, plain, (Point){scene_x(scene, left + span), y});
        const Colour change = {to.red - from.red, to.green - from.green, to.blue - from.blue, 0};
        PackedChannels value = fixed_point(from), step = fixed_point(fade(change, 1 / (float)span));
        for (int column = left; column < min_int(left + span, width); column++, value += step)
            pixels[column] = whole_pixel(value + dither[column & 3]);
        from = to;
    }
}

static void draw_star(const Scene *scene, Point at, int index)
{
    const float size = square(square(noise(index, 3)));
    const float strength =
        (0.35f + 0.65f * size) * ease(0.2f, 0.55f, at.y) * (1 - 0.85f * scene->twilight);
    const float radius = greater(0.0017f + 0.002f * size, 1.3f / scene->unit_px);
    const Rgb colour = blend(0xBCD2FF, 0xFFF2D8, noise(index, 4));
    fill_glow(scene, at, radius, radius, colour, strength);
    if (size > 0.9f) {
        fill_glow(scene, at, radius * 3.5f, radius * 0.5f, colour, strength * 0.5f);
        fill_glow(scene, at, radius * 0.5f, radius * 3.5f, colour, strength * 0.5f);
    }
}

void set_time_of_day(Scene *scene, int twilight_percent, float sun_x)
{
    const float risen = saturate((float)(twilight_percent - SUNRISE_BEGINS_PERCENT) /
                                 (100 - SUNRISE_BEGINS_PERCENT));
    scene->twilight = saturate(fabsf((float)twilight_percent) / 100);
    scene->sun = (Point){sun_x, 0.16f + 0.115f * risen};
    scene->glow = twilight_percent < 0 ? (Point){-sun_x, 0.24f}
                                       : (Point){sun_x, greater(scene->sun.y, 0.23f)};
    scene->sun_is_up = risen > 0;
}

void draw_sky(const Scene *scene)
{
    /* No sky is drawn below this height, because the land hides it. */
    const float lowest_sky = 0.14f;
    const int rows = scene_area(scene, 0, lowest_sky, 0, scene->height).bottom;
    for (int row = 0; row < rows; row++)
        draw_sky_row(scene, row);

    /* Stars are placed at fractions of the window, so they move smoothly when it is resized. */
    const int stars = (int)lesser(400 * scene->half_width * scene->height, scene->unit_px * 2);
    for (int i = 0; i < stars; i++) {
        const Point at = {(2 * noise(i, 1) - 1) * scene->half_width, noise(i, 2) * scene->height};
        draw_star(scene, at, i);
    }
    if (scene->sun_is_up) {
        fill_glow(scene, scene->sun, 0.1f, 0.1f, 0xFFF0C0, 0.9f * scene->twilight);
        fill_disc(scene, scene->sun, 0.04f, scene_colour(scene, 0xFF9048, 0xFFFBE0));
    }
}
