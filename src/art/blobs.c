/* The body that joined blocks share, and the round blocks of the Plain look. */
#include "shaders.h"

/* Half of a body's width across the middle of a cell, and where it passes into the next. */
typedef struct {
    float belly, neck;
    float corner_radius;
} BodyWidths;

static const BodyWidths CUSHION = {0.97f, 0.87f, 0.62f}, BLOB = {0.92f, 0.66f, 0.92f};

/* Each quarter of the cell depends on two sides and the corner between them. */
static float body_distance(Point at, unsigned joins, BodyWidths widths)
{
    const bool right = at.x > 0, down = at.y > 0;
    const bool across = joins & (right ? JOIN_RIGHT : JOIN_LEFT);
    const bool along = joins & (down ? JOIN_DOWN : JOIN_UP);
    const Point p = {fabsf(at.x), fabsf(at.y)};
    if (across && along)
        return joins & (unsigned)JOIN_UP_LEFT << (right + 2 * down)
                   ? -1
                   : -circle(p, 1, 1, 1 - widths.neck);
    if (across || along)
        return (across ? p.y : p.x) - widths.belly +
               (widths.belly - widths.neck) * ease(0.05f, 1, across ? p.x : p.y);
    return rounded_box(p, (Point){0, 0}, widths.belly, widths.belly, widths.corner_radius);
}

Colour shade_body(const ShaderInput *in)
{
    const Colour base = opaque(art_ornament_colour(in->sprite.variant));
    const float distance = body_distance(in->at, in->sprite.joins, in->plain ? BLOB : CUSHION);
    if (in->plain)
        return fade(base, coverage(in, distance));

    /* It is darker than the ornaments, so that their shapes stay clear. */
    const Colour dark =
        mix(in->high_contrast ? base : deepen(base), BLACK, in->high_contrast ? 0.6f : 0.25f);
    const Colour velvet =
        mix(dark, base, in->high_contrast ? 0 : 0.12f + 0.4f * ease(-0.4f, 0, distance));
    return fade(mix(lit(base, 0.25f), velvet, coverage(in, distance + 0.08f)),
                coverage(in, distance));
}

/* It has no outline, so that it melts into the body under it. */
Colour shade_blob(const ShaderInput *in)
{
    const Colour base = opaque(art_ornament_colour(in->sprite.variant));
    const float glint = segment(in->at, (Point){-0.5f, -0.33f}, (Point){-0.31f, -0.52f}) - 0.11f;
    return fade(with_mark(in, mix(base, WHITE, 0.55f * coverage(in, glint))),
                coverage(in, circle(in->at, 0, 0, BLOB.belly)));
}
