/* A sprite is a function from a position to a colour. The pen is that position, with the surface
 * finishes that make all the blocks look as if one lamp lit them. */
#pragma once

#include "shapes.h"

typedef struct {
    Point at;     /* -1 to 1 across the image, y downwards */
    float pixel;  /* the size of one pixel in those units */
    float aspect; /* width / height */
    Sprite sprite;
    bool flat; /* high contrast */
} Pen;

/* How much of the pen's pixel a shape covers. */
float cover(const Pen *pen, float distance);

/* Darker and richer than the base, as coloured glass is in shadow. */
Colour deepen(Colour base);

/* The base when `light` is 0, deepened towards -1 and paler towards 1. */
Colour lit(Colour base, float light);

/* Cuts a surface to a shape and rims it: in deepened `base`, or white for high contrast. */
Colour outlined(const Pen *pen, float distance, Colour surface, Colour base);

/* Blows a shape up like a glass ornament, curving over `depth` from its edge. `pattern` is
 * painted on the base before the light falls on it. */
Colour glossy(const Pen *pen, Shape *shape, float depth, Colour base, Colour pattern);
