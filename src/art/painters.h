/* The colour of each kind of sprite at the pen's position. */
#pragma once

#include "pen.h"

typedef Colour Painter(const Pen *pen);

/* ornaments.c */
Painter paint_ornament, paint_link;

/* tiles.c */
Painter paint_tile, paint_ghost;

/* snow.c */
Painter paint_snowball, paint_ice, paint_flake, paint_snow_cap;

/* lights.c */
Painter paint_cross, paint_glow, paint_spark, paint_disc, paint_ring, paint_moon;
