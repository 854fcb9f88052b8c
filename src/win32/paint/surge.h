/* League's Surge: the meter in which back-to-back charges it, and its release in three parts. */
#pragma once

#include "win32/paint/painter.h"

enum {
    SURGE_PART_GAP_MS = 170, /* SOUND_SURGE strikes at this pace too */
    SURGE_STAR_PERCENT = 27, /* of the well's width */
};

int surge_feat(int lines);
Rgb surge_colour(int lines);

/* Where in the field a part leaves from. */
float surge_column(int part);

/* The count, over lamps that light up to it or else the lines that are charged. */
void paint_surge_meter(Canvas *canvas, RECT box, const SideView *view);

void paint_surge_beams(Canvas *canvas, Well well, const Effects *effects);
void paint_surge_star(Canvas *canvas, POINT at, int size_px, int lines, Rgb colour);

/* Its parts go up out of the well, when they are not thrown at another field. */
void paint_rising_surge(Canvas *canvas, Well well, const SideView *view);
