/* What the canvas's own files share. No painter needs it. */
#pragma once

#include "win32/paint/canvas.h"

/* Draws the part of an item that lies in `part`. */
void item_draw(Canvas *canvas, const CanvasItem *item, RECT part);

/* text.c. The first gives the part of a text's box that its letters can reach. */
RECT text_reach(Canvas *canvas, const CanvasItem *item);
void text_draw(Canvas *canvas, const CanvasItem *item, RECT part);

/* rays.c */
void rays_draw(Canvas *canvas, const CanvasItem *item, RECT part);

static inline COLORREF colour_ref(Rgb colour)
{
    return RGB(colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF);
}

static inline uint64_t hash_with(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

static inline int divided_up(int amount, int divisor)
{
    return (amount + divisor - 1) / divisor;
}

static inline bool overlap(RECT *both, RECT a, RECT b)
{
    *both = (RECT){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                   min_int(a.bottom, b.bottom)};
    return both->left < both->right && both->top < both->bottom;
}

static inline bool is_solid(const CanvasItem *item)
{
    return (item->kind == ITEM_FILL || item->kind == ITEM_RAYS) && item->alpha == OPAQUE_ALPHA;
}
