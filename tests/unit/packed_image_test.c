/* Packed pictures come back exactly. */
#include "otoshimono/packed_image.h"
#include "otoshimono/random.h"
#include "support/check.h"

#include <string.h>

enum { MOST_SIDE_PX = 70, MOST_PIXELS = MOST_SIDE_PX * MOST_SIDE_PX, ROOM = 2 * MOST_PIXELS };

/* Boxes over one another, which give flat stretches and edges, and then specks. */
static void draw_at_random(Image image, Random *random)
{
    uint32_t palette[PACKED_MOST_COLOURS] = {0};
    for (int i = 1; i < PACKED_MOST_COLOURS; i++)
        palette[i] = (uint32_t)random_below(random, 1 << 16) * 0x10001;
    for (int box = random_below(random, 12); box > 0; box--) {
        const uint32_t colour = palette[random_below(random, PACKED_MOST_COLOURS)];
        const int left = random_below(random, image.width);
        for (int y = random_below(random, image.height); y < image.height; y++)
            for (int x = left; x < image.width; x++)
                image.pixels[y * image.width + x] = colour;
    }
    for (int speck = random_below(random, 1 << random_below(random, 13)); speck > 0; speck--)
        image.pixels[random_below(random, image.width * image.height)] =
            palette[random_below(random, PACKED_MOST_COLOURS)];
}

TEST(packed_image_of_any_size_comes_back_exactly)
{
    Random random = random_start(1, STREAM_DECORATION);
    for (int round = 0; round < 200; round++) {
        uint32_t drawn[MOST_PIXELS] = {0}, before[MOST_PIXELS], after[MOST_PIXELS] = {0};
        uint8_t bytes[ROOM];
        const int width = 1 + random_below(&random, MOST_SIDE_PX);
        const Image image = {drawn, width, 1 + random_below(&random, MOST_SIDE_PX)};
        draw_at_random(image, &random);
        memcpy(before, drawn, sizeof before);
        const size_t count = packed_image_write(bytes, sizeof bytes, image);
        CHECK(count > 0);

        Image unpacked = packed_image_size(bytes, count);
        CHECK(unpacked.width == image.width && unpacked.height == image.height);
        unpacked.pixels = after;
        packed_image_read(unpacked, bytes, count);
        CHECK(memcmp(before, after, sizeof before) == 0);
    }
}

TEST(packed_image_refuses_a_colour_too_many_and_too_little_room)
{
    uint32_t pixels[PACKED_MOST_COLOURS + 1];
    uint8_t bytes[ROOM];
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = (uint32_t)i;
    CHECK(packed_image_write(bytes, sizeof bytes, (Image){pixels, COUNT_OF(pixels), 1}) == 0);
    const Image fewer = {pixels, PACKED_MOST_COLOURS, 1};
    const size_t count = packed_image_write(bytes, sizeof bytes, fewer);
    CHECK(count > 0 && packed_image_write(bytes, count, fewer) == count);
    CHECK(packed_image_write(bytes, count - 1, fewer) == 0);
}
