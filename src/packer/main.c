/* A step of the build: packs a picture for the game's resources.
 *
 *     pack-picture FROM.png TO
 *
 * It reads only what pngquant writes, which is a PNG with a palette and no filters. */
#include "otoshimono/packed_image.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { MOST_BYTES = 1 << 20, SIGNATURE_BYTES = 8, CHUNK_FRAME_BYTES = 12, WITH_PALETTE = 3 };

typedef struct {
    int width, height, bits_per_pixel;
    uint8_t colours[256][3], alphas[256];
    uint8_t deflated[MOST_BYTES];
    size_t deflated_bytes;
} Png;

static void require(bool is_so, const char *otherwise)
{
    if (is_so)
        return;
    fprintf(stderr, "pack-picture: %s\n", otherwise);
    exit(EXIT_FAILURE);
}

static uint32_t big_endian(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)(bytes[1] << 16 | bytes[2] << 8 | bytes[3]);
}

static void read_chunks(Png *png, const uint8_t *file, size_t file_bytes)
{
    memset(png->alphas, 255, sizeof png->alphas);
    for (size_t at = SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= file_bytes;) {
        const size_t count = big_endian(file + at);
        const uint8_t *const type = file + at + 4, *const data = type + 4;
        at += CHUNK_FRAME_BYTES + count;
        require(at <= file_bytes, "the PNG is cut short");
        if (memcmp(type, "IHDR", 4) == 0 && count == 13) {
            require(data[9] == WITH_PALETTE && data[12] == 0, "the PNG is not pngquant's");
            png->width = (int)big_endian(data);
            png->height = (int)big_endian(data + 4);
            png->bits_per_pixel = data[8];
        } else if (memcmp(type, "PLTE", 4) == 0 && count <= sizeof png->colours) {
            memcpy(png->colours, data, count);
        } else if (memcmp(type, "tRNS", 4) == 0 && count <= sizeof png->alphas) {
            memcpy(png->alphas, data, count);
        } else if (memcmp(type, "IDAT", 4) == 0) {
            memcpy(png->deflated + png->deflated_bytes, data, count);
            png->deflated_bytes += count;
        }
    }
}

static uint32_t premultiplied(const uint8_t colour[3], uint32_t alpha)
{
    uint32_t pixel = alpha;
    for (int i = 0; i < 3; i++)
        pixel = pixel << 8 | (colour[i] * alpha + 127) / 255;
    return pixel;
}

static Image decode(const Png *png)
{
    static uint8_t rows[MOST_BYTES];
    static uint32_t pixels[MOST_BYTES];
    const int bits = png->bits_per_pixel;
    uLongf count = sizeof rows;
    require(uncompress(rows, &count, png->deflated, (uLong)png->deflated_bytes) == Z_OK &&
                (int64_t)png->width * png->height <= COUNT_OF(pixels),
            "the PNG is damaged, or too large");
    const uint8_t *row = rows;
    for (int y = 0; y < png->height; y++, row += (png->width * bits + 7) / 8) {
        require(*row++ == 0, "the PNG has a filter");
        for (int x = 0; x < png->width; x++) {
            const int index = row[x * bits / 8] >> (8 - bits - x * bits % 8) & ((1 << bits) - 1);
            pixels[y * png->width + x] = premultiplied(png->colours[index], png->alphas[index]);
        }
    }
    return (Image){pixels, png->width, png->height};
}

int main(int argc, char **argv)
{
    static uint8_t bytes[MOST_BYTES];
    static Png png;
    require(argc == 3, "usage: pack-picture FROM.png TO");
    FILE *const from = fopen(argv[1], "rb");
    require(from, "cannot read the PNG");
    read_chunks(&png, bytes, fread(bytes, 1, sizeof bytes, from));
    fclose(from);

    const size_t count = packed_image_write(bytes, sizeof bytes, decode(&png));
    require(count > 0, "the picture has too many colours");
    FILE *const to = fopen(argv[2], "wb");
    require(to && fwrite(bytes, 1, count, to) == count && fclose(to) == 0, "cannot write");
    return EXIT_SUCCESS;
}
