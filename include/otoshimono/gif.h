/* art: writing an animated GIF that loops for ever.
 *
 * Windows has a GIF encoder too, but under Wine it can set neither a frame's delay nor the loop, so
 * nothing that used it could be tested. It would also store every frame whole. This writer stores
 * only the pixels that have changed, with a palette that is chosen for just those. */
#pragma once

#include "otoshimono/art.h"
#include "otoshimono/stored.h"

enum { GIF_FRAME_MS = 40, GIF_MOST_PIXELS = 600000 };

typedef struct GifWriter GifWriter;

/* With frames of up to GIF_MOST_PIXELS, 20 seconds take less than 8 MB. A file that grows too fast
 * for that shows a picture twice now and then. NULL when memory runs out. */
GifWriter *gif_open(int width, int height, int frame_count);

/* The frame is the part of `source` that has its top left corner here. Alpha is ignored. */
void gif_add_frame(GifWriter *gif, Image source, int left, int top);

/* Frees the writer, and returns the file. Its `data` is NULL if memory ran out. Accepts NULL. */
Bytes gif_close(GifWriter *gif);
