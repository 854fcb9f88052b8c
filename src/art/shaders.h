/* The colour of each kind of sprite at the pen's position. */
#pragma once

#include "pen.h"

typedef Colour Shader(const Pen *pen);

/* ornaments.c */
Shader shade_ornament, shade_link;

/* tiles.c */
Shader shade_tile, shade_ghost;

/* snow.c */
Shader shade_snowball, shade_ice, shade_flake, shade_snow_cap;

/* lights.c */
Shader shade_cross, shade_glow, shade_spark, shade_disc, shade_ring, shade_moon;
