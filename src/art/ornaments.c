/* The eight blocks of Holy Night. */
#include "shaders.h"

enum { GOLD = 0xFFD766, TRUNK_BROWN = 0xA8642E };

static float ball_shape(Point p)
{
    return circle(p, 0, 0.09f, 0.87f);
}

static float ball_cap_shape(Point p)
{
    return rounded_box(p, (Point){0, -0.81f}, 0.25f, 0.17f, 0.09f);
}

static Colour bauble(const ShaderInput *in, Colour base)
{
    const Point p = in->at;
    /* The band sags, so that it seems to go round the ball. */
    const float off_band = p.y - 0.34f + 0.24f * square(p.x);
    const float zigzag = fabsf(off_band + 0.32f * fabsf(wrap(p.x * 2.4f)) - 0.08f) * 0.8f - 0.036f;
    const float hems = fabsf(fabsf(off_band) - 0.21f) - 0.02f;
    const Colour pattern = fade(opaque(0xFFE9D6), coverage(in, lesser(zigzag, hems)));
    return over(glossy(in, ball_cap_shape, 0.2f, opaque(GOLD), CLEAR),
                glossy(in, ball_shape, 0.87f, base, pattern));
}

static float fir_top_shape(Point p)
{
    return trapezium(p, -0.85f, 0.02f, -0.36f, 0.49f) - 0.13f;
}

static float fir_middle_shape(Point p)
{
    return trapezium(p, -0.4f, 0.26f, 0.13f, 0.71f) - 0.13f;
}

static float fir_bottom_shape(Point p)
{
    return trapezium(p, 0.1f, 0.42f, 0.66f, 0.84f) - 0.13f;
}

static float trunk_shape(Point p)
{
    return rounded_box(p, (Point){0, 0.78f}, 0.24f, 0.2f, 0.08f);
}

static Colour fir(const ShaderInput *in, Colour base)
{
    static const struct {
        Shape *shape;
        float top, bottom;
    } tiers[] = {{fir_top_shape, -1, -0.23f},
                 {fir_middle_shape, -0.53f, 0.26f},
                 {fir_bottom_shape, -0.03f, 0.79f}};
    const Point p = in->at;
    const float beads = p.y < 0.26f
                            ? circle(mirror(p), 0.22f, 0, 0.08f)
                            : circle(mirror(p), fabsf(p.x) < 0.22f ? 0 : 0.44f, 0.52f, 0.08f);
    Colour pattern = fade(opaque(0xFFF6C8), coverage(in, beads)), ink = CLEAR;
    for (int i = 0; i < COUNT_OF(tiers) && ink.alpha < 1; i++)
        if (p.y > tiers[i].top - in->pixel && p.y < tiers[i].bottom + in->pixel)
            ink = over(ink, glossy(in, tiers[i].shape, 0.3f, base, pattern));
    return over(ink, glossy(in, trunk_shape, 0.2f, opaque(TRUNK_BROWN), CLEAR));
}

static float drop_shape(Point p)
{
    /* A circle, and its two tangents that meet at the tip. */
    const Point side = {0.766f, -0.643f}, tip = {0, -0.9f};
    const float tip_radius = 0.08f, radius = 0.78f, centre = 0.19f;
    p = mirror(p);
    if ((p.y - centre) * side.x - p.x * side.y > 0)
        return circle(p, 0, centre, radius);
    if ((p.y - tip.y) * side.x - p.x * side.y < 0)
        return circle(p, tip.x, tip.y, tip_radius);
    return p.x * side.x + (p.y - centre) * side.y - radius;
}

static Colour drop(const ShaderInput *in, Colour base)
{
    const Point p = in->at;
    const float pooled_light = ease(0.1f, -0.5f, circle(p, 0.08f, 0.55f, 0.55f));
    const Colour pattern = over(fade(WHITE, twinkle(p, 0.16f, 0.34f, 0.46f)),
                                fade(opaque(0x58B4FF), 0.7f * pooled_light));
    return glossy(in, drop_shape, 0.75f, base, pattern);
}

static Colour star(const ShaderInput *in, Colour base)
{
    const float shrink = 2.3f;
    const Point inner = {in->at.x * shrink, in->at.y * shrink - 0.09f};
    const float inlay =
        length(inner.x, inner.y) < 1.2f ? coverage(in, star_shape(inner) / shrink) : 0;
    return glossy(in, star_shape, 0.42f, base, fade(opaque(0xFFFBD8), 0.85f * inlay));
}

static float box_shape(Point p)
{
    return rounded_box(p, (Point){0, 0.32f}, 0.73f, 0.55f, 0.13f);
}

static float lid_shape(Point p)
{
    return rounded_box(p, (Point){0, -0.28f}, 0.87f, 0.24f, 0.11f);
}

static float bow_shape(Point p)
{
    p = mirror(p);
    const float loop = segment(p, (Point){0.04f, -0.56f}, (Point){0.34f, -0.67f});
    return loop - 0.09f - 0.34f * lesser(p.x, 0.36f);
}

static Colour gift(const ShaderInput *in, Colour base)
{
    const Point p = in->at;
    const Colour satin = mix(base, WHITE, 0.72f);
    const Colour ribbon = fade(satin, coverage(in, fabsf(p.x) - 0.16f));
    const Colour lid_shadow = fade(deepen(base), 0.7f * ease(0.2f, -0.05f, p.y));
    const float crease = segment(mirror(p), (Point){0.14f, -0.6f}, (Point){0.33f, -0.67f}) - 0.05f;
    Colour ink = glossy(in, bow_shape, 0.2f, satin, fade(base, coverage(in, crease)));
    ink = over(ink, glossy(in, lid_shape, 0.22f, lit(base, 0.1f), ribbon));
    return over(ink, glossy(in, box_shape, 0.3f, base, over(lid_shadow, ribbon)));
}

static Colour diamond(const ShaderInput *in, Colour base)
{
    const Point p = in->at;
    const float across = fabsf(p.x), down = fabsf(p.y);
    const float distance =
        -smooth_union((1.08f - across - down) * 0.707f, 0.97f - greater(across, down), 0.1f);
    const float left = coverage(in, p.x), upper = coverage(in, p.y);
    const float facet = -0.75f + 0.5f * left + 0.85f * upper + 0.25f * distance;
    const float table = 0.15f - 0.4f * (p.x + p.y), table_edge = distance + 0.36f;
    const float light = facet + (table - facet) * coverage(in, table_edge);
    Colour surface = mix(lit(base, light), WHITE, 0.5f * coverage(in, fabsf(table_edge) - 0.012f));
    surface = mix(surface, WHITE, twinkle(p, -0.26f, -0.28f, 0.45f));
    return outlined(in, distance, surface, base);
}

static float bell_shape(Point p)
{
    const float dome = segment(p, (Point){0, -0.28f}, (Point){0, 0.6f}) - 0.55f;
    const float skirt = segment(p, (Point){-0.76f, 0.55f}, (Point){0.76f, 0.55f}) - 0.17f;
    return -smooth_union(-smooth_union(dome, skirt, 0.42f), 0.72f - p.y, 0.08f);
}

static float clapper_and_loop_shape(Point p)
{
    return lesser(circle(p, 0, 0.73f, 0.25f), circle(p, 0, -0.8f, 0.18f));
}

static Colour bell(const ShaderInput *in, Colour base)
{
    const float band = fabsf(in->at.y - 0.34f + 0.12f * square(in->at.x)) - 0.06f;
    return over(glossy(in, bell_shape, 0.55f, base, fade(opaque(0xFFE6A8), coverage(in, band))),
                glossy(in, clapper_and_loop_shape, 0.22f, opaque(GOLD), CLEAR));
}

static float heart_shape(Point p)
{
    p = mirror(p);
    const float lobe = segment(p, (Point){0.44f, -0.35f}, (Point){-0.3f, 0.56f}) - 0.51f;
    return -smooth_union(-lobe, 0.95f - p.y, 0.1f);
}

static Colour heart(const ShaderInput *in, Colour base)
{
    const float piping = fabsf(heart_shape(in->at) + 0.25f) - 0.03f;
    const Colour blush = fade(opaque(0xFFB4C8), 0.8f * coverage(in, piping));
    /* The base colour is mixed in again, because shaded white would look as grey as a snowball. */
    const Colour ink = glossy(in, heart_shape, 0.5f, base, blush);
    return mix(ink, fade(over(blush, base), ink.alpha), in->high_contrast ? 0 : 0.4f);
}

/* The red is dark and the green light, which helps red-green blind players. */
static const struct {
    Rgb colour;
    Colour (*paint)(const ShaderInput *in, Colour base);
} ornaments[] = {
    {0xF02B3F, bauble}, {0x35CE62, fir},     {0x2F6EFF, drop}, {0xFFDC2E, star},
    {0xAE50F2, gift},   {0x3FE0F0, diamond}, {0xFF8D1E, bell}, {0xFFF6F4, heart},
};

Rgb art_ornament_colour(int variant)
{
    return ornaments[(unsigned)variant % COUNT_OF(ornaments)].colour;
}

Colour shade_ornament(const ShaderInput *in)
{
    if (in->plain)
        return shade_blob(in);
    const unsigned index = (unsigned)in->sprite.variant % COUNT_OF(ornaments);
    return ornaments[index].paint(in, opaque(ornaments[index].colour));
}

Colour shade_tumbling_ornament(const ShaderInput *in)
{
    /* It is drawn smaller, so that its corners stay inside the image as it turns. */
    const float shrink = 1.25f, turns = (float)in->sprite.tint / 360;
    const float sine = shrink * wave(turns), cosine = shrink * wave(turns + 0.25f);
    ShaderInput turned = *in;
    turned.at = (Point){in->at.x * cosine + in->at.y * sine, in->at.y * cosine - in->at.x * sine};
    turned.pixel *= shrink;
    return shade_ornament(&turned);
}
