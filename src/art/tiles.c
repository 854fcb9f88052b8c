/* The cells of the tetromino game. */
#include "shaders.h"

static const Rgb tile_colours[] = {0x2CD4EC, 0x3468F5, 0xFF8D1E, 0xFFD52E,
                                   0x3CCB58, 0xAE50F2, 0xF0344A, 0x8590A8};

Rgb art_tile_colour(int variant)
{
    return tile_colours[(unsigned)variant % COUNT_OF(tile_colours)];
}

static float tile_shape(Point p)
{
    return rounded_box(p, (Point){0, 0}, 0.97f, 0.97f, 0.22f);
}

Colour shade_tile(const ShaderInput *in)
{
    const Point p = in->at;
    const Colour base = opaque(art_tile_colour(in->sprite.variant));
    const float face = rounded_box(p, (Point){0, 0}, 0.68f, 0.68f, 0.14f);
    const float upper_left = ease(0.2f, -0.2f, p.x + p.y);
    const float top_or_bottom = ease(-0.12f, 0.12f, fabsf(p.y) - fabsf(p.x));
    const float bevel = -0.4f + 0.62f * upper_left + top_or_bottom * (0.55f * upper_left - 0.3f);
    /* The face looks like glass: it is brightest at the lower right, and has a reflection at the
     * top. */
    const float glass = 0.25f * p.y + 0.08f * p.x;
    const float reflection = coverage(in, p.y + 0.2f + 0.22f * p.x - 0.18f * square(p.x));
    const Colour inner = mix(lit(base, glass), WHITE, reflection * (0.16f - 0.4f * lesser(p.y, 0)));
    Colour surface = mix(lit(base, bevel), inner, coverage(in, face));
    surface = mix(surface, WHITE, twinkle(p, -0.62f, -0.62f, 0.4f));
    return outlined(in, tile_shape(p), surface, base);
}

Colour shade_ghost(const ShaderInput *in)
{
    const Colour base = lit(opaque(art_tile_colour(in->sprite.variant)), 0.15f);
    const float distance = tile_shape(in->at) + 0.04f;
    const float line_width = greater(in->flat ? 0.18f : 0.11f, in->pixel);
    const float fill = 0.13f + 0.17f * ease(-0.5f, 0, distance);
    const float opacity = 1 - (1 - fill) * coverage(in, distance + line_width);
    return fade(base, opacity * coverage(in, distance) * (in->flat ? 1 : 0.85f));
}
