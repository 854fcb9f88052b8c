#include "shading.h"

float coverage(const ShaderInput *in, float distance)
{
    return saturate(0.5f - distance / in->pixel);
}

static float deepen_channel(float value)
{
    return value * (0.18f + 0.4f * value);
}

Colour deepen(Colour base)
{
    /* Losing more green turns yellow shadows amber instead of olive. */
    return (Colour){deepen_channel(base.red), deepen_channel(base.green) * (1 - 0.2f * base.red),
                    deepen_channel(base.blue) + 0.06f, 1};
}

Colour lit(Colour base, float light)
{
    return mix(base, light < 0 ? deepen(base) : WHITE, saturate(fabsf(light)));
}

Colour outlined(const ShaderInput *in, float distance, Colour surface, Colour base)
{
    const Colour rim = in->high_contrast ? WHITE : mix(deepen(base), BLACK, 0.3f);
    const float rim_width = in->high_contrast ? 0.1f : 0.045f;
    const Colour inside =
        mix(rim, in->high_contrast ? base : surface, coverage(in, distance + rim_width));
    return fade(inside, coverage(in, distance));
}

/* Which way the surface leans. Sampling far apart smooths the ridges inside a shape. */
static Point surface_tilt(Shape *shape, Point p, float distance, float depth)
{
    const float reach = depth * 0.4f;
    const float x = shape((Point){p.x + reach, p.y}) - shape((Point){p.x - reach, p.y});
    const float y = shape((Point){p.x, p.y + reach}) - shape((Point){p.x, p.y - reach});
    const float scale = saturate(1 + distance / depth) / (2 * reach);
    return (Point){x * scale, y * scale};
}

Colour glossy(const ShaderInput *in, Shape *shape, float depth, Colour base, Colour pattern)
{
    const float distance = shape(in->at);
    if (distance > in->pixel)
        return CLEAR;
    if (in->high_contrast)
        return outlined(in, distance, base, base);

    const Point tilt = surface_tilt(shape, in->at, distance, depth);
    const float from_lamp = length(tilt.x + 0.36f, tilt.y + 0.46f);
    const float bounce = ease(0.6f, 1, tilt.x * 0.5f + tilt.y * 0.87f);
    const float light = 0.24f - from_lamp * (0.2f + 0.42f * from_lamp) + 0.65f * bounce;
    Colour surface = lit(over(pattern, base), light);
    surface = mix(surface, WHITE, 0.85f * ease(0.24f, 0.08f, from_lamp));
    return outlined(in, distance, surface, base);
}
