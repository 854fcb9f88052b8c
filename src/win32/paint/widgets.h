/* Panels and text in the theme's colours. Screens are laid out on a stage that is 480 units high
 * and as wide as the window: 640 units at 4:3, and 853 at 16:9. A narrower window is scaled by its
 * width. Sizes here are in those units. */
#pragma once

#include "otoshimono/settings.h"
#include "win32/paint/canvas.h"
#include "win32/system/language.h"

enum { STAGE_WIDTH = 640, STAGE_HEIGHT = 480 };

typedef enum {
    INK_PLAIN,
    INK_FAINT,
    INK_STRONG, /* this and the rest are bold */
    INK_GOLD,
    INK_ALERT,
    INK_ON_GOLD,
    INK_PANEL,
    INK_RAISED, /* a button */
    INK_EDGE,
    INK_GRID,
    INK_COUNT
} Ink;

int stage_px(const Canvas *canvas, int units);
int stage_line_px(const Canvas *canvas, int units); /* the same, but never 0 */

/* x counts from the left of the middle STAGE_WIDTH units, which every window has. */
RECT stage_rect(const Canvas *canvas, int x, int y, int width, int height);

/* The same at 4:3, but x and the width grow with the window. They stop at 16:9, past which a row of
 * text is hard to follow. */
RECT stage_spread(const Canvas *canvas, int x, int y, int width, int height);

/* A strip across the window's whole width, but for a margin at each end. */
RECT stage_row(const Canvas *canvas, int margin, int y, int height);

/* A strip across `panel`, so far below its top and inside its margins. */
RECT panel_row(const Canvas *canvas, RECT panel, int y, int height);

/* One of `count` equal columns. */
RECT rect_column(RECT rect, int index, int count, int gap_px);

Rgb ink_colour(const Canvas *canvas, Ink ink);
Rgb colour_between(Rgb from, Rgb to, int percent);
Lettering ink_lettering(const Canvas *canvas, int size, Ink ink, Align align);

void paint_rounded(Canvas *canvas, RECT box, int radius_px, Rgb colour);
void paint_panel(Canvas *canvas, RECT box);
void paint_snowy_panel(Canvas *canvas, RECT box);
void paint_text(Canvas *canvas, RECT box, Wide text, int size, Ink ink, Align align);

/* Centred, bold and outlined, to stand on any background. */
void paint_banner(Canvas *canvas, RECT box, Wide text, int size, Rgb colour);

/* A line at the foot of the stage. */
void paint_footnote(Canvas *canvas, Wide text);

/* A name at the left and its value at the right. */
void paint_pair_of_texts(Canvas *canvas, RECT row, Wide name, Wide value, int size);
