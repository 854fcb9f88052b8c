/* Shapes as signed distances: how far a point is from the edge, negative inside. The distance
 * gives smooth edges and outlines, and its slope gives the lighting. */
#pragma once

#include "colour.h"

typedef struct {
    float x, y;
} Point;

typedef float Shape(Point p);

static inline float length(float x, float y)
{
    return sqrtf(x * x + y * y);
}

static inline Point mirror(Point p)
{
    return (Point){fabsf(p.x), p.y};
}

static inline Point between(Point from, Point to, float share)
{
    return (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* The union of two shapes, with the crease between them filled to about `radius`. */
static inline float smooth_union(float a, float b, float radius)
{
    return lesser(a, b) - square(greater(radius - fabsf(a - b), 0)) * (0.25f / radius);
}

float circle(Point p, float x, float y, float radius);
float rounded_box(Point p, Point centre, float half_width, float half_height, float radius);
float segment(Point p, Point from, Point to);

/* A rounded five-pointed star that fills the square from -1 to 1. */
Shape star_shape;

/* Upright and symmetrical about x = 0, with y growing downwards. */
float trapezium(Point p, float top, float top_half_width, float bottom, float bottom_half_width);

/* Mirrors a point into the wedge just right of straight up, as paper is folded to cut a snowflake.
 * A shape drawn in that wedge then appears six times around the centre. */
Point fold_in_six(Point p);

/* The brightness of a four-pointed sparkle: 1 at its centre, and 0 from `radius` outwards. Unlike
 * the functions above, it does not return a distance. */
float twinkle(Point p, float x, float y, float radius);
