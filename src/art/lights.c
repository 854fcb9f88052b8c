/* Marks, glows and the moon. */
#include "shaders.h"

static Colour tinted(const Pen *pen, float opacity)
{
    return fade(opaque(pen->sprite.tint), opacity);
}

/* 1 at the centre, and 0 by the outermost pixels. */
static float falloff(const Pen *pen)
{
    const float radius = greater(1 - pen->pixel / 2, 0.5f);
    return square(saturate(1 - (square(pen->at.x) + square(pen->at.y)) / square(radius)));
}

Colour shade_cross(const Pen *pen)
{
    const Point p = {fabsf(pen->at.x), fabsf(pen->at.y)};
    return tinted(pen, cover(pen, segment(p, (Point){0, 0}, (Point){0.5f, 0.5f}) - 0.15f));
}

Colour shade_glow(const Pen *pen)
{
    return tinted(pen, falloff(pen));
}

Colour shade_spark(const Pen *pen)
{
    const float halo = square(falloff(pen));
    const Colour rays = tinted(pen, greater(twinkle(pen->at, 0, 0, 1.25f), 0.4f * halo));
    return mix(rays, WHITE, 0.85f * ease(0.32f, 0, length(pen->at.x, pen->at.y)));
}

Colour shade_disc(const Pen *pen)
{
    return tinted(pen, cover(pen, circle(pen->at, 0, 0, 1)));
}

Colour shade_ring(const Pen *pen)
{
    return tinted(pen, cover(pen, fabsf(circle(pen->at, 0, 0, 0.9f)) - 0.1f));
}

Colour shade_moon(const Pen *pen)
{
    static const struct {
        float x, y, radius;
    } craters[] = {{-0.15f, -0.14f, 0.11f}, {0.13f, 0.12f, 0.085f}, {0.14f, -0.2f, 0.055f},
                   {-0.13f, 0.2f, 0.06f},   {0.3f, -0.02f, 0.04f},  {-0.3f, 0.05f, 0.035f}};
    const Point p = pen->at;
    const float distance = circle(p, 0, 0, 0.42f), glow = falloff(pen);
    const Colour halo =
        fade(opaque(0xC4D4FF), pen->flat ? 0 : glow * (0.17f + 0.6f * square(glow)));
    if (distance > pen->pixel)
        return halo;

    float shade = 0.6f * ease(0.2f, 0.62f, length(p.x + 0.12f, p.y + 0.12f));
    for (int i = 0; i < COUNT_OF(craters); i++)
        shade +=
            0.3f * ease(0.015f, -0.02f, circle(p, craters[i].x, craters[i].y, craters[i].radius));
    return mix(halo, mix(opaque(0xFFFBE4), opaque(0xD2C8AE), shade), cover(pen, distance));
}
