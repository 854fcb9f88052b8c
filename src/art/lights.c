/* The small sprites of the interface and of effects: icons, plain shapes, glows and the moon. */
#include "shaders.h"

static Colour tinted(const ShaderInput *in, float opacity)
{
    return fade(opaque(in->sprite.tint), opacity);
}

/* 1 at the centre, and 0 by the outermost pixels. */
static float falloff(const ShaderInput *in)
{
    const float radius = greater(1 - in->pixel / 2, 0.5f);
    return square(saturate(1 - (square(in->at.x) + square(in->at.y)) / square(radius)));
}

Colour shade_cross(const ShaderInput *in)
{
    const Point p = {fabsf(in->at.x), fabsf(in->at.y)};
    return tinted(in, coverage(in, segment(p, (Point){0, 0}, (Point){0.5f, 0.5f}) - 0.15f));
}

Colour shade_glow(const ShaderInput *in)
{
    return tinted(in, falloff(in));
}

Colour shade_spark(const ShaderInput *in)
{
    const float halo = square(falloff(in));
    const Colour rays = tinted(in, greater(twinkle(in->at, 0, 0, 1.25f), 0.4f * halo));
    return mix(rays, WHITE, 0.85f * ease(0.32f, 0, length(in->at.x, in->at.y)));
}

Colour shade_disc(const ShaderInput *in)
{
    return tinted(in, coverage(in, circle(in->at, 0, 0, 1)));
}

Colour shade_corner(const ShaderInput *in)
{
    const int corner = in->sprite.variant;
    return tinted(in, coverage(in, circle(in->at, corner % 2 ? -1 : 1, corner / 2 ? -1 : 1, 2)));
}

Colour shade_ring(const ShaderInput *in)
{
    return tinted(in, coverage(in, fabsf(circle(in->at, 0, 0, 0.9f)) - 0.1f));
}

/* It is drawn in units that are the same across as down, so that it is not stretched. */
Colour shade_stroke(const ShaderInput *in)
{
    const Point half = {greater(in->aspect, 1), greater(1 / in->aspect, 1)};
    const float radius = (float)in->sprite.variant * in->pixel / 2;
    const float down = in->sprite.joins & JOIN_UP_RIGHT ? -1 : 1;
    const Point p = {in->at.x * half.x, in->at.y * half.y * down};
    const Point end = {greater(half.x - radius, in->pixel / 100), half.y - radius};
    return tinted(in, coverage(in, segment(p, (Point){-end.x, -end.y}, end) - radius));
}

Colour shade_arrow(const ShaderInput *in)
{
    const int way = in->sprite.variant;
    const Point p = way == 2 ? (Point){in->at.y, fabsf(in->at.x)}
                             : (Point){way ? in->at.x : -in->at.x, fabsf(in->at.y)};
    return tinted(in, coverage(in, segment(p, (Point){0.35f, 0}, (Point){-0.3f, 0.7f}) - 0.22f));
}

Colour shade_play(const ShaderInput *in)
{
    const Point upright = {in->at.y, -in->at.x};
    return tinted(in, coverage(in, trapezium(upright, -0.7f, 0, 0.55f, 0.72f) - 0.18f));
}

Colour shade_beam(const ShaderInput *in)
{
    const float down = (in->at.y + 1) / 2;
    return tinted(in, square(1 - square(in->at.x)) * square(down) * ease(1, 0.86f, down) * 1.3f);
}

Colour shade_star(const ShaderInput *in)
{
    return fade(lit(opaque(in->sprite.tint), in->high_contrast ? 0 : -0.35f * in->at.y),
                coverage(in, star_shape(in->at) + 0.03f));
}

Colour shade_warning(const ShaderInput *in)
{
    const Point p = in->at;
    const float distance = trapezium(p, -0.68f, 0, 0.64f, 0.74f) - 0.22f;
    const float sign = lesser(segment(p, (Point){0, -0.32f}, (Point){0, 0.12f}) - 0.11f,
                              circle(p, 0, 0.48f, 0.125f));
    const Colour face = mix(WHITE, opaque(in->sprite.tint), coverage(in, distance + 0.09f));
    return fade(mix(face, WHITE, coverage(in, sign)), coverage(in, distance));
}

static float clock_hand(Point p, float turns, float reach, float radius)
{
    return segment(p, (Point){0, 0}, (Point){reach * wave(turns), -reach * wave(turns + 0.25f)}) -
           radius;
}

Colour shade_clock_hands(const ShaderInput *in)
{
    const float hours = (float)in->sprite.variant / 60;
    return tinted(in, coverage(in, lesser(clock_hand(in->at, hours, 0.72f, 0.055f),
                                          clock_hand(in->at, hours / 12, 0.44f, 0.09f))));
}

Colour shade_moon(const ShaderInput *in)
{
    static const struct {
        float x, y, radius;
    } craters[] = {{-0.15f, -0.14f, 0.11f}, {0.13f, 0.12f, 0.085f}, {0.14f, -0.2f, 0.055f},
                   {-0.13f, 0.2f, 0.06f},   {0.3f, -0.02f, 0.04f},  {-0.3f, 0.05f, 0.035f}};
    const Point p = in->at;
    const float distance = circle(p, 0, 0, 0.42f), glow = falloff(in);
    const Colour halo =
        fade(opaque(0xC4D4FF), in->high_contrast ? 0 : glow * (0.17f + 0.6f * square(glow)));
    if (distance > in->pixel)
        return halo;

    float shade = 0.6f * ease(0.2f, 0.62f, length(p.x + 0.12f, p.y + 0.12f));
    for (int i = 0; i < COUNT_OF(craters); i++)
        shade +=
            0.3f * ease(0.015f, -0.02f, circle(p, craters[i].x, craters[i].y, craters[i].radius));
    return mix(halo, mix(opaque(0xFFFBE4), opaque(0xD2C8AE), shade), coverage(in, distance));
}
