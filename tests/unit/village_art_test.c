#include "otoshimono/art.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

enum { STAGE_WIDTH = 640, STAGE_HEIGHT = 480, MAX_PIXELS = 427 * 240 };

/* 4:3 and 16:9 */
static const int windows[][2] = {{320, 240}, {427, 240}};

static uint32_t first_canvas[MAX_PIXELS], second_canvas[MAX_PIXELS];

/* The image ends where its canvas does, so that the sanitiser sees any overrun. The two canvases
 * start in different colours. */
static Image draw(uint32_t *canvas, const int size[2], Backdrop backdrop)
{
    const int count = size[0] * size[1];
    CHECK(count <= MAX_PIXELS);
    uint32_t *const pixels = canvas + MAX_PIXELS - count;
    memset(pixels, canvas == first_canvas ? 0 : 0x7F, (size_t)count * sizeof *pixels);
    const Image image = {pixels, size[0], size[1]};
    art_draw_backdrop(image, LOOK_NIGHT, backdrop);
    return image;
}

static int warmth(uint32_t pixel)
{
    return (int)(pixel >> 16 & 255) - (int)(pixel & 255);
}

/* How many pixels changed, and the box around them. */
typedef struct {
    int count, left, top, right, bottom;
} Region;

static Region warmed(Image before, Image after, int margin)
{
    Region region = {.left = before.width, .top = before.height};
    for (int i = 0; i < before.width * before.height; i++) {
        const int x = i % before.width, y = i / before.width;
        if (warmth(after.pixels[i]) - warmth(before.pixels[i]) > margin)
            region = (Region){region.count + 1, min_int(region.left, x), min_int(region.top, y),
                              max_int(region.right, x), max_int(region.bottom, y)};
    }
    return region;
}

static Region warmed_by_lighting(int house, const int size[2], VillageView view)
{
    return warmed(draw(first_canvas, size, (Backdrop){view, .lit_houses = house}),
                  draw(second_canvas, size, (Backdrop){view, .lit_houses = house + 1}), 60);
}

static bool holds(Region region, Spot spot)
{
    return spot.x >= region.left && spot.x <= region.right && spot.y >= region.top &&
           spot.y <= region.bottom;
}

static bool are_same(Image a, Image b)
{
    return memcmp(a.pixels, b.pixels, (size_t)(a.width * a.height) * sizeof *a.pixels) == 0;
}

static bool are_apart(Spot a, Spot b, int distance)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) >= distance * distance;
}

TEST(village_each_step_lights_one_more_whole_house_low_in_the_street)
{
    for (int i = 0; i < COUNT_OF(windows); i++) {
        Region lit[VILLAGE_HOUSES];
        for (int house = 0; house < VILLAGE_HOUSES; house++) {
            const Region region = lit[house] = warmed_by_lighting(house, windows[i], VIEW_STREET);
            CHECK(region.count >= 10);
            CHECK(region.right - region.left < 36);
            CHECK(region.left > 0 && region.right < windows[i][0] - 1);
            CHECK(region.top > windows[i][1] * 2 / 3);
            const Spot middle = {(region.left + region.right) / 2, (region.top + region.bottom) / 2,
                                 0};
            for (int earlier = 0; earlier < house; earlier++)
                CHECK(!holds(lit[earlier], middle));
        }
        for (int house = 0; house < VILLAGE_HOUSES - 1; house++)
            CHECK(lit[VILLAGE_HOUSES - 1].bottom < lit[house].top);
    }
}

TEST(village_each_step_lights_the_house_that_the_map_names)
{
    const int *const size = windows[1];
    for (int house = 0; house < VILLAGE_HOUSES; house++) {
        const Spot spot = art_map_house(size[0], size[1], house);
        const Region region = warmed_by_lighting(house, size, VIEW_MAP);
        CHECK(region.count >= 30);
        CHECK(holds(region, spot));
        CHECK(region.right - region.left < 3 * spot.radius);
    }
}

TEST(village_markers_are_apart_and_clear_of_the_houses_the_header_and_the_card)
{
    enum { TOP = 44, BOTTOM = 345, STARS_HEIGHT = 10, LEAST_DISTANCE = 75 };
    for (int i = 0; i < VILLAGE_HOUSES; i++) {
        const Spot place = art_map_place(STAGE_WIDTH, STAGE_HEIGHT, i);
        const Spot house = art_map_house(STAGE_WIDTH, STAGE_HEIGHT, i);
        CHECK(place.y - place.radius >= TOP && place.y + place.radius + STARS_HEIGHT <= BOTTOM);
        CHECK(house.y - house.radius >= TOP && house.y + house.radius <= BOTTOM);
        CHECK(place.x >= place.radius && house.x + house.radius <= STAGE_WIDTH);
        /* Whoever stands on the marker must not hide the house either. */
        CHECK(abs(place.x - house.x) >= place.radius + house.radius);
        CHECK(!are_apart(place, house, LEAST_DISTANCE));
        for (int other = 0; other < VILLAGE_HOUSES; other++)
            if (other != i) {
                CHECK(are_apart(place, art_map_place(STAGE_WIDTH, STAGE_HEIGHT, other),
                                LEAST_DISTANCE));
                CHECK(are_apart(place, art_map_house(STAGE_WIDTH, STAGE_HEIGHT, other),
                                place.radius + house.radius));
            }
    }
}

TEST(village_map_keeps_to_the_middle_of_a_wide_or_a_tall_window)
{
    for (int i = 0; i < VILLAGE_HOUSES; i++) {
        const Spot place = art_map_place(STAGE_WIDTH, STAGE_HEIGHT, i);
        const Spot wide = art_map_place(2 * STAGE_WIDTH + 400, 2 * STAGE_HEIGHT, i);
        const Spot tall = art_map_place(STAGE_WIDTH, STAGE_HEIGHT + 200, i);
        CHECK(wide.x == 2 * place.x + 200 && wide.y == 2 * place.y);
        CHECK_EQUAL(wide.radius, 2 * place.radius);
        CHECK(tall.x == place.x && tall.y == place.y + 100);
    }
}

TEST(village_tree_shows_each_bauble_and_its_star_only_when_won)
{
    const int *const size = windows[0];
    for (int i = 0; i < TREE_BAUBLES; i++) {
        const Image fewer = draw(first_canvas, size, (Backdrop){.baubles = i});
        const Image more = draw(second_canvas, size, (Backdrop){.baubles = i + 1});
        /* A blue one makes its place colder. */
        CHECK(warmed(fewer, more, 20).count + warmed(more, fewer, 20).count > 0);
    }
    const Region star = warmed(
        draw(first_canvas, size, (Backdrop){.baubles = TREE_BAUBLES}),
        draw(second_canvas, size, (Backdrop){.baubles = TREE_BAUBLES, .has_tree_star = true}), 100);
    CHECK(star.count >= 20);
    CHECK(holds(star, art_landmarks(size[0], size[1]).tree_star));
}

TEST(village_counts_out_of_range_mean_none_or_all)
{
    for (VillageView view = VIEW_STREET; view <= VIEW_PLACE; view++) {
        CHECK(are_same(draw(first_canvas, windows[0], (Backdrop){view, 0, -5, -5, false}),
                       draw(second_canvas, windows[0], (Backdrop){view, 0, 0, 0, false})));
        CHECK(are_same(draw(first_canvas, windows[0], (Backdrop){view, 0, 99, 99, false}),
                       draw(second_canvas, windows[0],
                            (Backdrop){view, 0, VILLAGE_HOUSES, TREE_BAUBLES, false})));
    }
}

TEST(village_map_is_warmer_at_sunset_and_at_dawn)
{
    const Image night = draw(first_canvas, windows[0], (Backdrop){.view = VIEW_MAP});
    for (int percent = -100; percent <= 100; percent += 200) {
        const Image twilight =
            draw(second_canvas, windows[0], (Backdrop){VIEW_MAP, .twilight_percent = percent});
        CHECK(warmed(night, twilight, 30).count > night.width * night.height * 2 / 3);
    }
}

TEST(village_views_write_every_pixel_at_any_size)
{
    const int sizes[][2] = {{1, 1}, {2, 3}, {1, 3000}, {300, 2}, {65, 127}, {257, 61}, {41, 333}};
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        const Backdrop backdrop = {(VillageView)(i % 3), 15 * i - 100, VILLAGE_HOUSES, TREE_BAUBLES,
                                   true};
        const Image image = draw(first_canvas, sizes[i / 2], backdrop);
        CHECK(are_same(image, draw(second_canvas, sizes[i / 2], backdrop)));
        for (int p = 0; p < image.width * image.height; p++)
            CHECK_EQUAL(image.pixels[p] >> 24, 255);
    }
}

TEST(village_close_up_is_of_another_place_for_each_house)
{
    for (int house = 0; house < VILLAGE_HOUSES; house++)
        CHECK(!are_same(
            draw(first_canvas, windows[0], (Backdrop){VIEW_PLACE, .lit_houses = house}),
            draw(second_canvas, windows[0], (Backdrop){VIEW_PLACE, .lit_houses = house + 1})));
}
