/* What is painted over a well when its game or its round is over. */
#pragma once

#include "win32/paint/painter.h"

/* A star, confetti and a headline, from CUE_TRIUMPH on. The detail follows them. */
void paint_triumph(Canvas *canvas, Well well, const SideView *view, Wide headline, Wide detail);

/* A panel across the middle of the well. */
void paint_placard(Canvas *canvas, Well well, Wide headline, Wide detail, Ink ink);
