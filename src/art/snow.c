/* Everything frozen: the disturb blocks, falling flakes and settled snow. */
#include "shaders.h"

enum { SNOW_LIGHT = 0xF6FAFF, ICE_BLUE = 0x8CC4F0, PLAIN_GREY = 0x9AA2B2 };
enum { ICE_WHOLE, ICE_CRACKED, ICE_BREAKING };
enum { FLAKE_DOT, FLAKE_CRYSTAL };

/* Matt, grey-blue and with a face, so that nobody takes it for an ornament. */
Colour shade_snowball(const ShaderInput *in)
{
    const Point p = in->at;
    if (in->plain)
        return fade(mix(opaque(PLAIN_GREY), opaque(0x4A505C), coverage(in, circle(p, 0, 0, 0.62f))),
                    coverage(in, circle(p, 0, 0, 0.84f)));
    const float lumps = wave(p.x * 1.3f + p.y * 0.7f) * wave(p.y * 1.5f - p.x * 0.6f + 0.2f);
    const float distance = circle(p, 0, 0.02f, 0.9f) + 0.016f * lumps;
    if (distance > in->pixel)
        return CLEAR;
    const float shade = ease(0.1f, 1.35f, length(p.x + 0.3f, p.y + 0.38f) + 0.05f * lumps);
    const Colour snow = mix(opaque(0xEAF2FF), opaque(0x8094C4), shade);
    Colour ink = outlined(in, distance, snow, opaque(0xA4B0D0));

    const float eyes = segment(mirror(p), (Point){0.3f, -0.1f}, (Point){0.3f, -0.02f}) - 0.09f;
    const float smile = greater(fabsf(circle(p, 0, 0.1f, 0.22f)) - 0.035f, 0.22f - p.y);
    const float cheeks = ease(0.08f, -0.1f, circle(mirror(p), 0.5f, 0.2f, 0.13f));
    ink = mix(ink, opaque(0xF2A0B4), in->high_contrast ? 0 : 0.55f * cheeks);
    return mix(ink, opaque(in->high_contrast ? 0 : COAL), coverage(in, lesser(eyes, smile)));
}

/* The result is exact only near a crack, because cracks far above or below the point are
 * skipped. */
static float distance_to_crack(Point p)
{
    static const Point cracks[][2] = {
        {{0.2f, -1}, {-0.04f, -0.55f}},    {{-0.04f, -0.55f}, {0.14f, -0.25f}},
        {{0.14f, -0.25f}, {-0.08f, 0.1f}}, {{-0.08f, 0.1f}, {-0.55f, 0.3f}},
        {{-0.55f, 0.3f}, {-1, 0.18f}},     {{-0.08f, 0.1f}, {0.36f, 0.52f}},
        {{0.36f, 0.52f}, {0.28f, 1}},      {{0.14f, -0.25f}, {1, -0.08f}},
    };
    float nearest = 2;
    for (int i = 0; i < COUNT_OF(cracks); i++)
        if (fabsf(2 * p.y - cracks[i][0].y - cracks[i][1].y) < 1)
            nearest = lesser(nearest, segment(p, cracks[i][0], cracks[i][1]));
    return nearest;
}

static Colour ice_surface(const ShaderInput *in, float distance)
{
    const Point p = in->at;
    if (in->plain)
        return opaque(PLAIN_GREY);
    const float diagonal = p.x + p.y;
    const float glints = lesser(fabsf(diagonal + 0.72f) - 0.14f, fabsf(diagonal + 0.38f) - 0.04f);
    const float bevel = 0.65f - 1.05f * ease(-0.25f, 0.25f, diagonal);
    const float face = -0.36f - 0.2f * diagonal + 0.7f * coverage(in, glints * 0.7f);
    return lit(opaque(ICE_BLUE), bevel + (face - bevel) * coverage(in, distance + 0.19f));
}

Colour shade_ice(const ShaderInput *in)
{
    const Point p = in->at;
    const int state = in->sprite.variant;
    const float scale = state == ICE_BREAKING ? 1.08f : 1.35f;
    ShaderInput inner = *in;
    inner.at = (Point){p.x * scale, p.y * scale};
    inner.pixel *= scale;
    const Colour snowball = shade_snowball(&inner);

    const float distance = rounded_box(p, (Point){0, 0}, 0.94f, 0.94f, 0.2f);
    const Colour surface = ice_surface(in, distance);
    const float crack = state == ICE_WHOLE ? 2 : distance_to_crack(p);
    if (state == ICE_BREAKING) {
        const float shards = greater(distance, greater(0.12f - crack, -circle(p, 0, 0, 0.62f)));
        return over(fade(outlined(in, shards, surface, opaque(ICE_BLUE)), 0.9f), snowball);
    }
    Colour cube = outlined(in, distance, surface, opaque(ICE_BLUE));
    cube = over(fade(snowball, in->high_contrast ? 0.7f : 0.42f), cube);
    const Colour split = mix(WHITE, opaque(0x1E3C78), coverage(in, crack - 0.035f));
    return mix(cube, split, coverage(in, crack - 0.07f) * coverage(in, distance + 0.03f));
}

Colour shade_flake(const ShaderInput *in)
{
    if (in->sprite.variant == FLAKE_DOT)
        return fade(WHITE, ease(1.05f, 0.2f, length(in->at.x, in->at.y)));

    const Point p = fold_in_six(in->at);
    const float arm = segment(p, (Point){0, 0}, (Point){0, -0.9f});
    const float outer_twig = segment(p, (Point){0, -0.58f}, (Point){0.2f, -0.74f});
    const float inner_twig = segment(p, (Point){0, -0.28f}, (Point){0.2f, -0.4f});
    const float distance = lesser(arm, lesser(outer_twig, inner_twig)) - 0.045f;
    return fade(opaque(SNOW_LIGHT), coverage(in, distance));
}

/* At most one icicle hangs in each unit of the length. */
static Colour icicle(const ShaderInput *in, Point p, float half_length)
{
    const int slot = (int)(p.x + half_length);
    const float x = (float)slot - half_length + 0.3f + 0.4f * noise(slot, 1);
    if (noise(slot, 2) > 0.45f || fabsf(x) > half_length - 0.7f)
        return CLEAR;
    const float tip = 0.6f + 0.38f * noise(slot, 3);
    const float distance = trapezium((Point){p.x - x, p.y}, 0, 0.2f, tip, 0) - 0.01f;
    return fade(mix(opaque(0xE4F4FF), opaque(ICE_BLUE), ease(-0.1f, 0.1f, p.x - x)),
                0.9f * coverage(in, distance));
}

Colour shade_snow_cap(const ShaderInput *in)
{
    ShaderInput strip = *in;
    strip.pixel *= lesser(in->aspect, 1);
    const float half_length = in->aspect;
    const Point p = {in->at.x * half_length, in->at.y};
    const float top = -0.76f + 0.12f * wave(p.x * 0.13f + 0.1f) + 0.07f * wave(p.x * 0.31f);
    const float bottom = 0.24f + 0.1f * wave(p.x * 0.23f + 0.3f) + 0.07f * wave(p.x * 0.53f);
    const float half_depth = (bottom - top) / 2;
    float distance =
        rounded_box(p, (Point){0, top + half_depth}, half_length, half_depth, half_depth);
    const Colour snow = mix(opaque(SNOW_LIGHT), opaque(SNOW_SHADE),
                            in->high_contrast ? 0 : ease(-0.6f, 0.15f, p.y - bottom));
    return mix(icicle(&strip, p, half_length), snow, coverage(&strip, distance));
}
