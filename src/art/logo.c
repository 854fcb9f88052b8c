/* The letters of the title, in both languages: thick pen strokes of gold, with snow on them. */
#include "shaders.h"

/* A letter is drawn on a grid from 0 to GRID, which has a margin for its pen and outline. */
enum { GRID = 100, MARGIN = 20, OUTLINE = 5, SHADOW = 4, SNOW_DEPTH = 3 };
enum { PALE_GOLD = 0xFFF0A0, AMBER = 0xFFA02A, WINE = 0x8E1230, NIGHT = 0x1A0A2A };

/* A quadratic Bézier curve, from (x0, y0) to (x2, y2). It bends towards (x1, y1). */
typedef struct {
    int8_t x0, y0, x1, y1, x2, y2;
} PenStroke;

typedef struct {
    const PenStroke *strokes;
    int count;
    int snowy; /* so many of the first strokes carry snow */
    float pen_radius;
} Glyph;

/* clang-format off */
#define LINE(x0, y0, x2, y2) {x0, y0, ((x0) + (x2)) / 2, ((y0) + (y2)) / 2, x2, y2}
#define GLYPH(pen_radius, snowy, ...) \
    {(const PenStroke[]){__VA_ARGS__}, COUNT_OF(((PenStroke[]){__VA_ARGS__})), snowy, pen_radius}

static const Glyph glyphs[LETTER_COUNT] = {
    [LETTER_CAPITAL_O] = GLYPH(12.5f, 2,
        {15, 51, 16, 10, 51, 8}, {51, 8, 84, 10, 85, 47}, {85, 47, 84, 88, 49, 89},
        {49, 89, 16, 88, 15, 51}),
    [LETTER_O] = GLYPH(11, 2,
        {26, 65, 27, 39, 51, 38}, {51, 38, 73, 39, 74, 63}, {74, 63, 73, 89, 49, 90},
        {49, 90, 27, 89, 26, 65}),
    [LETTER_T] = GLYPH(10.5f, 2,
        LINE(30, 42, 68, 40), LINE(48, 16, 46, 72), {46, 72, 46, 93, 67, 89}),
    [LETTER_S] = GLYPH(9.5f, 2,
        {67, 42, 60, 36, 49, 36}, {49, 36, 32, 37, 33, 49}, {33, 49, 34, 59, 50, 63},
        {50, 63, 67, 67, 67, 78}, {67, 78, 67, 91, 49, 91}, {49, 91, 38, 91, 31, 85}),
    [LETTER_H] = GLYPH(11, 3,
        LINE(30, 8, 28, 90), {29, 60, 36, 39, 53, 39}, {53, 39, 72, 39, 72, 60},
        LINE(72, 60, 72, 90)),
    [LETTER_DOTLESS_I] = GLYPH(11, 0, LINE(50, 44, 50, 90)),
    [LETTER_M] = GLYPH(10.5f, 5,
        LINE(12, 40, 12, 90), {12, 58, 17, 39, 33, 39}, {33, 39, 50, 39, 50, 58},
        {50, 58, 55, 39, 71, 39}, {71, 39, 88, 39, 88, 58}, LINE(50, 58, 50, 90),
        LINE(88, 58, 88, 90)),
    [LETTER_N] = GLYPH(11, 3,
        LINE(28, 40, 28, 90), {28, 60, 36, 39, 53, 39}, {53, 39, 72, 39, 72, 60},
        LINE(72, 60, 72, 90)),

    [LETTER_SEI] = GLYPH(5, 2,
        LINE(4, 4, 52, 4), LINE(64, 10, 94, 10), LINE(14, 4, 14, 46), LINE(42, 4, 42, 54),
        LINE(14, 18, 42, 18), LINE(14, 32, 42, 32), LINE(2, 48, 50, 44), LINE(64, 10, 66, 42),
        LINE(94, 10, 92, 42), LINE(66, 40, 92, 40), LINE(14, 66, 86, 66), LINE(20, 82, 80, 82),
        LINE(2, 98, 98, 98), LINE(50, 66, 50, 98)),
    [LETTER_YA] = GLYPH(5.8f, 2,
        LINE(50, 0, 50, 14), LINE(4, 16, 96, 16), {30, 30, 22, 48, 3, 62}, LINE(20, 48, 20, 98),
        {58, 29, 50, 48, 37, 60}, LINE(55, 39, 87, 39), {87, 39, 78, 85, 37, 98},
        LINE(64, 53, 68, 57), {47, 55, 62, 89, 97, 97}),
    [LETTER_NO] = GLYPH(8.5f, 2,
        {11, 60, 12, 23, 52, 22}, {52, 22, 89, 24, 90, 56}, {90, 56, 89, 86, 59, 91},
        {54, 24, 51, 62, 35, 80}, {35, 80, 28, 86, 21, 82}, {21, 82, 11, 75, 11, 60}),
    [LETTER_O_OF_OTOSHI] = GLYPH(5.3f, 3,
        LINE(4, 14, 96, 14), LINE(32, 2, 32, 24), LINE(68, 2, 68, 24), LINE(10, 34, 20, 42),
        LINE(4, 56, 14, 62), LINE(8, 96, 22, 78), {56, 30, 48, 45, 34, 52}, LINE(52, 37, 84, 37),
        {84, 37, 68, 61, 32, 70}, {48, 45, 66, 63, 97, 68}, LINE(44, 78, 86, 78),
        LINE(44, 78, 46, 98), LINE(86, 78, 84, 98), LINE(46, 98, 84, 98)),
    [LETTER_TO] = GLYPH(9, 2,
        {34, 10, 36, 32, 44, 48}, {78, 32, 50, 44, 36, 54}, {36, 54, 18, 68, 24, 80},
        {24, 80, 30, 91, 52, 91}, {52, 91, 68, 91, 80, 88}),
    [LETTER_SHI] = GLYPH(9, 1,
        LINE(30, 10, 28, 66), {28, 66, 28, 93, 52, 92}, {52, 92, 74, 91, 86, 66}),
    [LETTER_MONO] = GLYPH(5.3f, 4,
        LINE(26, 3, 26, 98), {59, 3, 54, 28, 44, 42}, LINE(56, 22, 98, 22), {11, 14, 9, 32, 2, 44},
        LINE(10, 30, 38, 30), {3, 69, 22, 63, 39, 55}, {98, 22, 98, 70, 93, 90},
        {93, 90, 90, 100, 77, 96}, {68, 23, 63, 54, 46, 69}, {83, 23, 78, 70, 53, 92}),

    [LETTER_CAPITAL_F] = GLYPH(12, 0,
        LINE(32, 10, 28, 90), LINE(32, 10, 74, 9), LINE(31, 50, 64, 49)),
    [LETTER_CAPITAL_E] = GLYPH(11.5f, 0,
        LINE(31, 10, 28, 90), LINE(31, 10, 72, 9), LINE(30, 50, 64, 49), LINE(28, 90, 72, 89)),
    [LETTER_CAPITAL_V] = GLYPH(12, 0, LINE(22, 10, 49, 90), LINE(79, 10, 49, 90)),
    [LETTER_CAPITAL_R] = GLYPH(11, 0,
        LINE(28, 10, 26, 90), {28, 10, 74, 5, 74, 32}, {74, 32, 73, 56, 28, 55},
        LINE(50, 56, 74, 90)),
};
/* clang-format on */

/* Whether all three of a stroke's coordinates lie to one side of the span. */
static bool misses(int from, int to, int a, int b, int c)
{
    return (a < from && b < from && c < from) || (a > to && b > to && c > to);
}

/* The vector from the stroke's nearest point to `p`. The search for that point starts in the middle
 * of the stroke and slides along the tangent twice, which is enough for a stroke that bends by no
 * more than a right angle. */
static Point offset_from(const PenStroke *s, Point p)
{
    const Point start = {p.x - (float)s->x0, p.y - (float)s->y0};
    const Point speed = {2 * (float)(s->x1 - s->x0), 2 * (float)(s->y1 - s->y0)};
    const Point bend = {(float)(s->x0 - 2 * s->x1 + s->x2), (float)(s->y0 - 2 * s->y1 + s->y2)};
    const bool is_straight = fabsf(bend.x) + fabsf(bend.y) <= 2;
    float t = 0.5f;
    for (int slides_left = is_straight ? 1 : 2;; slides_left--) {
        const Point offset = {start.x - t * (speed.x + t * bend.x),
                              start.y - t * (speed.y + t * bend.y)};
        if (slides_left == 0)
            return offset;
        const Point tangent = {speed.x + 2 * t * bend.x, speed.y + 2 * t * bend.y};
        t = saturate(t + (offset.x * tangent.x + offset.y * tangent.y) /
                             (square(tangent.x) + square(tangent.y)));
    }
}

/* What one pass over the strokes finds out. The first three are signed distances. */
typedef struct {
    float ink, shadow, snow;
    Point tilt; /* of the rounded surface: 0 along the middle of a stroke, and 1 at its edge */
} GlyphSample;

/* The snow on a stroke is the stroke again, a little higher, and cut off below by a wavy line. */
static float distance_to_snow(Point p, Point offset, float radius)
{
    const float line = radius * (0.26f + 0.13f * wave(p.x * 0.06f) + 0.05f * wave(p.x * 0.11f));
    const float heap = length(offset.x, offset.y + SNOW_DEPTH) - radius - 0.8f;
    return -smooth_union(-heap, -1.6f * (offset.y + line), 3);
}

static GlyphSample sample_glyph(const Glyph *glyph, Point p)
{
    const float radius = glyph->pen_radius;
    const int x = (int)p.x, y = (int)p.y, reach = (int)radius + OUTLINE + 3;
    GlyphSample sample = {GRID, GRID, GRID, {0, 0}};
    float weights = 0.001f;
    for (int i = 0; i < glyph->count; i++) {
        const PenStroke *const s = &glyph->strokes[i];
        if (misses(x - reach, x + reach, s->x0, s->x1, s->x2) ||
            misses(y - reach - SHADOW, y + reach, s->y0, s->y1, s->y2))
            continue;
        const Point offset = offset_from(s, p);
        const float distance = length(offset.x, offset.y) - radius;
        sample.ink = lesser(sample.ink, distance);
        sample.shadow = lesser(sample.shadow, distance - SHADOW * saturate(offset.y / radius));
        if (i < glyph->snowy && offset.y < 0)
            sample.snow = lesser(sample.snow, distance_to_snow(p, offset, radius));
        if (distance > 0.3f * radius)
            continue;
        /* Strokes that meet share the tilt, so that no crease shows between them. */
        const float weight = square(square(0.3f - distance / radius));
        sample.tilt.x += weight * offset.x;
        sample.tilt.y += weight * offset.y;
        weights += weight;
    }
    sample.tilt = (Point){sample.tilt.x / (weights * radius), sample.tilt.y / (weights * radius)};
    return sample;
}

static Colour metal(Point p, Point tilt, Rgb tint)
{
    const Colour top = tint ? mix(opaque(tint), WHITE, 0.6f) : opaque(PALE_GOLD);
    const Colour base = mix(top, opaque(tint ? tint : AMBER), ease(5, 105, p.y));
    const float from_lamp = length(tilt.x + 0.3f, tilt.y + 0.4f);
    return mix(lit(base, 0.1f - 0.36f * square(from_lamp)), WHITE,
               0.6f * ease(0.34f, 0.12f, from_lamp));
}

Colour shade_letter(const ShaderInput *in)
{
    const float scale = GRID / 2.0f + MARGIN;
    const Point p = {in->at.x * scale + GRID / 2.0f, in->at.y * scale + GRID / 2.0f};
    const GlyphSample sample =
        sample_glyph(&glyphs[(unsigned)in->sprite.variant % LETTER_COUNT], p);
    const float silhouette =
        coverage(in, (lesser(sample.shadow, sample.snow + 3.5f) - OUTLINE) / scale);
    if (silhouette == 0)
        return CLEAR;
    const float inked = coverage(in, sample.ink / scale);
    if (in->high_contrast)
        return fade(mix(BLACK, opaque(0xFFFF00), inked), silhouette);

    Colour colour = mix(opaque(NIGHT), opaque(WINE), coverage(in, (sample.shadow - 3.2f) / scale));
    if (inked > 0)
        colour = mix(colour, metal(p, sample.tilt, in->sprite.tint), inked);
    if (sample.snow > 3)
        return fade(colour, silhouette);
    colour = mix(colour, opaque(0x7C8FD0), 0.8f * coverage(in, (sample.snow - 1.1f) / scale));
    const Colour snow = mix(WHITE, opaque(0xC5D6F8), ease(-2.6f, 0.6f, sample.snow));
    return fade(mix(colour, snow, coverage(in, sample.snow / scale)), silhouette);
}
