/* The twelve places on the map. Each has its house at the origin. Its marker is two units to the
 * left, on the road, and what the place is known for stands behind that. */
#include "village.h"

enum { WOOD = 0x9C6848, DARK_WOOD = 0x5C3C38, CREAM = 0xFFF0D0, VERMILION = 0xF04830 };

/* The colour of a painted thing out of doors. Night dims it only a little, so that it shows beside
 * a house that is not lit. */
static Rgb painted(const LocalFrame *frame, Rgb paint)
{
    return wall_colour(frame, paint, true);
}

static void draw_flag(const LocalFrame *frame, float x, float y, float height)
{
    const float top = y + height;
    local_box(frame, x, y, 0.025f, height, TIMBER);
    local_quad(
        frame,
        (Point[]){{x, top}, {x, top - 0.3f}, {x + 0.45f, top - 0.17f}, {x + 0.45f, top - 0.15f}},
        FESTIVE_RED);
}

static void draw_gust(const LocalFrame *frame, float x, float y, float size)
{
    const LocalFrame gust = local_part(frame, x, y, size);
    const Rgb wind = scene_colour(frame->scene, 0xE0F0FF, 0xFFFFFF);
    local_curve(&gust, (Point){1.3f, 0.1f}, (Point){0.6f, 0.2f}, (Point){0, 0}, 0.03f, wind);
    local_curve(&gust, (Point){0, 0}, (Point){-0.65f, -0.15f}, (Point){-0.55f, 0.3f}, 0.04f, wind);
    local_curve(&gust, (Point){-0.55f, 0.3f}, (Point){-0.3f, 0.62f}, (Point){-0.17f, 0.27f}, 0.03f,
                wind);
}

static void draw_sleigh(const LocalFrame *frame)
{
    const Rgb red = painted(frame, 0xF03848), gold = 0xF0C050, sack = painted(frame, CREAM);
    draw_shadow(frame, 0, 0.1f, 1.3f);
    local_oval(frame, (Point){-0.25f, 0.95f}, (Point){0.4f, 0.42f}, sack);
    local_oval(frame, (Point){-0.15f, 1.4f}, (Point){0.17f, 0.1f}, sack);
    local_line(frame, (Point){-0.26f, 1.33f}, (Point){-0.08f, 1.3f}, 0.03f, DARK_WOOD);
    local_line(frame, (Point){-0.45f, 0.2f}, (Point){-0.4f, 0.5f}, 0.035f, gold);
    local_line(frame, (Point){0.3f, 0.08f}, (Point){0.3f, 0.4f}, 0.035f, gold);
    local_line(frame, (Point){-0.45f, 0.65f}, (Point){0.45f, 0.5f}, 0.24f, red);
    local_curve(frame, (Point){-0.4f, 0.6f}, (Point){-0.72f, 0.6f}, (Point){-0.74f, 1.15f}, 0.14f,
                red);
    local_curve(frame, (Point){0.4f, 0.42f}, (Point){0.8f, 0.4f}, (Point){0.76f, 0.85f}, 0.12f,
                red);
    local_curve(frame, (Point){-0.74f, 1.15f}, (Point){-0.65f, 0.5f}, (Point){0.5f, 0.55f}, 0.025f,
                gold);
    local_line(frame, (Point){-0.9f, 0.27f}, (Point){0.7f, 0.02f}, 0.04f, gold);
    local_curve(frame, (Point){0.7f, 0.02f}, (Point){1.2f, 0}, (Point){1.05f, 0.42f}, 0.04f, gold);
}

static void draw_landing(const LocalFrame *frame, bool is_lit)
{
    const Rgb rut = scene_colour(frame->scene, 0x4C60A4, 0xB890B4);
    for (int i = 0; i < 2; i++) {
        const float apart = 0.24f * (float)i;
        const Point from = {-5 + apart, 1.6f + apart}, bend = {-4.8f + apart, 0.6f + apart},
                    to = {-3.5f, 0.33f + apart};
        local_curve(frame, from, bend, to, 0.075f, shaded_snow_colour(frame));
        local_curve(frame, from, bend, to, 0.03f, rut);
    }
    const LocalFrame sleigh = local_part(frame, -2.85f, 0.05f, 1.1f);
    draw_mound(frame, -1.7f, 0.15f, 0.9f, 0.8f);
    draw_sleigh(&sleigh);
    draw_house(frame, 0xC8504C, is_lit);
}

static void draw_bakery(const LocalFrame *frame, bool is_lit)
{
    draw_house(frame, 0xD08850, is_lit);
    for (int i = 0; i < 6; i++) {
        const float x = 0.2f + 0.21f * (float)i;
        const Rgb stripe = painted(frame, i % 2 ? CREAM : FESTIVE_RED);
        local_quad(
            frame,
            (Point[]){
                {x - 0.05f, 0.72f}, {x + 0.17f, 0.72f}, {x + 0.08f, 1.05f}, {x - 0.14f, 1.05f}},
            stripe);
        local_disc(frame, x + 0.06f, 0.72f, 0.11f, stripe);
    }
    /* The sign is a pretzel. */
    const LocalFrame sign = local_part(frame, -2.3f, 1.4f, 0.48f),
                     other_half = local_mirrored(&sign);
    draw_shadow(frame, -2.3f, 0, 0.5f);
    local_box(frame, -2.3f, 0, 0.045f, 0.8f, TIMBER);
    local_disc(&sign, 0, 0, 1.3f, DARK_WOOD);
    local_disc(&sign, 0, 0, 1.17f, painted(frame, CREAM));
    for (int i = 0; i < 2; i++) {
        const LocalFrame *const half = i ? &other_half : &sign;
        local_curve(half, (Point){0, -0.62f}, (Point){0.85f, -0.6f}, (Point){0.8f, 0.2f}, 0.13f,
                    0xB86424);
        local_curve(half, (Point){0.8f, 0.2f}, (Point){0.5f, 1.2f}, (Point){-0.5f, -0.68f}, 0.12f,
                    0xB86424);
    }
    draw_animal(frame, ANIMAL_MOUSE, -3.3f, 0.05f, 0.95f);
}

static void draw_den(const LocalFrame *frame, bool is_lit)
{
    const Rgb dark = scene_colour(frame->scene, 0x1C2450, 0x503868);
    draw_mound(frame, -1.6f, 0.3f, 1.1f, 1.05f);
    draw_mound(frame, -2.75f, 0.1f, 1.6f, 1.65f);
    local_disc(frame, -2.85f, 0.58f, 0.5f, dark);
    local_box(frame, -2.85f, 0.1f, 0.5f, 0.48f, dark);
    draw_animal(frame, ANIMAL_BEAR, -2.85f, 0.08f, 0.95f);
    draw_house(frame, 0x4E9C94, is_lit);
}

static void draw_school(const LocalFrame *frame, bool is_lit)
{
    const Rgb wall = wall_colour(frame, 0xE8D0A0, is_lit);
    draw_house(frame, 0xE0B848, is_lit);
    local_box(frame, -0.56f, 1.55f, 0.27f, 0.62f, wall);
    local_box(frame, -0.56f, 1.65f, 0.19f, 0.45f, TIMBER);
    local_disc(frame, -0.56f, 1.93f, 0.1f, LAMPLIGHT);
    local_spire(frame, -0.56f, 1.73f, 0.16f, 0.34f, LAMPLIGHT);
    local_spire(frame, -0.56f, 2.15f, 0.42f, 0.42f, snow_colour(frame));
    /* The owl teaches at a blackboard. */
    const LocalFrame easel = local_part(frame, -2.75f, 0.05f, 1);
    draw_shadow(&easel, 0, 0, 1);
    local_line(&easel, (Point){-0.55f, 0}, (Point){-0.4f, 0.6f}, 0.04f, DARK_WOOD);
    local_line(&easel, (Point){0.55f, 0}, (Point){0.4f, 0.6f}, 0.04f, DARK_WOOD);
    local_box(&easel, 0, 0.35f, 0.75f, 0.9f, painted(frame, 0xD09858));
    local_box(&easel, 0, 0.43f, 0.67f, 0.74f, 0x205848);
    local_disc(&easel, -0.33f, 0.8f, 0.2f, CREAM);
    local_disc(&easel, -0.33f, 0.8f, 0.15f, 0x205848);
    local_spire(&easel, 0.27f, 0.6f, 0.25f, 0.43f, CREAM);
    local_spire(&easel, 0.27f, 0.65f, 0.16f, 0.27f, 0x205848);
    draw_animal(&easel, ANIMAL_OWL, -0.25f, 1.22f, 0.85f);
}

static void draw_snow_wall(const LocalFrame *frame, bool is_lit)
{
    const LocalFrame guard = local_part(frame, -2.75f, 0.45f, 0.95f);
    draw_house(frame, 0x5888C8, is_lit);
    if (!frame->scene->is_close_up)
        draw_snowman(&guard);
    draw_shadow(frame, -2.7f, -0.05f, 1.6f);
    /* The top row has gaps, as battlements. */
    for (int row = 0; row < 3; row++)
        for (int i = 0; i < 7 - row % 2; i += 1 + row / 2) {
            const float x = -3.75f + 0.34f * (float)i + 0.17f * (float)(row % 2),
                        y = 0.24f * (float)row - 0.05f;
            local_box(frame, x, y, 0.18f, 0.25f, scene_colour(frame->scene, 0x7088C8, 0xD0A8C4));
            local_box(frame, x, y + 0.04f, 0.15f, 0.21f, snow_colour(frame));
        }
}

static void draw_pond(const LocalFrame *frame, bool is_lit)
{
    const LocalFrame pond = local_part(frame, -2.5f, 0.75f, 1),
                     hut = local_part(frame, 0, 0, 1.15f);
    const Rgb ice = ice_colour(frame), glint = blend(ice, 0xFFFFFF, 0.6f);
    /* The bank, its shadow and the ice. Two ovals make an uneven shore. */
    const Rgb layers[] = {shaded_snow_colour(frame), blend(ice, 0x202868, 0.5f), ice};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        const float inset = i ? 0.08f + 0.03f * (float)i : 0, y = i == 1 ? 0.05f : 0;
        local_oval(&pond, (Point){-0.3f, y - 0.1f}, (Point){1.45f - inset, 0.65f - inset},
                   layers[i]);
        local_oval(&pond, (Point){0.5f, y + 0.35f}, (Point){1.15f - inset, 0.58f - inset},
                   layers[i]);
    }
    local_curve(&pond, (Point){-1.3f, -0.2f}, (Point){-0.2f, -0.7f}, (Point){0.3f, 0.05f}, 0.02f,
                glint);
    local_line(&pond, (Point){0.35f, 0.4f}, (Point){0.65f, 0.65f}, 0.025f, glint);
    local_line(&pond, (Point){0.65f, 0.42f}, (Point){0.85f, 0.58f}, 0.025f, glint);
    local_oval(&pond, (Point){0.95f, 0.2f}, (Point){0.28f, 0.13f}, glint);
    local_oval(&pond, (Point){0.95f, 0.2f}, (Point){0.22f, 0.09f}, 0x183878);
    draw_shadow(&pond, -0.6f, -0.05f, 0.6f);
    draw_animal(&pond, ANIMAL_PENGUIN, -0.6f, -0.05f, 1.05f);
    draw_hut(&hut, 0xD07C50, is_lit);
}

static void draw_railing(const LocalFrame *frame, float y)
{
    const Rgb rail = painted(frame, 0xC88850);
    for (int i = -2; i <= 2; i++) {
        const float across = (float)i / 2;
        local_box(frame, 1.1f * across, y + 0.35f * (1 - square(across)), 0.045f, 0.45f, DARK_WOOD);
    }
    local_curve(frame, (Point){-1.15f, y + 0.4f}, (Point){0, y + 1.15f}, (Point){1.15f, y + 0.4f},
                0.055f, rail);
    local_curve(frame, (Point){-1.15f, y + 0.47f}, (Point){0, y + 1.22f}, (Point){1.15f, y + 0.47f},
                0.03f, snow_colour(frame));
}

/* The bridge carries the road over the stream, with a blizzard blowing above it. */
static void draw_bridge(const LocalFrame *frame, bool is_lit)
{
    const LocalFrame bridge = local_part(frame, -4.45f, -0.8f, 1.15f);
    draw_house(frame, 0x8A78C8, is_lit);
    local_oval(&bridge, (Point){0, 0.05f}, (Point){0.8f, 0.28f},
               blend(ice_colour(frame), 0x202868, 0.5f));
    draw_railing(&bridge, 0.2f);
    local_curve(&bridge, (Point){-1.1f, -0.06f}, (Point){0, 0.64f}, (Point){1.1f, -0.06f}, 0.2f,
                DARK_WOOD);
    local_curve(&bridge, (Point){-1.1f, 0.06f}, (Point){0, 0.76f}, (Point){1.1f, 0.06f}, 0.18f,
                painted(frame, 0xE8C090));
    draw_railing(&bridge, -0.15f);
    draw_gust(frame, -2.7f, 1.55f, 1);
    draw_gust(frame, -2.5f, 0.7f, 0.75f);
    for (int i = 0; i < 30; i++)
        local_disc(frame, -4.6f + 3.6f * noise(i, 14), 0.4f + 1.9f * noise(i, 15),
                   0.025f + 0.03f * noise(i, 16), 0xF0F8FF);
}

static void draw_oak(const LocalFrame *frame, bool is_lit)
{
    /* An oak keeps its brown leaves through the winter. From back to front. */
    static const Point boughs[] = {{0, 2.85f},     {-0.8f, 2.6f}, {0.8f, 2.6f}, {-1.3f, 2},
                                   {1.35f, 2.05f}, {-0.4f, 2.1f}, {0.5f, 2.15f}};
    const LocalFrame oak = local_part(frame, -2.7f, 0.1f, 0.88f);
    const Rgb bark = painted(frame, DARK_WOOD);
    draw_shadow(&oak, 0, 0, 1.5f);
    local_spire(&oak, 0, 0, 0.45f, 0.9f, bark);
    local_box(&oak, 0, 0, 0.27f, 1.8f, bark);
    local_line(&oak, (Point){0, 0.9f}, (Point){-1.1f, 1.8f}, 0.12f, bark);
    local_line(&oak, (Point){0, 1}, (Point){1.1f, 1.8f}, 0.12f, bark);
    local_oval(&oak, (Point){0, 0.8f}, (Point){0.13f, 0.19f}, TIMBER);
    for (int i = 0; i < COUNT_OF(boughs); i++) {
        const Point at = boughs[i];
        local_oval(&oak, at, (Point){0.72f, 0.58f}, painted(frame, 0x8C4828));
        local_oval(&oak, (Point){at.x - 0.04f, at.y + 0.1f}, (Point){0.65f, 0.48f},
                   painted(frame, 0xC87834));
        local_oval(&oak, (Point){at.x - 0.04f, at.y + 0.4f}, (Point){0.5f, 0.22f},
                   snow_colour(frame));
        local_oval(&oak, (Point){at.x + 0.12f, at.y + 0.24f}, (Point){0.2f, 0.14f},
                   snow_colour(frame));
    }
    draw_animal(frame, ANIMAL_SQUIRREL, -3.55f, 0, 0.9f);
    draw_house(frame, 0x60A060, is_lit);
}

static void draw_clock_tower(const LocalFrame *frame, bool is_lit)
{
    const LocalFrame church = local_part(frame, -3.3f, 0.15f, 0.8f);
    draw_church(&church);
    local_line(&church, (Point){0, 2.43f}, (Point){0, 2.7f}, 0.03f, TIMBER);
    local_line(&church, (Point){0, 2.43f}, (Point){0.17f, 2.52f}, 0.035f, TIMBER);
    draw_animal(&church, ANIMAL_OWL, 1.3f, 1.9f, 1);
    draw_house(frame, 0xB86088, is_lit);
}

static void draw_shrine(const LocalFrame *frame, bool is_lit)
{
    static const Point firs[] = {
        {-0.9f, 1}, {-1.5f, 0.6f}, {-3.8f, 0.7f}, {0.9f, 0.8f}, {1.4f, 0.3f}};
    for (int i = 0; i < COUNT_OF(firs); i++)
        draw_fir(frame->scene, local_place(frame, firs[i].x, firs[i].y),
                 frame->size * (1.5f + 0.4f * noise(i, 13)));
    const LocalFrame hut = local_part(frame, 0, 0, 1.15f),
                     gate = local_part(frame, -2.6f, 0.05f, 1.15f);
    draw_hut(&hut, 0xC8504C, is_lit);
    draw_shadow(&gate, 0, 0, 1);
    for (int side = -1; side <= 1; side += 2) {
        local_box(&gate, 0.45f * (float)side, 0, 0.08f, 1.4f, VERMILION);
        local_box(&gate, 0.45f * (float)side, 0, 0.1f, 0.18f, TIMBER);
    }
    local_box(&gate, 0, 1, 0.68f, 0.12f, VERMILION);
    local_box(&gate, 0, 1.1f, 0.06f, 0.3f, VERMILION);
    local_curve(&gate, (Point){-0.76f, 1.47f}, (Point){0, 1.27f}, (Point){0.76f, 1.47f}, 0.08f,
                VERMILION);
    local_curve(&gate, (Point){-0.86f, 1.6f}, (Point){0, 1.37f}, (Point){0.86f, 1.6f}, 0.05f,
                TIMBER);
    local_curve(&gate, (Point){-0.78f, 1.66f}, (Point){0, 1.46f}, (Point){0.78f, 1.66f}, 0.05f,
                snow_colour(frame));
    draw_animal(frame, ANIMAL_FOX, -3.8f, -0.05f, 0.95f);
}

static void draw_sledge_hill(const LocalFrame *frame, bool is_lit)
{
    const Rgb rut = scene_colour(frame->scene, 0x7C94D4, 0xD8A8C0);
    draw_mound(frame, -1.9f, 0.15f, 2.3f, 2.3f);
    for (int i = 0; i < 2; i++) {
        const float apart = 0.2f * (float)i;
        local_curve(frame, (Point){-2 + apart / 2, 2.35f}, (Point){-1.7f + apart, 1.3f - apart},
                    (Point){-2.7f, 0.85f - apart}, 0.028f, rut);
    }
    draw_flag(frame, -1.8f, 2.35f, 0.75f);
    const LocalFrame sledge = local_part(frame, -3, 0.45f, 1);
    local_curve(&sledge, (Point){0.5f, 0.12f}, (Point){-0.95f, -0.3f}, (Point){-0.45f, 0.32f},
                0.035f, TIMBER);
    local_box(&sledge, -0.15f, 0, 0.03f, 0.25f, TIMBER);
    local_box(&sledge, 0.3f, 0.08f, 0.03f, 0.25f, TIMBER);
    local_line(&sledge, (Point){-0.3f, 0.22f}, (Point){0.45f, 0.38f}, 0.08f, FESTIVE_RED);
    draw_animal(&sledge, ANIMAL_PENGUIN, 0.08f, 0.33f, 0.85f);
    draw_house(frame, WOOD, is_lit);
}

static void draw_north_wind(const LocalFrame *frame, bool is_lit)
{
    draw_gust(frame, -4.1f, 1.3f, 1);
    draw_gust(frame, -4.8f, 0.55f, 0.75f);
    draw_hut(frame, NORTH_WIND_PAINT, is_lit);
}

void draw_place(const LocalFrame *frame, int house, Backdrop backdrop)
{
    static void (*const places[VILLAGE_HOUSES])(const LocalFrame *, bool) = {
        draw_landing,     draw_bakery, draw_den,         draw_school,
        draw_snow_wall,   draw_pond,   draw_bridge,      draw_oak,
        draw_clock_tower, draw_shrine, draw_sledge_hill, draw_north_wind};
    enum { CLOCK_TOWER = 8 };
    places[house](frame, house < backdrop.lit_houses);
    if (house == CLOCK_TOWER) {
        const LocalFrame tree = local_part(frame, -5.1f, -0.1f, 3.4f);
        draw_christmas_tree(&tree, backdrop);
    }
}
