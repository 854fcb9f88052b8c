/* Houses, asleep or lit, and the church. */
#include "village.h"

/* Each is the middle of a window's sill: from the foot of the gable, or of the tower. */
static const Point house_windows[] = {{-0.25f, 0.28f}, {1.4f, 0.24f}, {0.92f, 0.24f}};
static const Point church_windows[CHURCH_WINDOWS] = {
    {0, 1.2f}, {0, 0.05f}, {0.9f, 0.35f}, {1.45f, 0.35f}, {2, 0.35f}};

static const float GABLE_X = -0.56f, CLOCK_Y = 2.43f, CLOCK_RADIUS = 0.35f;

static Rgb pane_colour(const LocalFrame *frame, bool is_lit)
{
    return is_lit ? LAMPLIGHT : scene_colour(frame->scene, 0x161E4A, 0x3C3C74);
}

static void draw_window(const LocalFrame *frame, Point sill, Rgb wall, bool is_lit)
{
    const float x = sill.x, y = sill.y;
    const Rgb bars = is_lit ? wall : blend(wall, shaded_snow_colour(frame), 0.3f);
    if (is_lit)
        local_glow(frame, (Point){x, y + 0.17f}, (Point){0.5f, 0.5f}, LAMP_GLOW, 0.55f);
    local_box(frame, x, y, 0.16f, 0.36f, pane_colour(frame, is_lit));
    local_box(frame, x, y, 0.014f, 0.36f, bars);
    local_box(frame, x, y + 0.17f, 0.16f, 0.028f, bars);
    local_line(frame, (Point){x - 0.17f, y - 0.02f}, (Point){x + 0.17f, y - 0.02f}, 0.03f,
               snow_colour(frame));
}

static void draw_lit_arch(const LocalFrame *frame, float x, float y, float height)
{
    local_glow(frame, (Point){x, y + height / 2}, (Point){0.5f, 0.4f + height / 2}, LAMP_GLOW,
               0.45f);
    local_box(frame, x, y, 0.13f, height, LAMPLIGHT);
    local_disc(frame, x, y + height, 0.13f, LAMPLIGHT);
}

static void draw_light_string(const LocalFrame *frame, Point from, Point to, int bulbs)
{
    for (int i = 0; i < bulbs; i++) {
        const Point at = between(from, to, (float)i / (float)(bulbs - 1));
        const Rgb colour = festive_colour(i + bulbs);
        local_glow(frame, at, (Point){0.2f, 0.2f}, colour, 0.6f);
        local_disc(frame, at.x, at.y, 0.07f, colour);
    }
}

static void draw_drift(const LocalFrame *frame, float left, float right, bool is_lit)
{
    const Rgb colour = scene_colour(frame->scene, 0x768CC8, 0xE8C0C8);
    for (int i = 0; i < 4; i++) {
        const Point heap = {left + (right - left) * (float)i / 3, -0.03f};
        local_glow(frame, heap, (Point){(right - left) * 0.3f, 0.15f}, colour, 1);
    }
    if (is_lit)
        local_glow(frame, (Point){(left + right) / 2, -0.14f},
                   (Point){(right - left) * 0.9f, 0.42f}, 0xFFD488, 0.8f);
}

static void draw_chimney(const LocalFrame *frame, float x, float y, Rgb colour, bool is_lit)
{
    for (int i = 0; is_lit && i < 4; i++) {
        const float rise = (float)i, radius = 0.22f + 0.07f * rise;
        /* One wind blows for all, whichever way a house faces. */
        const float blown = (frame->is_mirrored ? -0.06f : 0.06f) * rise * rise;
        local_glow(frame, (Point){x + blown, y + 0.62f + 0.24f * rise}, (Point){radius, radius},
                   0xE4ECFF, 0.55f - 0.1f * rise);
    }
    local_box(frame, x, y, 0.11f, 0.4f, colour);
    local_line(frame, (Point){x - 0.11f, y + 0.42f}, (Point){x + 0.11f, y + 0.42f}, 0.06f,
               snow_colour(frame));
}

static void draw_gable(const LocalFrame *frame, Rgb wall, bool is_lit)
{
    local_box(frame, 0, 0, 0.62f, 0.95f, wall);
    local_spire(frame, 0, 0.9f, 0.66f, 0.72f, wall);
    local_line(frame, (Point){-0.74f, 0.85f}, (Point){0, 1.62f}, 0.09f, snow_colour(frame));
    local_line(frame, (Point){0.74f, 0.85f}, (Point){0, 1.62f}, 0.09f, snow_colour(frame));
    draw_window(frame, house_windows[0], wall, is_lit);
    local_box(frame, 0.28f, 0, 0.15f, 0.62f, TIMBER);
    /* The night-light in the attic burns even while the house sleeps. */
    local_glow(frame, (Point){0, 1}, (Point){0.32f, 0.32f}, LAMP_GLOW, is_lit ? 0.5f : 0.25f);
    local_disc(frame, 0, 1, 0.1f, is_lit ? LAMPLIGHT : 0xD8A060);
    if (is_lit) {
        local_disc(frame, 0.28f, 0.42f, 0.1f, 0x38A860);
        local_disc(frame, 0.28f, 0.42f, 0.045f, FESTIVE_RED);
        draw_light_string(frame, (Point){-0.66f, 0.76f}, (Point){0, 1.44f}, 4);
        draw_light_string(frame, (Point){0.66f, 0.76f}, (Point){0.22f, 1.21f}, 3);
    }
}

void draw_hut(const LocalFrame *frame, Rgb paint, bool is_lit)
{
    const Rgb wall = wall_colour(frame, paint, is_lit);
    draw_chimney(frame, 0.42f, 1.15f, blend(wall, NIGHT_SHADE, 0.35f), is_lit);
    draw_gable(frame, wall, is_lit);
    draw_drift(frame, -0.62f, 0.62f, is_lit);
}

/* The gable faces us, and the long side runs off to its right. */
void draw_house(const LocalFrame *frame, Rgb paint, bool is_lit)
{
    const LocalFrame gable = local_part(frame, GABLE_X, 0, 1);
    const Rgb wall = wall_colour(frame, paint, is_lit), side = blend(wall, NIGHT_SHADE, 0.35f);
    const Rgb roof = blend(shaded_snow_colour(frame), snow_colour(frame), is_lit ? 0.5f : 0);
    local_box(&gable, 1.1f, 0, 0.6f, 0.95f, side);
    local_quad(&gable, (Point[]){{0.74f, 0.84f}, {1.86f, 0.84f}, {1.2f, 1.66f}, {0, 1.66f}}, roof);
    local_line(&gable, (Point){0.74f, 0.85f}, (Point){1.82f, 0.85f}, 0.07f, roof);
    draw_chimney(&gable, 0.95f, 1.45f, side, is_lit);
    draw_gable(&gable, wall, is_lit);
    for (int i = 1; i < COUNT_OF(house_windows); i++)
        draw_window(&gable, house_windows[i], side, is_lit);
    if (is_lit)
        draw_light_string(&gable, (Point){0.94f, 0.74f}, (Point){1.76f, 0.74f}, 4);
    draw_drift(&gable, -0.66f, 1.74f, is_lit);
}

void draw_church(const LocalFrame *frame)
{
    const Rgb tower = scene_colour(frame->scene, 0x565A90, 0xB890A0);
    const Rgb snow = snow_colour(frame), shaded_snow = shaded_snow_colour(frame);
    local_box(frame, 1.4f, 0, 1, 1.2f, blend(tower, NIGHT_SHADE, 0.35f));
    local_quad(frame, (Point[]){{0.4f, 1.15f}, {2.55f, 1.15f}, {2.1f, 1.95f}, {0.4f, 1.95f}},
               shaded_snow);
    local_line(frame, (Point){0.4f, 1.15f}, (Point){2.52f, 1.15f}, 0.07f, snow);
    local_box(frame, 0, 0, 0.5f, 3, tower);
    local_spire(frame, 0, 3, 0.56f, 1.4f, shaded_snow);
    local_quad(frame, (Point[]){{-0.56f, 3}, {0.12f, 3}, {0.01f, 4.4f}, {-0.01f, 4.4f}}, snow);
    local_line(frame, (Point){-0.56f, 3}, (Point){0.56f, 3}, 0.07f, snow);
    local_line(frame, (Point){-0.52f, 1.9f}, (Point){0.52f, 1.9f}, 0.04f, shaded_snow);
    local_box(frame, 0, 4.35f, 0.025f, 0.42f, LAMPLIGHT);
    local_box(frame, 0, 4.6f, 0.13f, 0.05f, LAMPLIGHT);

    local_glow(frame, (Point){0, CLOCK_Y}, (Point){0.8f, 0.8f}, LAMP_GLOW, 0.5f);
    local_disc(frame, 0, CLOCK_Y, CLOCK_RADIUS + 0.04f, TIMBER);
    local_disc(frame, 0, CLOCK_Y, CLOCK_RADIUS, 0xFFF0C0);

    for (int i = 0; i < CHURCH_WINDOWS; i++)
        draw_lit_arch(frame, church_windows[i].x, church_windows[i].y, i ? 0.4f : 0.3f);
    draw_drift(frame, -0.55f, 2.45f, true);
}

static Spot window_spot(const LocalFrame *frame, float x, float sill_y)
{
    return scene_spot(frame->scene, local_place(frame, x, sill_y + 0.2f), 0.01f);
}

Spot house_window(const LocalFrame *frame, int index)
{
    return window_spot(frame, GABLE_X + house_windows[index].x, house_windows[index].y);
}

Spot church_window(const LocalFrame *frame, int index)
{
    return window_spot(frame, church_windows[index].x, church_windows[index].y);
}

Spot church_clock(const LocalFrame *frame)
{
    return scene_spot(frame->scene, local_place(frame, 0, CLOCK_Y), CLOCK_RADIUS * frame->size);
}
