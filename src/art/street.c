/* The village from the ground: the street, and the close-up of one place. Each is painted from back
 * to front. */
#include "village.h"

/* In the order of lighting, which begins at the sides, where a game does not hide them. All fit in
 * a window of 4:3. The last house is the hut on the mountain, which is not listed. */
static const struct {
    Ridge ridge;
    float x, below_crest, size;
    Rgb paint;
    bool is_mirrored;
} houses[VILLAGE_HOUSES - 1] = {
    {RIDGE_VILLAGE, -0.305f, 0.042f, 0.04f, 0xC8504C, false},
    {RIDGE_VILLAGE, 0.37f, 0.034f, 0.04f, 0xD08850, true},
    {RIDGE_VILLAGE, -0.59f, 0.04f, 0.039f, 0x4E9C94, false},
    {RIDGE_FOREST, 0.29f, 0.018f, 0.029f, 0xE0B848, true},
    {RIDGE_FOREST, -0.245f, 0.006f, 0.028f, 0x5888C8, false},
    {RIDGE_FOREST, 0.61f, 0.02f, 0.028f, 0xD07C50, true},
    {RIDGE_VILLAGE, 0.2f, 0.026f, 0.037f, 0x8A78C8, false},
    {RIDGE_VILLAGE, -0.135f, 0.022f, 0.036f, 0x60A060, true},
    {RIDGE_FOREST, -0.06f, 0.012f, 0.028f, 0xB86088, false},
    {RIDGE_FOREST, 0.11f, 0.03f, 0.028f, 0x4E9C94, false},
    {RIDGE_VILLAGE, 0.025f, 0.02f, 0.036f, 0xC8504C, false},
};

static Scene lay_out(Image image, int twilight_percent)
{
    /* A narrow window gets more sky, so that the village still fits across it. */
    const float width = (float)image.width, height = (float)image.height;
    const float unit_px = lesser(height, width * 0.75f);
    Scene scene = {image, unit_px, .half_width = width / 2 / unit_px, .height = height / unit_px};
    set_time_of_day(&scene, twilight_percent, 0.41f);
    return scene;
}

static LocalFrame on_ridge(const Scene *scene, Ridge ridge, float x, float below_crest, float size)
{
    return (LocalFrame){scene, {x, ridge_height(scene, ridge, x) - below_crest}, .size = size};
}

static LocalFrame house_frame(const Scene *scene, int i)
{
    LocalFrame frame =
        on_ridge(scene, houses[i].ridge, houses[i].x, houses[i].below_crest, houses[i].size);
    frame.is_mirrored = houses[i].is_mirrored;
    return frame;
}

static LocalFrame church_frame(const Scene *scene)
{
    return on_ridge(scene, RIDGE_VILLAGE, -0.485f, 0.018f, 0.044f);
}

static LocalFrame tree_frame(const Scene *scene)
{
    return on_ridge(scene, RIDGE_VILLAGE, 0.51f, 0.034f, 0.21f);
}

static void draw_houses(const Scene *scene, Ridge ridge, int lit_houses)
{
    for (int i = 0; i < COUNT_OF(houses); i++) {
        const LocalFrame house = house_frame(scene, i);
        if (houses[i].ridge == ridge)
            draw_house(&house, houses[i].paint, i < lit_houses);
    }
}

/* A fir would hide a house that is behind it, and clutter the roof of one in front. */
static bool is_by_a_house(float x)
{
    for (int i = 0; i < COUNT_OF(houses); i++)
        if (fabsf(x - houses[i].x) < (houses[i].ridge == RIDGE_FOREST ? 0.055f : 0.035f))
            return true;
    return false;
}

static void draw_village_firs(const Scene *scene)
{
    const float spacing = 0.075f;
    const int count = (int)(scene->half_width / spacing) + 1;
    for (int i = -count; i <= count; i++) {
        const float x = ((float)i + noise(i, 9)) * spacing;
        const Point foot = {x, ridge_height(scene, RIDGE_VILLAGE, x) - 0.005f};
        if (!is_by_a_house(x))
            draw_fir(scene, foot, 0.05f + 0.035f * noise(i, 10));
    }
}

/* Street lamps give some warmth while no house is lit yet. */
static void draw_lamps(const Scene *scene)
{
    static const float places[] = {-0.69f, -0.215f, 0.113f, 0.7f};
    for (int i = 0; i < COUNT_OF(places); i++) {
        const LocalFrame lamp = on_ridge(scene, RIDGE_VILLAGE, places[i], 0.042f, 0.042f);
        draw_lamp_post(&lamp);
    }
}

static void draw_foreground(const Scene *scene)
{
    static const struct {
        float from_edge, below_crest, height;
    } firs[] = {{0.105f, 0.012f, 0.17f},
                {0.03f, 0.03f, 0.28f},
                {-0.1f, 0.012f, 0.15f},
                {-0.025f, 0.03f, 0.25f}};
    draw_ridge(scene, RIDGE_FOREGROUND);
    const LocalFrame snowman = on_ridge(scene, RIDGE_FOREGROUND, 0.63f, 0.004f, 0.028f);
    draw_snowman(&snowman);
    /* Tall firs frame the picture, unless they would hide the village. */
    const float edge = greater(scene->half_width, 0.82f);
    for (int i = 0; i < COUNT_OF(firs); i++) {
        const float x = firs[i].from_edge - copysignf(edge, firs[i].from_edge);
        draw_fir(scene, (Point){x, ridge_height(scene, RIDGE_FOREGROUND, x) - firs[i].below_crest},
                 firs[i].height);
    }
}

void draw_street(Image image, Backdrop backdrop)
{
    const Scene scene = lay_out(image, backdrop.twilight_percent);
    const LocalFrame peak = {&scene, {-0.56f, 0.28f}, .size = 0.027f};
    const LocalFrame church = church_frame(&scene), tree = tree_frame(&scene);
    draw_sky(&scene);
    draw_ridge(&scene, RIDGE_PEAKS);
    draw_ridge(&scene, RIDGE_ROCK);
    draw_mountain(&peak);
    draw_hut(&peak, NORTH_WIND_PAINT, backdrop.lit_houses >= VILLAGE_HOUSES);
    draw_ridge(&scene, RIDGE_FOREST);
    draw_forest(&scene);
    draw_houses(&scene, RIDGE_FOREST, backdrop.lit_houses);
    draw_ridge(&scene, RIDGE_VILLAGE);
    draw_village_firs(&scene);
    draw_church(&church);
    draw_houses(&scene, RIDGE_VILLAGE, backdrop.lit_houses);
    draw_lamps(&scene);
    draw_christmas_tree(&tree, backdrop);
    draw_foreground(&scene);
}

Landmarks art_landmarks(int width, int height)
{
    _Static_assert(COUNT_OF(houses) * HOUSE_LANDMARKS + CHURCH_WINDOWS == VILLAGE_WINDOWS,
                   "a spot for each window");
    const Scene scene = lay_out((Image){NULL, width, height}, 0);
    const LocalFrame church = church_frame(&scene), tree = tree_frame(&scene);
    Landmarks marks = {.tree_star = scene_spot(&scene, local_place(&tree, 0, 1), 0.016f),
                       .clock = church_clock(&church)};
    Spot *next = marks.windows;
    for (int i = 0; i < CHURCH_WINDOWS; i++)
        *next++ = church_window(&church, i);
    for (int house = 0; house < COUNT_OF(houses); house++) {
        const LocalFrame frame = house_frame(&scene, house);
        for (int i = 0; i < HOUSE_LANDMARKS; i++)
            *next++ = house_window(&frame, i);
    }
    for (int i = 0; i < TREE_BULBS; i++) {
        const Point bulb = tree_bulb(i);
        marks.bulbs[i] = scene_spot(&scene, local_place(&tree, bulb.x, bulb.y), 0.005f);
    }
    return marks;
}

/* The horizon is raised, so that a pond or a track has ground to lie on. */
void draw_close_up(Image image, Backdrop backdrop)
{
    const int house = clamp_int(backdrop.lit_houses, 0, VILLAGE_HOUSES - 1);
    const bool is_on_mountain = house == VILLAGE_HOUSES - 1;
    Scene scene = lay_out(image, backdrop.twilight_percent), far = scene;
    scene.is_close_up = true;
    far.height -= 0.17f;
    draw_sky(&far);
    for (Ridge ridge = RIDGE_PEAKS; ridge <= RIDGE_FOREGROUND; ridge++) {
        draw_ridge(&far, ridge);
        if (ridge == RIDGE_FOREST)
            draw_forest(&far);
    }
    const LocalFrame place = {&scene, {0.14f, is_on_mountain ? 0.3f : 0.135f}, .size = 0.092f};
    if (is_on_mountain)
        draw_mountain(&place);
    draw_place(&place, house, backdrop);
    draw_ridge(&scene, RIDGE_FOREGROUND);
}
