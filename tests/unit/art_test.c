#include "otoshimono/art.h"
#include "otoshimono/random.h"
#include "support/check.h"

#include <stdlib.h>

enum { VARIANTS = 8, SMALL_CELL_PX = 20, MAX_PIXELS = 320 * 180, TINT = 0xFF8040 };

/* Colour without any alpha, which no premultiplied pixel can be. */
enum { UNWRITTEN = 0x00FFFFFF };

typedef enum { BLUE = 0, GREEN = 8, RED = 16, ALPHA = 24 } Channel;

static uint32_t first_canvas[MAX_PIXELS], second_canvas[MAX_PIXELS];
static uint32_t *const canvases[] = {first_canvas, second_canvas};

static int channel(uint32_t pixel, Channel which)
{
    return (int)(pixel >> which & 255);
}

static int grey(uint32_t pixel)
{
    return (2 * channel(pixel, RED) + 7 * channel(pixel, GREEN) + channel(pixel, BLUE)) / 10;
}

static uint32_t pixel_at(Image image, int x, int y)
{
    return image.pixels[y * image.width + x];
}

/* The image ends where its canvas does, so that the sanitiser sees any overrun. */
static Image blank(int canvas, int width, int height)
{
    CHECK(width * height <= MAX_PIXELS);
    Image image = {canvases[canvas] + MAX_PIXELS - width * height, width, height};
    for (int i = 0; i < width * height; i++)
        image.pixels[i] = UNWRITTEN;
    return image;
}

static Image sprite(int canvas, int width, int height, SpriteKind kind, int variant, Look look)
{
    Image image = blank(canvas, width, height);
    art_draw_sprite(image, (Sprite){kind, variant, .tint = TINT}, look);
    return image;
}

static Image small_cell(int canvas, SpriteKind kind, int variant, Look look)
{
    return sprite(canvas, SMALL_CELL_PX, SMALL_CELL_PX, kind, variant, look);
}

static Image backdrop(int canvas, int width, int height, Look look, int dawn_percent)
{
    Image image = blank(canvas, width, height);
    art_draw_backdrop(image, look, (Backdrop){.twilight_percent = dawn_percent});
    return image;
}

static int percent_different(Image a, Image b, Channel which, int margin)
{
    int count = 0, total = a.width * a.height;
    for (int i = 0; i < total; i++)
        count += abs(channel(a.pixels[i], which) - channel(b.pixels[i], which)) > margin;
    return count * 100 / total;
}

static int mean_grey(Image image, int left, int top, int right, int bottom)
{
    int sum = 0;
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
            sum += grey(pixel_at(image, x, y));
    return sum / ((right - left) * (bottom - top));
}

static void check_premultiplied(Image image)
{
    for (int i = 0; i < image.width * image.height; i++)
        for (int shift = BLUE; shift <= RED; shift += 8)
            CHECK(channel(image.pixels[i], (Channel)shift) <= channel(image.pixels[i], ALPHA));
}

TEST(art_sprites_write_every_pixel_premultiplied)
{
    Random random = random_start(1, STREAM_DECORATION);
    for (SpriteKind kind = 0; kind <= SPRITE_GAUGE_TREE; kind++) {
        for (Look look = 0; look <= LOOK_HIGH_CONTRAST; look++) {
            for (int variant = -1; variant <= VARIANTS; variant++) {
                int width = 1 + random_below(&random, 23), height = 1 + random_below(&random, 23);
                check_premultiplied(sprite(0, width, height, kind, variant, look));
                check_premultiplied(sprite(0, 1, 1, kind, variant, look));
            }
        }
    }
}

TEST(art_ornaments_differ_by_silhouette_alone_when_small)
{
    const Look looks[] = {LOOK_NIGHT, LOOK_HIGH_CONTRAST};
    for (int i = 0; i < COUNT_OF(looks); i++) {
        const Look look = looks[i];
        for (int first = 0; first < VARIANTS; first++) {
            Image a = small_cell(0, SPRITE_ORNAMENT, first, look);
            for (int second = 0; second < first; second++) {
                Image b = small_cell(1, SPRITE_ORNAMENT, second, look);
                int percent = percent_different(a, b, ALPHA, 100);
                if (percent < 10)
                    FAIL("ornaments %d and %d differ by only %d%%", first, second, percent);
            }
        }
    }
}

TEST(art_the_white_ornament_is_not_shaped_like_a_snowball)
{
    Image heart = small_cell(0, SPRITE_ORNAMENT, 7, LOOK_NIGHT);
    CHECK(percent_different(heart, small_cell(1, SPRITE_SNOWBALL, 0, LOOK_NIGHT), ALPHA, 100) > 12);
}

TEST(art_each_stage_of_breaking_ice_looks_different)
{
    for (Look look = 0; look <= LOOK_HIGH_CONTRAST; look++) {
        for (int stage = 0; stage < 2; stage++) {
            Image before = small_cell(0, SPRITE_ICE, stage, look);
            Image after = small_cell(1, SPRITE_ICE, stage + 1, look);
            CHECK(percent_different(before, after, GREEN, 20) >= 8);
        }
    }
}

static Image body(int canvas, uint8_t joins, Look look)
{
    Image image = blank(canvas, SMALL_CELL_PX, SMALL_CELL_PX);
    art_draw_sprite(image, (Sprite){SPRITE_BODY, .joins = joins}, look);
    return image;
}

TEST(art_joined_cells_meet_in_a_wide_neck_with_no_seam_and_four_leave_no_hole)
{
    enum { LAST = SMALL_CELL_PX - 1 };
    for (Look look = 0; look <= LOOK_HIGH_CONTRAST; look++) {
        const Image left = body(0, JOIN_RIGHT, look), right = body(1, JOIN_LEFT | JOIN_UP, look);
        int neck = 0;
        for (int y = 0; y < SMALL_CELL_PX; y++) {
            const int alpha = channel(pixel_at(left, LAST, y), ALPHA);
            CHECK(abs(alpha - channel(pixel_at(right, 0, y), ALPHA)) < 64);
            neck += alpha == 255;
        }
        CHECK(neck >= SMALL_CELL_PX * 6 / 10);
        CHECK_EQUAL(pixel_at(left, 0, 0), 0);
        CHECK(channel(pixel_at(right, 0, 0), ALPHA) < 128);
        CHECK_EQUAL(
            channel(pixel_at(body(1, JOIN_LEFT | JOIN_UP | JOIN_UP_LEFT, look), 0, 0), ALPHA), 255);
    }
}

/* Black where the sprite is much darker than its own colour, and otherwise clear. */
static Image mark_of(int canvas, SpriteKind kind, int variant, Look look)
{
    const Rgb colour =
        kind == SPRITE_TILE ? art_tile_colour(variant) : art_ornament_colour(variant);
    Image image = blank(canvas, SMALL_CELL_PX, SMALL_CELL_PX);
    art_draw_sprite(image, (Sprite){kind, variant, .is_marked = look != LOOK_HIGH_CONTRAST}, look);
    for (int i = 0; i < SMALL_CELL_PX * SMALL_CELL_PX; i++) {
        const bool is_inner = abs(i % SMALL_CELL_PX - 10) < 7 && abs(i / SMALL_CELL_PX - 10) < 7;
        image.pixels[i] = is_inner && 2 * grey(image.pixels[i]) < grey(colour) ? 0xFF000000 : 0;
    }
    return image;
}

static void check_marks_differ(SpriteKind kind, int variants, Look look)
{
    for (int first = 0; first < variants; first++)
        for (int second = 0; second < first; second++)
            if (percent_different(mark_of(0, kind, first, look), mark_of(1, kind, second, look),
                                  ALPHA, 100) < 3)
                FAIL("in look %d, marks %d and %d are alike", look, first, second);
}

TEST(art_marks_tell_tiles_and_plain_blobs_apart_and_high_contrast_always_has_them)
{
    for (Look look = 0; look <= LOOK_HIGH_CONTRAST; look++)
        check_marks_differ(SPRITE_TILE, 7, look);
    check_marks_differ(SPRITE_ORNAMENT, VARIANTS, LOOK_PLAIN);
}

TEST(art_no_icon_of_the_tray_is_shaped_like_a_block)
{
    for (int icon = 0; icon < 5; icon++) {
        const Image weather = small_cell(0, SPRITE_WEATHER, icon, LOOK_NIGHT);
        for (int block = 0; block <= VARIANTS; block++) {
            const SpriteKind kind = block < VARIANTS ? SPRITE_ORNAMENT : SPRITE_SNOWBALL;
            if (percent_different(weather, small_cell(1, kind, block, LOOK_NIGHT), ALPHA, 100) < 15)
                FAIL("icon %d is like block %d", icon, block);
        }
    }
}

TEST(art_a_plain_tile_is_flat_and_a_ghost_is_faint_inside)
{
    for (int variant = 0; variant < VARIANTS; variant++) {
        const Image tile = small_cell(0, SPRITE_TILE, variant, LOOK_PLAIN);
        for (int i = 1; i < SMALL_CELL_PX - 1; i++)
            CHECK_EQUAL(pixel_at(tile, i, i), 0xFF000000 | art_tile_colour(variant));
        for (Look look = 0; look <= LOOK_HIGH_CONTRAST; look++) {
            const Image ghost = small_cell(0, SPRITE_GHOST, variant, look);
            CHECK(channel(pixel_at(ghost, 10, 10), ALPHA) < 60);
            CHECK(channel(pixel_at(ghost, 1, 10), ALPHA) > 140);
        }
    }
}

TEST(art_glows_fade_to_nothing_at_the_edge)
{
    const SpriteKind kinds[] = {SPRITE_GLOW, SPRITE_MOON};
    for (int k = 0; k < COUNT_OF(kinds); k++) {
        Image image = sprite(0, 31, 31, kinds[k], 0, LOOK_NIGHT);
        CHECK_EQUAL(channel(pixel_at(image, 15, 15), ALPHA), 255);
        for (int i = 0; i < 31; i++)
            CHECK_EQUAL(pixel_at(image, i, 0) | pixel_at(image, 30, i), 0);
    }
}

TEST(art_discs_and_rings_take_the_tint_exactly)
{
    CHECK_EQUAL(pixel_at(small_cell(0, SPRITE_DISC, 0, LOOK_NIGHT), 10, 10), 0xFF000000 | TINT);
    Image ring = sprite(0, 40, 40, SPRITE_RING, 0, LOOK_NIGHT);
    CHECK_EQUAL(pixel_at(ring, 2, 20), 0xFF000000 | TINT);
    CHECK_EQUAL(pixel_at(ring, 5, 20), 0);
}

TEST(art_a_snow_cap_hides_the_edge_of_its_panel)
{
    Image cap = sprite(0, 1500, 24, SPRITE_SNOW_CAP, 0, LOOK_NIGHT);
    for (int y = 6; y < 12; y++)
        for (int x = 12; x < cap.width - 12; x++)
            CHECK_EQUAL(channel(pixel_at(cap, x, y), ALPHA), 255);
    CHECK_EQUAL(pixel_at(cap, 0, 0), 0);
}

TEST(art_the_backdrop_owes_nothing_to_the_old_pixels_at_any_size)
{
    const int sizes[][2] = {{1, 1}, {2, 3}, {1, 3000}, {300, 2}, {65, 127}, {257, 61}, {160, 120}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        int width = sizes[i][0], height = sizes[i][1], dawn_percent = 25 * i - 25;
        Image over_white = backdrop(0, width, height, LOOK_NIGHT, dawn_percent);
        Image over_black = backdrop(1, width, height, LOOK_HIGH_CONTRAST, dawn_percent);
        for (int p = 0; p < width * height; p++)
            CHECK_EQUAL(over_black.pixels[p], 0xFF000000);
        art_draw_backdrop(over_black, LOOK_NIGHT, (Backdrop){.twilight_percent = dawn_percent});
        for (int p = 0; p < width * height; p++)
            CHECK_EQUAL(over_white.pixels[p], over_black.pixels[p] | 0xFF000000);
    }
}

TEST(art_dawn_brightens_the_right_but_leaves_the_upper_sky_dark_for_text)
{
    int previous = 0;
    for (int dawn_percent = 0; dawn_percent <= 100; dawn_percent += 50) {
        Image image = backdrop(0, 160, 90, LOOK_NIGHT, dawn_percent);
        int right_horizon = mean_grey(image, 110, 50, 150, 62);
        CHECK(right_horizon > previous + 20);
        CHECK(dawn_percent == 0 || right_horizon > mean_grey(image, 10, 50, 50, 62) + 5);
        CHECK(mean_grey(image, 0, 0, 160, 45) < 70);
        previous = right_horizon;
    }
}

TEST(art_dusk_brightens_the_left)
{
    const Image dusk = backdrop(0, 160, 90, LOOK_NIGHT, -70),
                night = backdrop(1, 160, 90, LOOK_NIGHT, 0);
    CHECK(mean_grey(dusk, 10, 50, 50, 62) > mean_grey(dusk, 110, 50, 150, 62) + 5);
    CHECK(mean_grey(dusk, 10, 50, 50, 62) > mean_grey(night, 10, 50, 50, 62) + 30);
}

TEST(art_the_landmark_of_the_clock_lies_on_its_pale_face_at_any_shape_of_window)
{
    const int sizes[][2] = {{320, 180}, {272, 204}, {230, 240}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const Spot clock = art_landmarks(sizes[i][0], sizes[i][1]).clock;
        const Image image = backdrop(0, sizes[i][0], sizes[i][1], LOOK_NIGHT, 0);
        CHECK_EQUAL(pixel_at(image, clock.x, clock.y), 0xFFFFF0C0);
    }
}
