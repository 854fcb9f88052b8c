/* Round, plump numerals, for the number of a chain. */
#include "shaders.h"

/* The path of a pen: straight, or clockwise round a centre. A whole circle ends where it began. */
typedef struct {
    Point from, to;
    bool is_arc;
    Point centre;
} Stroke;

typedef struct {
    int count;
    Stroke strokes[4];
} Numeral;

/* clang-format off */
#define LINE(x0, y0, x1, y1) {{x0, y0}, {x1, y1}, false, {0, 0}}
#define ARC(x0, y0, x1, y1, x, y) {{x0, y0}, {x1, y1}, true, {x, y}}

/* In hundredths of half the image's height. */
static const Numeral numerals[] = {
    {4, {ARC(-38, -28, 38, -28, 0, -28), ARC(38, 28, -38, 28, 0, 28),
         LINE(-38, -28, -38, 28), LINE(38, -28, 38, 28)}},
    {2, {LINE(-25, -44, 10, -66), LINE(10, -66, 10, 66)}},
    {3, {ARC(-35, -38, 27, -6, 0, -30), LINE(27, -6, -36, 66), LINE(-36, 66, 38, 66)}},
    {2, {ARC(-29, -48, -1, -4, -1, -35), ARC(0, -6, -33, 44, 0, 30)}},
    {3, {LINE(-6, -66, -40, 26), LINE(-40, 26, 41, 26), LINE(22, -12, 22, 66)}},
    {3, {LINE(32, -66, -24, -66), LINE(-24, -66, -28, -4), ARC(-28, -4, -34, 50, -2, 26)}},
    {2, {ARC(38, 28, 38, 28, 0, 28), LINE(16, -66, -32, 8)}},
    {2, {LINE(-38, -66, 38, -66), LINE(38, -66, -10, 66)}},
    {2, {ARC(31, -36, 31, -36, 0, -36), ARC(37, 30, 37, 30, 0, 30)}},
    {2, {ARC(38, -28, 38, -28, 0, -28), LINE(-16, 66, 32, -8)}},
};
/* clang-format on */

static Point seen_from(Point origin, Point p)
{
    return (Point){p.x - origin.x, p.y - origin.y};
}

static bool is_clockwise_of(Point a, Point b)
{
    return a.y * b.x - a.x * b.y >= 0;
}

static float stroke_distance(Point at, const Stroke *stroke)
{
    if (!stroke->is_arc)
        return segment(at, stroke->from, stroke->to);
    const Point p = seen_from(stroke->centre, at), from = seen_from(stroke->centre, stroke->from),
                to = seen_from(stroke->centre, stroke->to);
    const bool after_start = is_clockwise_of(p, from), before_end = is_clockwise_of(to, p);
    const bool is_over_half = is_clockwise_of(from, to);
    if (is_over_half ? after_start || before_end : after_start && before_end)
        return fabsf(length(p.x, p.y) - length(from.x, from.y));
    return lesser(circle(p, from.x, from.y, 0), circle(p, to.x, to.y, 0));
}

Colour shade_digit(const ShaderInput *in)
{
    const Numeral *const numeral = &numerals[(unsigned)in->sprite.variant % COUNT_OF(numerals)];
    const Point p = {in->at.x * DIGIT_WIDTH_PERCENT, in->at.y * 100};
    float from_path = 100;
    for (int i = 0; i < numeral->count; i++)
        from_path = lesser(from_path, stroke_distance(p, &numeral->strokes[i]));
    const float distance = from_path / 100 - 0.18f;
    if (distance > 0.13f + in->pixel)
        return CLEAR;

    const Colour shadow = opaque(in->high_contrast ? 0 : 0x10163A);
    if (distance > in->pixel)
        return fade(shadow, coverage(in, distance - 0.12f));
    const Colour tint = opaque(in->sprite.tint);
    const Colour face = in->high_contrast ? tint : lit(tint, 0.15f - 0.6f * in->at.y);
    const Colour rimmed = mix(WHITE, face, coverage(in, distance + 0.035f));
    return mix(shadow, rimmed, coverage(in, distance));
}
