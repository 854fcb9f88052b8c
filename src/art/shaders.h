/* The shaders, one for each kind of sprite. Each returns the colour of one pixel. */
#pragma once

#include "shading.h"

typedef Colour Shader(const ShaderInput *in);

/* ornaments.c */
Shader shade_ornament, shade_link;

/* tiles.c */
Shader shade_tile, shade_ghost;

/* snow.c */
Shader shade_snowball, shade_ice, shade_flake, shade_snow_cap;

/* lights.c */
Shader shade_cross, shade_glow, shade_spark, shade_disc, shade_ring, shade_arrow, shade_moon;

/* logo.c */
Shader shade_letter, shade_tumbling_ornament;

/* globe.c */
Shader shade_globe, shade_figure;
