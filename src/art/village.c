/* The buildings, and where everything stands. */
#include "local_frame.h"

enum { LAMPLIGHT = 0xFFD474, LAMP_GLOW = 0xFFA648, TIMBER = 0x2A2038 };

/* Each is the middle of a window's sill, in its building's units. */
static const Point house_windows[] = {{-0.25f, 0.32f}, {0.92f, 0.3f}, {1.4f, 0.3f}};
static const Point church_windows[] = {
    {0, 1.2f}, {0, 0.05f}, {0.9f, 0.35f}, {1.45f, 0.35f}, {2, 0.35f}};

static const float CLOCK_Y = 2.43f, CLOCK_RADIUS = 0.35f, TREE_HEIGHT = 0.15f;

static Rgb snow(const LocalFrame *frame)
{
    return scene_colour(frame->scene, 0xCBD9F8, 0xFFF0E8);
}

static Rgb shaded_snow(const LocalFrame *frame)
{
    return scene_colour(frame->scene, 0x9FB3E4, 0xF4D0D0);
}

static void window(const LocalFrame *frame, float x, float y, Rgb wall)
{
    local_glow(frame, (Point){x, y + 0.17f}, (Point){0.5f, 0.5f}, LAMP_GLOW, 0.45f);
    local_box(frame, x, y, 0.15f, 0.34f, LAMPLIGHT);
    local_box(frame, x, y, 0.016f, 0.34f, wall);
    local_box(frame, x, y + 0.16f, 0.15f, 0.032f, wall);
    local_line(frame, (Point){x - 0.17f, y - 0.02f}, (Point){x + 0.17f, y - 0.02f}, 0.03f,
               snow(frame));
}

static void arch(const LocalFrame *frame, float x, float y, float height)
{
    local_glow(frame, (Point){x, y + height / 2}, (Point){0.5f, 0.4f + height / 2}, LAMP_GLOW,
               0.45f);
    local_box(frame, x, y, 0.13f, height, LAMPLIGHT);
    local_disc(frame, x, y + height, 0.13f, LAMPLIGHT);
}

static void drift(const LocalFrame *frame, float left, float right)
{
    const Point middle = {(left + right) / 2, -0.16f};
    const Rgb colour = scene_colour(frame->scene, 0x768CC8, 0xE8C0C8);
    for (int i = 0; i < 4; i++) {
        const Point heap = {left + (right - left) * (float)i / 3, -0.03f};
        local_glow(frame, heap, (Point){0.75f, 0.17f}, colour, 1);
    }
    local_glow(frame, middle, (Point){(right - left) * 0.75f, 0.3f}, 0xFFC878, 0.5f);
}

/* The gable faces us, and the long side runs off to its right. */
static void draw_house(const LocalFrame *frame, Rgb paint)
{
    const Rgb gable = scene_colour(frame->scene, blend(paint, 0x141C48, 0.5f), paint);
    const Rgb side = blend(gable, 0x141C48, 0.4f);
    for (int i = 0; i < 5; i++) {
        const float rise = (float)i, radius = 0.2f + 0.08f * rise;
        const Point puff = {0.95f + 0.045f * rise * rise, 2.05f + 0.24f * rise};
        local_glow(frame, puff, (Point){radius, radius}, 0xC8D4F0, 0.3f - 0.045f * rise);
    }
    local_box(frame, 1.1f, 0, 0.6f, 0.95f, side);
    local_box(frame, 0, 0, 0.62f, 0.95f, gable);
    local_quad(frame, (Point[]){{-0.66f, 0.9f}, {0.66f, 0.9f}, {0.02f, 1.6f}, {-0.02f, 1.6f}},
               gable);
    local_quad(frame, (Point[]){{0.74f, 0.84f}, {1.86f, 0.84f}, {1.2f, 1.66f}, {0, 1.66f}},
               shaded_snow(frame));
    local_box(frame, 0.95f, 1.45f, 0.11f, 0.4f, side);
    local_line(frame, (Point){0.84f, 1.87f}, (Point){1.06f, 1.87f}, 0.06f, snow(frame));
    local_line(frame, (Point){0.74f, 0.85f}, (Point){1.82f, 0.85f}, 0.07f, shaded_snow(frame));
    local_line(frame, (Point){-0.74f, 0.85f}, (Point){0, 1.62f}, 0.09f, snow(frame));
    local_line(frame, (Point){0.74f, 0.85f}, (Point){0, 1.62f}, 0.09f, snow(frame));
    for (int i = 0; i < COUNT_OF(house_windows); i++)
        window(frame, house_windows[i].x, house_windows[i].y, i ? side : gable);
    local_box(frame, 0.28f, 0, 0.15f, 0.62f, TIMBER);
    local_disc(frame, 0, 1.06f, 0.11f, LAMPLIGHT);
    drift(frame, -0.66f, 1.74f);
}

static void draw_church(const LocalFrame *frame)
{
    const Rgb tower = scene_colour(frame->scene, 0x565A90, 0xB890A0),
              nave = blend(tower, 0x141C48, 0.35f);
    local_box(frame, 1.4f, 0, 1, 1.2f, nave);
    local_quad(frame, (Point[]){{0.4f, 1.15f}, {2.55f, 1.15f}, {2.1f, 1.95f}, {0.4f, 1.95f}},
               shaded_snow(frame));
    local_line(frame, (Point){0.4f, 1.15f}, (Point){2.52f, 1.15f}, 0.07f, snow(frame));
    local_box(frame, 0, 0, 0.5f, 3, tower);
    local_quad(frame, (Point[]){{-0.56f, 3}, {0.56f, 3}, {0.01f, 4.4f}, {-0.01f, 4.4f}},
               shaded_snow(frame));
    local_quad(frame, (Point[]){{-0.56f, 3}, {0.12f, 3}, {0.01f, 4.4f}, {-0.01f, 4.4f}},
               snow(frame));
    local_line(frame, (Point){-0.56f, 3}, (Point){0.56f, 3}, 0.07f, snow(frame));
    local_line(frame, (Point){-0.52f, 1.9f}, (Point){0.52f, 1.9f}, 0.04f, shaded_snow(frame));
    local_box(frame, 0, 4.35f, 0.025f, 0.42f, LAMPLIGHT);
    local_box(frame, 0, 4.6f, 0.13f, 0.05f, LAMPLIGHT);

    local_glow(frame, (Point){0, CLOCK_Y}, (Point){0.8f, 0.8f}, LAMP_GLOW, 0.5f);
    local_disc(frame, 0, CLOCK_Y, CLOCK_RADIUS + 0.04f, TIMBER);
    local_disc(frame, 0, CLOCK_Y, CLOCK_RADIUS, 0xFFF0C0);

    for (int i = 0; i < COUNT_OF(church_windows); i++)
        arch(frame, church_windows[i].x, church_windows[i].y, i ? 0.4f : 0.3f);
    drift(frame, -0.55f, 2.45f);
}

static void draw_snowman(const LocalFrame *frame)
{
    local_glow(frame, (Point){0.1f, 0}, (Point){1, 0.2f}, 0x24346E, 0.55f);
    local_line(frame, (Point){-0.3f, 0.7f}, (Point){-0.85f, 1.05f}, 0.03f, TIMBER);
    local_line(frame, (Point){0.3f, 0.7f}, (Point){0.88f, 0.92f}, 0.03f, TIMBER);
    local_disc(frame, 0, 0.45f, 0.52f, shaded_snow(frame));
    local_disc(frame, -0.05f, 0.5f, 0.45f, 0xE8F0FF);
    local_disc(frame, 0, 1.18f, 0.35f, 0xE8F0FF);
    local_line(frame, (Point){-0.27f, 0.9f}, (Point){0.27f, 0.9f}, 0.075f, 0xE03448);
    local_line(frame, (Point){0.2f, 0.88f}, (Point){0.3f, 0.55f}, 0.07f, 0xE03448);
    local_box(frame, 0, 1.45f, 0.22f, 0.33f, TIMBER);
    local_line(frame, (Point){-0.36f, 1.46f}, (Point){0.36f, 1.46f}, 0.04f, TIMBER);
    local_disc(frame, -0.12f, 1.26f, 0.042f, TIMBER);
    local_disc(frame, 0.12f, 1.26f, 0.042f, TIMBER);
    local_line(frame, (Point){0, 1.14f}, (Point){0.2f, 1.11f}, 0.04f, 0xFF8D1E);
}

static Point on_ridge(const Scene *scene, Ridge ridge, float x, float below_crest)
{
    return (Point){x, ridge_height(scene, ridge, x) - below_crest};
}

/* From back to front. */
static const struct {
    float x, below_crest, size;
    Rgb paint;
} houses[] = {
    {-0.71f, 0.012f, 0.034f, 0x4E8C94}, {0.35f, 0.012f, 0.032f, 0xC89058},
    {0.68f, 0.014f, 0.034f, 0x7A70B8},  {-0.2f, 0.014f, 0.032f, 0x7A70B8},
    {0.1f, 0.016f, 0.034f, 0xC0504C},   {1.04f, 0.018f, 0.036f, 0xC89058},
    {-1.1f, 0.018f, 0.038f, 0xC89058},  {-0.4f, 0.03f, 0.04f, 0xC0504C},
    {-0.66f, 0.045f, 0.042f, 0xC07850}, {0.57f, 0.04f, 0.044f, 0xC0504C},
};

static LocalFrame house_frame(const Scene *scene, int i)
{
    return (LocalFrame){scene, on_ridge(scene, RIDGE_VILLAGE, houses[i].x, houses[i].below_crest),
                        houses[i].size};
}

static LocalFrame church_frame(const Scene *scene)
{
    return (LocalFrame){scene, on_ridge(scene, RIDGE_VILLAGE, -0.53f, 0.018f), 0.044f};
}

static Point tree_foot(const Scene *scene)
{
    return on_ridge(scene, RIDGE_VILLAGE, 0.47f, 0.04f);
}

void draw_village(const Scene *scene)
{
    const float spacing = 0.075f;
    const int count = (int)(scene->half_width / spacing) + 1;
    for (int i = -count; i <= count; i++) {
        const float x = ((float)i + noise(i, 9)) * spacing;
        draw_fir(scene, on_ridge(scene, RIDGE_VILLAGE, x, 0.005f), 0.05f + 0.035f * noise(i, 10));
    }
    const LocalFrame church = church_frame(scene);
    draw_church(&church);
    for (int i = 0; i < COUNT_OF(houses); i++) {
        const LocalFrame house = house_frame(scene, i);
        draw_house(&house, houses[i].paint);
    }
    draw_christmas_tree(scene, tree_foot(scene), TREE_HEIGHT);
}

static Spot spot_at(const Scene *scene, Point at, float radius)
{
    return (Spot){(int)((at.x + scene->half_width) * scene->unit_px + 0.5f),
                  (int)((scene->height - at.y) * scene->unit_px + 0.5f),
                  (int)(radius * scene->unit_px + 0.5f)};
}

static Spot window_spot(LocalFrame frame, Point sill)
{
    return spot_at(frame.scene, local_place(&frame, sill.x, sill.y + 0.2f), 0.01f);
}

Landmarks village_landmarks(const Scene *scene)
{
    _Static_assert(COUNT_OF(houses) * COUNT_OF(house_windows) + COUNT_OF(church_windows) ==
                       VILLAGE_WINDOWS,
                   "a spot for each window");
    const LocalFrame church = church_frame(scene);
    const Point tree = tree_foot(scene);
    Landmarks marks = {
        .tree_star = spot_at(scene, (Point){tree.x, tree.y + TREE_HEIGHT}, 0.016f),
        .clock = spot_at(scene, local_place(&church, 0, CLOCK_Y), CLOCK_RADIUS * church.size)};
    Spot *next = marks.windows;
    for (int i = 0; i < COUNT_OF(church_windows); i++)
        *next++ = window_spot(church, church_windows[i]);
    for (int house = 0; house < COUNT_OF(houses); house++)
        for (int i = 0; i < COUNT_OF(house_windows); i++)
            *next++ = window_spot(house_frame(scene, house), house_windows[i]);
    for (int i = 0; i < TREE_BULBS; i++)
        marks.bulbs[i] = spot_at(scene, tree_bulb(tree, TREE_HEIGHT, i), 0.005f);
    return marks;
}

void draw_foreground(const Scene *scene)
{
    draw_snowman(&(LocalFrame){scene, on_ridge(scene, RIDGE_FOREGROUND, 0.38f, 0.022f), 0.034f});
    /* Tall firs frame the picture, unless they would hide the village. */
    const float edge = greater(scene->half_width, 0.8f);
    draw_fir(scene, on_ridge(scene, RIDGE_FOREGROUND, 0.105f - edge, 0.012f), 0.17f);
    draw_fir(scene, on_ridge(scene, RIDGE_FOREGROUND, 0.03f - edge, 0.03f), 0.28f);
    draw_fir(scene, on_ridge(scene, RIDGE_FOREGROUND, edge - 0.1f, 0.012f), 0.15f);
    draw_fir(scene, on_ridge(scene, RIDGE_FOREGROUND, edge - 0.025f, 0.03f), 0.25f);
}
