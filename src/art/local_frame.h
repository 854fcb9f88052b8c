/* Drawing in one building's own coordinates: (0, 0) is at its foot, and y runs upwards. */
#pragma once

#include "scene.h"

typedef struct {
    const Scene *scene;
    Point foot;
    float size; /* the length of one of its units, in scene units */
} LocalFrame;

Point local_place(const LocalFrame *frame, float x, float y); /* in scene units */

/* A box stands with the middle of its base at (x, y). */
void local_box(const LocalFrame *frame, float x, float y, float half_width, float height,
               Rgb colour);
void local_line(const LocalFrame *frame, Point from, Point to, float radius, Rgb colour);
void local_disc(const LocalFrame *frame, float x, float y, float radius, Rgb colour);
void local_glow(const LocalFrame *frame, Point at, Point radii, Rgb colour, float strength);
void local_quad(const LocalFrame *frame, const Point corners[4], Rgb colour);
