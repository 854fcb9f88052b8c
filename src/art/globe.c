/* The snow globes of the start screen, and the figures that stand in them. */
#include "shaders.h"

enum { GLOBE_SNOW = 0xEEF4FF };

/* One flake in each cell of a grid. */
static float flake_in_globe(const ShaderInput *in)
{
    const float x = in->at.x * 4 + 4, y = in->at.y * 4 + 4;
    const int cell = 8 * (int)y + (int)x;
    const float across = x - (float)(int)x - 0.2f - 0.6f * noise(cell, 1);
    if (fabsf(across) > 0.2f)
        return 0;
    const float down = y - (float)(int)y - 0.2f - 0.6f * noise(cell, 2);
    return 0.7f * noise(cell, 3) * coverage(in, length(across, down) / 4 - 0.018f);
}

/* Each part is shaded only where it can be, since six globes are drawn as the program starts. */
Colour shade_globe(const ShaderInput *in)
{
    const Point p = in->at;
    const float distance = circle(p, 0, 0, 0.98f), inside = coverage(in, distance);
    if (inside == 0)
        return CLEAR;
    if (in->high_contrast)
        return fade(mix(WHITE, BLACK, coverage(in, distance + 0.05f)), inside);

    Colour colour = mix(opaque(in->sprite.tint), opaque(0x080C28),
                        0.8f * ease(0, 1.25f, length(p.x, p.y - 0.3f)));
    const float flake = flake_in_globe(in);
    if (flake > 0)
        colour = mix(colour, WHITE, flake);
    if (p.y > 0.45f) {
        const float depth = p.y - 0.52f - 0.1f * square(p.x) - 0.025f * wave(p.x * 0.9f);
        colour = mix(colour, mix(opaque(GLOBE_SNOW), opaque(SNOW_SHADE), ease(0, 0.4f, depth)),
                     coverage(in, -depth));
    }
    if (distance < -0.22f)
        return colour;

    const float gleam = ease(0.72f, 0.87f, -0.66f * p.x - 0.9f * p.y) *
                        coverage(in, fabsf(distance + 0.13f) - 0.035f);
    colour = mix(colour, opaque(0xCFE2FF), 0.55f * square(ease(-0.22f, 0, distance)));
    colour = mix(colour, WHITE, 0.85f * gleam);
    return fade(mix(opaque(0x1A2350), colour, coverage(in, distance + 0.02f)), inside);
}

static float snowman_shape(Point p)
{
    return smooth_union(circle(p, 0, -0.14f, 0.42f), circle(p, 0, 0.52f, 0.47f), 0.05f);
}

static float hat_shape(Point p)
{
    return greater(circle(p, 0, -0.36f, 0.42f), p.y + 0.36f);
}

static float brim_and_bobble_shape(Point p)
{
    return lesser(segment(p, (Point){-0.37f, -0.39f}, (Point){0.37f, -0.39f}) - 0.09f,
                  circle(p, 0.05f, -0.84f, 0.14f));
}

static float scarf_shape(Point p)
{
    return lesser(segment(p, (Point){-0.31f, 0.22f}, (Point){0.31f, 0.22f}) - 0.1f,
                  segment(p, (Point){0.2f, 0.26f}, (Point){0.27f, 0.58f}) - 0.1f);
}

static Colour snowman(const ShaderInput *in)
{
    const Point p = in->at;
    const Colour wool = opaque(in->sprite.tint), coal = opaque(COAL);
    const float distance = snowman_shape(p);
    const Colour snow =
        mix(WHITE, opaque(SNOW_SHADE), ease(-0.2f, 0.9f, p.x + 2 * distance + 0.4f));
    const float eyes = circle(mirror(p), 0.16f, -0.16f, 0.055f);
    const float smile = greater(fabsf(circle(p, 0, -0.1f, 0.14f)) - 0.022f, -0.02f - p.y);
    Colour colour = outlined(in, distance, snow, opaque(0xC4D0F0));
    colour = mix(colour, opaque(0xF2A0B4),
                 0.7f * ease(0.04f, -0.05f, circle(mirror(p), 0.26f, -0.03f, 0.06f)));
    colour = mix(colour, coal, coverage(in, lesser(eyes, smile)));
    colour = over(glossy(in, scarf_shape, 0.12f, wool, CLEAR), colour);
    colour = over(glossy(in, hat_shape, 0.3f, wool, CLEAR), colour);
    return over(glossy(in, brim_and_bobble_shape, 0.1f, lit(wool, 0.6f), CLEAR), colour);
}

static float robot_head_shape(Point p)
{
    return rounded_box(p, (Point){0, -0.14f}, 0.54f, 0.42f, 0.2f);
}

static float robot_body_shape(Point p)
{
    return lesser(rounded_box(p, (Point){0, 0.62f}, 0.42f, 0.36f, 0.16f),
                  segment(mirror(p), (Point){0.46f, 0.46f}, (Point){0.6f, 0.74f}) - 0.11f);
}

static float robot_knobs_shape(Point p)
{
    const float aerial = lesser(circle(p, 0, -0.83f, 0.14f),
                                segment(p, (Point){0, -0.8f}, (Point){0, -0.5f}) - 0.055f);
    return lesser(aerial, circle(mirror(p), 0.54f, -0.14f, 0.16f));
}

static Colour robot(const ShaderInput *in)
{
    const Point p = in->at;
    const Colour tin = opaque(0xB8C6E4), red = opaque(0xF02B3F);
    const float face = rounded_box(p, (Point){0, -0.13f}, 0.4f, 0.27f, 0.14f);
    const float eyes = segment(mirror(p), (Point){0.19f, -0.23f}, (Point){0.19f, -0.16f}) - 0.065f;
    const float mouth = segment(p, (Point){-0.1f, 0.02f}, (Point){0.1f, 0.02f}) - 0.028f;
    Colour colour = over(glossy(in, robot_body_shape, 0.25f, tin, CLEAR),
                         glossy(in, robot_knobs_shape, 0.14f, red, CLEAR));
    colour = over(glossy(in, robot_head_shape, 0.25f, tin, CLEAR), colour);
    colour = mix(colour, red, coverage(in, circle(p, 0, 0.6f, 0.12f)));
    colour = mix(colour, opaque(COAL), coverage(in, face));
    return mix(colour, opaque(0x6CF4FF), coverage(in, lesser(eyes, mouth)));
}

static float jigsaw_shape(Point p)
{
    p = (Point){0.97f * p.x + 0.24f * p.y, 0.97f * p.y - 0.24f * p.x};
    const float body = rounded_box(p, (Point){-0.14f, 0.16f}, 0.62f, 0.62f, 0.12f);
    const float knobs = lesser(circle(p, -0.14f, -0.68f, 0.25f), circle(p, 0.7f, 0.16f, 0.25f));
    const float sockets = lesser(circle(p, -0.6f, 0.16f, 0.2f), circle(p, -0.14f, 0.62f, 0.2f));
    return -smooth_union(-smooth_union(body, knobs, 0.08f), sockets, 0.08f);
}

Colour shade_figure(const ShaderInput *in)
{
    if (in->sprite.variant == FIGURE_SNOWMAN)
        return snowman(in);
    if (in->sprite.variant == FIGURE_ROBOT)
        return robot(in);
    return glossy(in, jigsaw_shape, 0.25f, opaque(0xFFC62E), CLEAR);
}
