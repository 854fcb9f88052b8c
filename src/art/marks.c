/* Eight signs that tell blocks of one shape apart without their colour. */
#include "shaders.h"

static float mark_distance(Point at, unsigned variant)
{
    const Point p = {fabsf(at.x), fabsf(at.y)}, centre = {0, 0};
    switch (variant % 8) {
    case 0: /* a bar */
        return rounded_box(p, centre, 0.52f, 0.15f, 0.08f);
    case 1:
        return trapezium(at, -0.42f, 0, 0.34f, 0.42f) - 0.04f;
    case 2: /* a hollow square */
        return fabsf(greater(p.x, p.y) - 0.33f) - 0.1f;
    case 3:
        return circle(p, 0, 0, 0.36f);
    case 4: /* a plus */
        return lesser(rounded_box(p, centre, 0.5f, 0.12f, 0.06f),
                      rounded_box(p, centre, 0.12f, 0.5f, 0.06f));
    case 5: /* two upright bars */
        return rounded_box(p, (Point){0.27f, 0}, 0.12f, 0.48f, 0.06f);
    case 6: /* a slash */
        return segment(at, (Point){-0.36f, 0.36f}, (Point){0.36f, -0.36f}) - 0.14f;
    default: /* a ring */
        return fabsf(circle(p, 0, 0, 0.34f)) - 0.1f;
    }
}

Colour with_mark(const ShaderInput *in, Colour under)
{
    if (!in->sprite.is_marked && !in->high_contrast)
        return under;
    const float ink = coverage(in, mark_distance(in->at, (unsigned)in->sprite.variant));
    return mix(under, BLACK, ink * (in->high_contrast ? 1 : 0.72f));
}
