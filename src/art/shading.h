/* A sprite is drawn by a shader: a function that gives the colour of one pixel. This file has a
 * shader's input, and the shading that all blocks share, so that they seem lit by one lamp. */
#pragma once

#include "shapes.h"

typedef struct {
    Point at;     /* -1 to 1 across the image, y downwards */
    float pixel;  /* the size of one pixel in those units */
    float aspect; /* width / height */
    Sprite sprite;
    bool high_contrast, plain; /* the Look. Neither is set for LOOK_NIGHT. */
} ShaderInput;

/* How much of the pixel a shape covers, from 0 to 1, given the signed distance to its edge. */
float coverage(const ShaderInput *in, float distance);

/* Darker and richer than the base, as coloured glass is in shadow. */
Colour deepen(Colour base);

/* Returns `base` when `light` is 0. Towards -1 the colour is deepened, and towards 1 it is
 * paler. */
Colour lit(Colour base, float light);

/* Clips the colour `surface` to a shape and outlines it. The outline is a deepened `base`, or white
 * in high contrast. */
Colour outlined(const ShaderInput *in, float distance, Colour surface, Colour base);

/* Shades a shape as if it were rounded glass, whose surface curves within `depth` of the edge.
 * `pattern` is painted on the base colour before the lighting is applied. */
Colour glossy(const ShaderInput *in, Shape *shape, float depth, Colour base, Colour pattern);
