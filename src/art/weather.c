/* Garbage before it lands: snowballs in flight, and the weather that stands for what is queued.
 * None of the weather is round or square, so that nobody takes it for a block. */
#include "shaders.h"

typedef enum { FLAKE, SMALL_CLOUD, SNOW_CLOUD, THUNDERCLOUD, WHIRLWIND, WEATHER_KINDS } Weather;

static Colour cloud(const ShaderInput *in, float y, float size, Rgb top, Rgb underside)
{
    const Point p = {in->at.x / size, (in->at.y - y) / size};
    const float base = segment(p, (Point){-0.62f, 0.2f}, (Point){0.62f, 0.2f}) - 0.34f;
    const float heaps = lesser(circle(p, -0.24f, -0.14f, 0.46f), circle(p, 0.32f, -0.02f, 0.36f));
    return fade(mix(opaque(top), opaque(underside), ease(-0.3f, 0.6f, p.y)),
                coverage(in, size * lesser(base, heaps)));
}

static Colour flake(const ShaderInput *in)
{
    const Point p = fold_in_six(in->at);
    const float arm = segment(p, (Point){0, 0}, (Point){0, -0.52f});
    return fade(WHITE, coverage(in, arm - 0.08f));
}

static Colour falling_snow(const ShaderInput *in)
{
    const Point p = mirror(in->at);
    return fade(WHITE,
                coverage(in, lesser(circle(p, 0, 0.76f, 0.17f), circle(p, 0.55f, 0.58f, 0.17f))));
}

static Colour lightning(const ShaderInput *in)
{
    const Point p = in->at;
    const float upper = segment(p, (Point){0.14f, -0.2f}, (Point){-0.2f, 0.36f});
    const float middle = segment(p, (Point){-0.2f, 0.36f}, (Point){0.22f, 0.32f});
    const float lower = segment(p, (Point){0.22f, 0.32f}, (Point){-0.12f, 0.9f});
    const float distance = lesser(upper, lesser(middle, lower)) - 0.12f + 0.06f * p.y;
    return fade(opaque(0xFFE14A), coverage(in, distance));
}

static Colour whirlwind(const ShaderInput *in)
{
    float distance = 1;
    for (int band = 0; band < 5; band++) {
        const float down = (float)band / 4, y = 1.56f * down - 0.78f;
        const float x = 0.16f * wave(down * 0.9f), reach = 0.78f - 0.7f * down;
        distance = lesser(distance, segment(in->at, (Point){x - reach, y}, (Point){x + reach, y}));
    }
    return fade(mix(opaque(0xFF6A6A), opaque(0xFFD8D0), ease(-1, 1, in->at.x)),
                coverage(in, distance - 0.14f));
}

Colour shade_weather(const ShaderInput *in)
{
    switch ((Weather)((unsigned)in->sprite.variant % WEATHER_KINDS)) {
    case FLAKE:
        return flake(in);
    case SMALL_CLOUD:
        return cloud(in, 0.02f, 0.92f, 0xFFFFFF, 0xC4D0EA);
    case SNOW_CLOUD:
        return over(cloud(in, -0.3f, 1, 0x9CC0F4, 0x5874B4), falling_snow(in));
    case THUNDERCLOUD:
        return over(lightning(in), cloud(in, -0.32f, 1, 0xB08CE0, 0x6A4AA0));
    default:
        return whirlwind(in);
    }
}

Colour shade_thrown(const ShaderInput *in)
{
    const Point p = in->at;
    const float lumps = wave(p.x * 1.3f + p.y * 0.7f) * wave(p.y * 1.5f - p.x * 0.6f);
    const float shade = ease(0.3f, 1.5f, length(p.x + 0.3f, p.y + 0.38f) + 0.1f * lumps);
    return outlined(in, circle(p, 0, 0, 0.92f) + 0.03f * lumps,
                    mix(WHITE, opaque(SNOW_SHADE), shade), opaque(0xDCE8FF));
}
