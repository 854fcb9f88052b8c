/* The cells of the tetromino game. In the Christmas look each is a wrapped parcel. */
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

enum { GARBAGE_VARIANT = COUNT_OF(tile_colours) - 1 };

/* The distance to the print on each piece's wrapping paper. Every print runs on from one cell into
 * the next. */
static float print_distance(Point p, unsigned variant)
{
    const Point repeated = {wrap(p.x + 0.5f), wrap(p.y + 0.5f)};
    switch (variant) {
    case 0: /* snowflakes */
        return segment(fold_in_six(repeated), (Point){0, 0}, (Point){0, -0.25f}) - 0.04f;
    case 1: /* stars */
        return 0.36f * star_shape((Point){repeated.x / 0.36f, repeated.y / 0.36f});
    case 2: /* icing */
        return fabsf(repeated.y + 0.09f * wave(p.x)) - 0.07f;
    case 3: /* checks */
        return lesser(fabsf(repeated.x), fabsf(repeated.y)) - 0.09f;
    case 4: /* firs */
        return trapezium(repeated, -0.22f, 0, 0.2f, 0.2f) - 0.03f;
    case 5: /* spots */
        return circle(repeated, 0, 0, 0.19f);
    default: /* candy stripes */
        return 0.7f * fabsf(wrap(p.x + p.y)) - 0.13f;
    }
}

/* Garbage is a brick of packed snow. */
static Colour snow_brick(Point p, Colour base)
{
    const float drift = -0.45f + 0.1f * wave(p.x * 0.5f + 0.2f) + 0.05f * wave(p.x * 1.5f);
    return mix(lit(base, -0.1f - 0.2f * p.y), opaque(0xC4D0EA), ease(0.06f, -0.06f, p.y - drift));
}

static Colour parcel(const ShaderInput *in, Colour base)
{
    const Point p = in->at;
    const unsigned variant = (unsigned)in->sprite.variant % COUNT_OF(tile_colours);
    if (variant == GARBAGE_VARIANT)
        return snow_brick(p, base);
    const float print = in->sprite.is_marked ? 0 : coverage(in, print_distance(p, variant));
    const float edge = ease(-0.3f, 0, tile_shape(p));
    return lit(mix(base, WHITE, 0.5f * print),
               -0.1f * p.y - edge * (0.1f + 0.2f * p.x + 0.45f * p.y));
}

Colour shade_tile(const ShaderInput *in)
{
    const Colour base = opaque(art_tile_colour(in->sprite.variant));
    const Colour tile =
        in->plain ? fade(base, coverage(in, greater(fabsf(in->at.x), fabsf(in->at.y)) - 0.95f))
                  : outlined(in, tile_shape(in->at), parcel(in, base), base);
    return in->sprite.variant == GARBAGE_VARIANT ? tile : with_mark(in, tile);
}

Colour shade_ghost(const ShaderInput *in)
{
    const Colour base = lit(opaque(art_tile_colour(in->sprite.variant)), 0.15f);
    const float distance = tile_shape(in->at) + 0.04f;
    const float line_width = greater(in->high_contrast ? 0.18f : 0.11f, in->pixel);
    const float fill = 0.13f + 0.17f * ease(-0.5f, 0, distance);
    const float opacity = 1 - (1 - fill) * coverage(in, distance + line_width);
    return fade(base, opacity * coverage(in, distance) * (in->high_contrast ? 1 : 0.85f));
}
