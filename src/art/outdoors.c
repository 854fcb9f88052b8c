/* What stands between the houses. */
#include "village.h"

void draw_shadow(const LocalFrame *frame, float x, float y, float half_width)
{
    local_glow(frame, (Point){x, y}, (Point){half_width, half_width * 0.2f}, 0x24346E, 0.5f);
}

void draw_snowman(const LocalFrame *frame, Rgb scarf)
{
    draw_shadow(frame, 0.1f, 0, 1);
    local_line(frame, (Point){-0.3f, 0.7f}, (Point){-0.85f, 1.05f}, 0.03f, TIMBER);
    local_line(frame, (Point){0.3f, 0.7f}, (Point){0.88f, 0.92f}, 0.03f, TIMBER);
    local_disc(frame, 0, 0.45f, 0.52f, shaded_snow_colour(frame));
    local_disc(frame, -0.05f, 0.5f, 0.45f, 0xE8F0FF);
    local_disc(frame, 0, 1.18f, 0.35f, 0xE8F0FF);
    local_line(frame, (Point){-0.27f, 0.9f}, (Point){0.27f, 0.9f}, 0.075f, scarf);
    local_line(frame, (Point){0.2f, 0.88f}, (Point){0.3f, 0.55f}, 0.07f, scarf);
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

void draw_mountain(const LocalFrame *frame)
{
    /* From left to right: a point on the rim of the top, and the foot of the rib below it. */
    static const struct {
        float top_x, snow_line;
        Point foot;
    } ribs[] = {{-1.05f, 0.42f, {-6.6f, -5.2f}}, {-0.8f, 0.3f, {-4.6f, -5.6f}},
                {-0.5f, 0.5f, {-2.8f, -5.9f}},   {-0.1f, 0.33f, {-0.8f, -6}},
                {0.3f, 0.52f, {0.9f, -6}},       {0.6f, 0.3f, {2.8f, -5.9f}},
                {0.85f, 0.46f, {4.4f, -5.6f}},   {1.05f, 0.34f, {6, -5.2f}}};
    const Rgb rock = scene_colour(frame->scene, 0x3C5098, 0xA878A4);
    const Rgb shaded_rock = scene_colour(frame->scene, 0x283A7C, 0x84609C);
    for (int i = 0; i + 1 < COUNT_OF(ribs); i++) {
        /* Each face starts a little under the last, so that no seam shows. */
        const Point left = {ribs[i].top_x - 0.08f, 0}, right = {ribs[i + 1].top_x, 0};
        const Point left_foot = {ribs[i].foot.x - 0.08f, ribs[i].foot.y},
                    right_foot = ribs[i + 1].foot;
        const bool is_shaded = i > 3;
        local_quad(frame, (Point[]){left, right, right_foot, left_foot},
                   is_shaded ? shaded_rock : rock);
        local_quad(frame,
                   (Point[]){left, right, between(right, right_foot, ribs[i + 1].snow_line),
                             between(left, left_foot, ribs[i].snow_line)},
                   is_shaded ? scene_colour(frame->scene, 0x7C92D0, 0xE0B4C4)
                             : shaded_snow_colour(frame));
    }
    local_oval(frame, (Point){-0.03f, -0.03f}, (Point){1.15f, 0.2f}, snow_colour(frame));
}
