/* For the canvas alone: how each kind of item is drawn into the back buffer. */
#pragma once

#include "win32/paint/canvas.h"

/* Draws the part of an item that lies in `part`. */
void item_draw(Canvas *canvas, const CanvasItem *item, RECT part);

/* text.c. The first gives the part of a text's box that its letters can reach. */
RECT text_reach(Canvas *canvas, const CanvasItem *item);
void text_draw(Canvas *canvas, const CanvasItem *item, RECT part);

static inline COLORREF colour_ref(Rgb colour)
{
    return RGB(colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF);
}

static inline uint64_t hash_with(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}
