/* A step of the build: packs a picture for the game's resources.
 *
 *     pack-picture FROM.png
 * TO */
#include "otoshimono/packed_image.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_PIXELS = 1 << 20, MOST_PACKED_BYTES = 1 << 20 };

static void require(bool is_so, const char *otherwise)
{
    if (is_so)
        return;
    fprintf(stderr, "pack-picture: %s\n", otherwise);
    exit(EXIT_FAILURE);
}

static uint32_t premultiplied(const uint8_t rgba[4])
{
    const uint32_t alpha = rgba[3];
    uint32_t pixel = alpha;
    for (int i = 0; i < 3; i++)
        pixel = pixel << 8 | (rgba[i] * alpha + 127) / 255;
    return pixel;
}

static Image read_png(const char *path)
{
    static uint8_t rgba[MOST_PIXELS][4];
    static uint32_t pixels[MOST_PIXELS];
    png_image png = {.version = PNG_IMAGE_VERSION};
    require(png_image_begin_read_from_file(&png, path), png.message);
    require((uint64_t)png.width * png.height <= MOST_PIXELS, "the PNG is too large");
    png.format = PNG_FORMAT_RGBA;
    require(png_image_finish_read(&png, NULL, rgba, 0, NULL), png.message);
    for (uint32_t i = 0; i < png.width * png.height; i++)
        pixels[i] = premultiplied(rgba[i]);
    return (Image){pixels, (int)png.width, (int)png.height};
}

int main(int argc, char **argv)
{
    static uint8_t bytes[MOST_PACKED_BYTES];
    require(argc == 3, "usage: pack-picture FROM.png TO");
    const size_t count = packed_image_write(bytes, sizeof bytes, read_png(argv[1]));
    require(count > 0, "the picture has too many colours");
    FILE *const to = fopen(argv[2], "wb");
    require(to && fwrite(bytes, 1, count, to) == count && fclose(to) == 0, "cannot write");
    return EXIT_SUCCESS;
}
