/* The shaders, one for each kind of sprite. Each returns the colour of one pixel. */
#pragma once

#include "shading.h"

enum { SNOW_SHADE = 0x9DB2DE, COAL = 0x27304F };

typedef Colour Shader(const ShaderInput *in);

/* ornaments.c */
Shader shade_ornament, shade_tumbling_ornament;

/* blobs.c */
Shader shade_body, shade_blob;

/* marks.c: `under`, with the sign of the sprite's variant on it if it is to be marked. */
Colour with_mark(const ShaderInput *in, Colour under);

/* digits.c */
Shader shade_digit;

/* weather.c */
Shader shade_weather, shade_thrown;

/* tiles.c */
Shader shade_tile, shade_ghost;

/* snow.c */
Shader shade_snowball, shade_ice, shade_flake, shade_snow_cap;

/* lights.c */
Shader shade_cross, shade_glow, shade_spark, shade_disc, shade_ring, shade_arrow, shade_moon;
Shader shade_play, shade_corner, shade_beam, shade_star, shade_warning, shade_clock_hands;
Shader shade_stroke;

/* gauge_tree.c */
Shader shade_gauge_tree;

/* logo.c */
Shader shade_letter;

/* globe.c */
Shader shade_globe, shade_figure;
