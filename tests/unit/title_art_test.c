/* The logo, and the pictures of the start screen. */
#include "otoshimono/art.h"
#include "support/check.h"

enum { SIZE_PX = 70 };

/* How many of its pixels are opaque. It fails if the picture is cut off by the image's edge. */
static int count_opaque(Sprite sprite, Look look)
{
    static uint32_t pixels[SIZE_PX * SIZE_PX];
    art_draw_sprite((Image){pixels, SIZE_PX, SIZE_PX}, sprite, look);
    int count = 0;
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        const int x = i % SIZE_PX, y = i / SIZE_PX;
        const bool is_opaque = pixels[i] >> 24 == 255;
        if (is_opaque && (x == 0 || y == 0 || x == SIZE_PX - 1 || y == SIZE_PX - 1))
            FAIL("variant %d is cut off at %d, %d", sprite.variant, x, y);
        count += is_opaque;
    }
    return count;
}

TEST(art_letters_and_turned_ornaments_are_drawn_whole_in_every_look)
{
    for (Look look = 0; look <= LOOK_HIGH_CONTRAST; look++) {
        for (int letter = 0; letter < LETTER_COUNT; letter++)
            CHECK(count_opaque((Sprite){SPRITE_LETTER, .variant = letter}, look) > 400);
        for (Rgb degrees = 0; degrees < 360; degrees += 15)
            CHECK(
                count_opaque((Sprite){SPRITE_TUMBLING_ORNAMENT, (int)degrees / 15, .tint = degrees},
                             look) > 400);
    }
}
