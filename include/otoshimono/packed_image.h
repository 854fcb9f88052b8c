/* art: pictures of few colours, packed without loss into about half the bytes of a PNG.
 *
 * The build packs the characters, and the game unpacks them. No other file is in this format, so it
 * may change at any time. */
#pragma once

#include "otoshimono/art.h"

enum { PACKED_MOST_COLOURS = 32 };

/* Returns how many bytes it wrote, or 0 if the image has too many colours or needs more room. */
size_t packed_image_write(uint8_t *bytes, size_t room, Image image);

/* The width and the height, with no pixels. */
Image packed_image_size(const uint8_t *bytes, size_t count);

/* Into an image of that size. */
void packed_image_read(Image image, const uint8_t *bytes, size_t count);
