/* Choosing up to 255 colours for some pixels. The pixels begin as one group, and the group that its
 * average colour serves worst is cut in two, again and again. The cuts are kept as a tree, which
 * then leads any colour to its group. */
#pragma once

#include "otoshimono/art.h"

enum { MOST_PALETTE_COLOURS = 255 };

typedef struct {
    /* A fork sends a colour on to node `lower` if its channel at `shift` is at most `limit`, and
     * otherwise to the node after that. A node whose `lower` is 0 is a leaf. */
    int lower, shift, limit;
    int index; /* of a leaf's colour */
} PaletteNode;

typedef struct {
    Rgb colours[MOST_PALETTE_COLOURS];
    int count;
    PaletteNode nodes[2 * MOST_PALETTE_COLOURS - 1];
} GifPalette;

/* There is at least one pixel. They are left in another order. */
void palette_choose(GifPalette *palette, Rgb *pixels, int count);
int palette_index(const GifPalette *palette, Rgb colour);

static inline int channel_of(Rgb colour, int shift)
{
    return (int)(colour >> shift & 0xFF);
}
