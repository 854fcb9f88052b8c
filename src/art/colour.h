/* Arithmetic on numbers and colours. It is inline because it runs for every pixel. */
#pragma once

#include "otoshimono/art.h"

#include <math.h>

/* Premultiplied, each channel from 0 to 1. */
typedef struct {
    float red, green, blue, alpha;
} Colour;

#define CLEAR ((Colour){0, 0, 0, 0})
#define BLACK ((Colour){0, 0, 0, 1})
#define WHITE ((Colour){1, 1, 1, 1})

/* These replace fminf and fmaxf, which are slow library calls because they must handle NaN. */
static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float saturate(float value)
{
    return lesser(greater(value, 0), 1);
}

static inline float square(float value)
{
    return value * value;
}

/* Eases from 0 at `from` to 1 at `to`, which may be the smaller. */
static inline float ease(float from, float to, float value)
{
    float t = saturate((value - from) * (1 / (to - from)));
    return t * t * (3 - 2 * t);
}

/* The value less the nearest whole number, so from -0.5 to 0.5. */
static inline float wrap(float value)
{
    return value - (float)(int)(value + copysignf(0.5f, value));
}

/* Close to a sine, and much quicker than MinGW's sinf. */
static inline float wave(float turns)
{
    float t = wrap(turns);
    return 16 * t * (0.5f - fabsf(t));
}

/* A fixed, random-looking number from 0 to 1 for each index. */
static inline float noise(int index, int seed)
{
    uint32_t bits = (uint32_t)index * 0x9E3779B1u + (uint32_t)seed * 0x7F4A7C15u;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 13) * 0x297A2D39u;
    return (float)(bits >> 16) / 65536;
}

static inline Colour opaque(Rgb rgb)
{
    const float step = 1.0f / 255;
    return (Colour){(float)(rgb >> 16 & 255) * step, (float)(rgb >> 8 & 255) * step,
                    (float)(rgb & 255) * step, 1};
}

static inline Colour fade(Colour c, float opacity)
{
    return (Colour){c.red * opacity, c.green * opacity, c.blue * opacity, c.alpha * opacity};
}

static inline Colour mix(Colour a, Colour b, float t)
{
    return (Colour){a.red + (b.red - a.red) * t, a.green + (b.green - a.green) * t,
                    a.blue + (b.blue - a.blue) * t, a.alpha + (b.alpha - a.alpha) * t};
}

static inline Colour over(Colour top, Colour under)
{
    float rest = 1 - top.alpha;
    return (Colour){top.red + under.red * rest, top.green + under.green * rest,
                    top.blue + under.blue * rest, top.alpha + under.alpha * rest};
}

/* mix() for packed colours, with an opaque result. Red and blue share one multiplication. */
static inline uint32_t blend(Rgb a, Rgb b, float t)
{
    uint32_t share = (uint32_t)(int)(t * 256), rest = 256 - share;
    uint32_t red_blue = (a & 0xFF00FF) * rest + (b & 0xFF00FF) * share;
    uint32_t green = (a & 0xFF00) * rest + (b & 0xFF00) * share;
    return 0xFF000000 | ((red_blue & 0xFF00FF00) | (green & 0xFF0000)) >> 8;
}
