/* Drawing in a building's own units, with (0, 0) at its foot and y upwards. */
#pragma once

#include "scene.h"

typedef struct {
    const Scene *scene;
    Point foot;
    float size; /* of one unit, in scene units */
} Site;

/* A box stands with the middle of its base at (x, y). */
void site_box(const Site *site, float x, float y, float half_width, float height, Rgb colour);
void site_line(const Site *site, Point from, Point to, float radius, Rgb colour);
void site_disc(const Site *site, float x, float y, float radius, Rgb colour);
void site_glow(const Site *site, Point at, Point radii, Rgb colour, float strength);
void site_quad(const Site *site, const Point corners[4], Rgb colour);
