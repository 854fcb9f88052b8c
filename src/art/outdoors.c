/* What stands between the houses. */
#include "village.h"

void draw_shadow(const LocalFrame *frame, float x, float y, float half_width)
{
    local_glow(frame, (Point){x, y}, (Point){half_width, half_width * 0.2f}, 0x24346E, 0.5f);
}

/* A bell of snow, lit from the left, whose foot fades into the ground. */
void draw_mound(const LocalFrame *frame, float x, float y, float half_width, float height)
{
    const Scene *const scene = frame->scene;
    const Point foot = local_place(frame, x, y);
    const float reach = half_width * frame->size, rise = height * frame->size;
    const Rgb lit = snow_colour(frame), shaded = scene_colour(scene, 0x8CA2DC, 0xE0B8C8);
    const PixelRect area =
        scene_area(scene, foot.x - reach, foot.y - 0.2f * rise, foot.x + reach, foot.y + rise);
    for (int row = area.top; row < area.bottom; row++) {
        uint32_t *const pixels = scene_row(scene, row);
        const float up = (scene_y(scene, row) - foot.y) / rise;
        for (int column = area.left; column < area.right; column++) {
            const float across = (scene_x(scene, column) - foot.x) / reach;
            const float dome = saturate(1 - square(across));
            const float inside_px = (dome * sqrtf(dome) - up) * rise * scene->unit_px * 0.7f;
            const Rgb snow = blend(lit, shaded, ease(0.1f, 0.5f, across + 0.3f * (0.6f - up)));
            pixels[column] = blend(pixels[column], snow,
                                   saturate(inside_px + 0.5f) * ease(0, 0.22f, up + 0.2f * dome));
        }
    }
}

void draw_snowman(const LocalFrame *frame)
{
    draw_shadow(frame, 0.1f, 0, 1);
    local_line(frame, (Point){-0.3f, 0.7f}, (Point){-0.85f, 1.05f}, 0.03f, TIMBER);
    local_line(frame, (Point){0.3f, 0.7f}, (Point){0.88f, 0.92f}, 0.03f, TIMBER);
    local_disc(frame, 0, 0.45f, 0.52f, shaded_snow_colour(frame));
    local_disc(frame, -0.05f, 0.5f, 0.45f, 0xE8F0FF);
    local_disc(frame, 0, 1.18f, 0.35f, 0xE8F0FF);
    local_line(frame, (Point){-0.27f, 0.9f}, (Point){0.27f, 0.9f}, 0.075f, FESTIVE_RED);
    local_line(frame, (Point){0.2f, 0.88f}, (Point){0.3f, 0.55f}, 0.07f, FESTIVE_RED);
    local_box(frame, 0, 1.45f, 0.22f, 0.33f, TIMBER);
    local_line(frame, (Point){-0.36f, 1.46f}, (Point){0.36f, 1.46f}, 0.04f, TIMBER);
    local_disc(frame, -0.12f, 1.26f, 0.042f, TIMBER);
    local_disc(frame, 0.12f, 1.26f, 0.042f, TIMBER);
    local_line(frame, (Point){0, 1.14f}, (Point){0.2f, 1.11f}, 0.04f, 0xFF8D1E);
}

void draw_lamp_post(const LocalFrame *frame)
{
    local_glow(frame, (Point){0, -0.05f}, (Point){0.9f, 0.32f}, 0xFFD488, 0.55f);
    local_glow(frame, (Point){0, 0.95f}, (Point){0.5f, 0.5f}, LAMPLIGHT, 0.6f);
    local_box(frame, 0, 0, 0.03f, 0.85f, TIMBER);
    local_box(frame, 0, 0, 0.06f, 0.14f, TIMBER);
    local_quad(frame, (Point[]){{-0.07f, 0.84f}, {0.07f, 0.84f}, {0.12f, 1.07f}, {-0.12f, 1.07f}},
               0xFFF0B0);
    local_spire(frame, 0, 1.06f, 0.17f, 0.15f, TIMBER);
}

/* A peak with its top at the frame's origin, lit from the left. */
static void draw_crag(const LocalFrame *frame, float top_half_width)
{
    const Scene *const scene = frame->scene;
    const Point top_left = {-top_half_width, 0}, top_right = {top_half_width, 0};
    const Point left = {-6 - top_half_width, -7.5f}, right = {5.6f + top_half_width, -7.5f};
    const Point ridge = {0.4f * top_half_width, 0}, crease = {ridge.x - 0.25f, -2.3f};
    const Rgb snow = scene_colour(scene, 0xAFC2EE, 0xFFE0DC),
              shaded_snow = scene_colour(scene, 0x788ECE, 0xDCB0C4);
    local_quad(frame, (Point[]){top_left, left, right, top_right},
               scene_colour(scene, 0x40559E, 0xB080A8));
    local_quad(frame, (Point[]){between(top_right, right, 0.2f), crease, {1.6f, -7.5f}, right},
               scene_colour(scene, 0x2A3C80, 0x8C68A0));
    /* The snow reaches down in tongues. They overlap, so that no rock shows at a seam. */
    const Point hem_left = between(top_left, left, 0.33f),
                hem_right = between(top_right, right, 0.33f);
    local_quad(frame, (Point[]){top_left, hem_left, hem_right, top_right}, snow);
    local_quad(frame, (Point[]){top_left, between(top_left, left, 0.45f), {-1.6f, -2.4f}, ridge},
               snow);
    local_quad(frame, (Point[]){ridge, {-1.8f, -2.3f}, {-1.2f, -3.5f}, crease}, snow);
    local_quad(frame, (Point[]){ridge, crease, {1.4f, -2.5f}, top_right}, shaded_snow);
    local_quad(frame,
               (Point[]){top_right, {0.5f, -1.9f}, {1.4f, -2.6f}, between(top_right, right, 0.45f)},
               shaded_snow);
    local_quad(frame, (Point[]){ridge, crease, {0.8f, -3.6f}, {1.6f, -2.4f}}, shaded_snow);
}

void draw_mountain(const LocalFrame *frame)
{
    const LocalFrame summit = local_part(frame, -1.9f, 1.9f, 1.1f);
    const LocalFrame ledge = local_part(frame, 0, 0, 0.8f);
    draw_crag(&summit, 0.02f);
    draw_crag(&ledge, 1.35f);
    local_oval(frame, (Point){0, 0}, (Point){1.08f, 0.16f}, snow_colour(frame));
}
