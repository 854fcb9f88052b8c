#include "scene.h"

static int pixel_within(float position_px, int limit)
{
    return (int)lesser(greater(position_px, 0), (float)limit);
}

PixelRect scene_area(const Scene *scene, float left, float bottom, float right, float top)
{
    const float unit = scene->unit_px;
    return (PixelRect){pixel_within((left + scene->half_width) * unit - 0.5f, scene->image.width),
                       pixel_within((scene->height - top) * unit - 0.5f, scene->image.height),
                       pixel_within((right + scene->half_width) * unit + 1.5f, scene->image.width),
                       pixel_within((scene->height - bottom) * unit + 1.5f, scene->image.height)};
}

Rgb scene_colour(const Scene *scene, Rgb night, Rgb morning)
{
    return blend(night, morning, scene->twilight) & 0xFFFFFF;
}

Spot scene_spot(const Scene *scene, Point at, float radius)
{
    return (Spot){(int)((at.x + scene->half_width) * scene->unit_px + 0.5f),
                  (int)((scene->height - at.y) * scene->unit_px + 0.5f),
                  (int)(radius * scene->unit_px + 0.5f)};
}

/* Most pixels are wholly inside or outside a shape, and need no blending. */
static void cover(uint32_t *pixel, Rgb colour, float outside_px)
{
    if (outside_px <= -0.5f)
        *pixel = 0xFF000000 | colour;
    else if (outside_px < 0.5f)
        *pixel = blend(*pixel, colour, 0.5f - outside_px);
}

void fill_quad(const Scene *scene, const Point corners[4], Rgb colour)
{
    const float winding = (corners[2].x - corners[0].x) * (corners[3].y - corners[1].y) -
                          (corners[2].y - corners[0].y) * (corners[3].x - corners[1].x);
    Point low = corners[0], high = corners[0], outwards[4];
    for (int i = 0; i < 4; i++) {
        const Point from = corners[i], to = corners[(i + 1) % 4];
        const float scale = copysignf(1, winding) / length(to.x - from.x, to.y - from.y);
        outwards[i] = (Point){(to.y - from.y) * scale, (from.x - to.x) * scale};
        low = (Point){lesser(low.x, to.x), lesser(low.y, to.y)};
        high = (Point){greater(high.x, to.x), greater(high.y, to.y)};
    }
    const PixelRect area = scene_area(scene, low.x, low.y, high.x, high.y);
    for (int row = area.top; row < area.bottom; row++) {
        uint32_t *const pixels = scene_row(scene, row);
        const Point first = {scene_x(scene, area.left), scene_y(scene, row)};
        float edges_px[4];
        for (int i = 0; i < 4; i++)
            edges_px[i] = scene->unit_px * ((first.x - corners[i].x) * outwards[i].x +
                                            (first.y - corners[i].y) * outwards[i].y);
        for (int column = area.left; column < area.right; column++) {
            float outside_px = -1;
            for (int i = 0; i < 4; i++)
                outside_px =
                    greater(outside_px, edges_px[i] + (float)(column - area.left) * outwards[i].x);
            cover(&pixels[column], colour, outside_px);
        }
    }
}

void fill_box(const Scene *scene, Point foot, float half_width, float height, Rgb colour)
{
    const float left = foot.x - half_width, right = foot.x + half_width, top = foot.y + height;
    fill_quad(scene, (Point[]){{left, foot.y}, {right, foot.y}, {right, top}, {left, top}}, colour);
}

void fill_line(const Scene *scene, Point from, Point to, float radius, Rgb colour)
{
    const PixelRect area =
        scene_area(scene, lesser(from.x, to.x) - radius, lesser(from.y, to.y) - radius,
                   greater(from.x, to.x) + radius, greater(from.y, to.y) + radius);
    const float unit_px = scene->unit_px, radius_px = radius * unit_px;
    const Point run = {(to.x - from.x) * unit_px, (to.y - from.y) * unit_px};
    /* The small addition lets a line have no length. */
    const float per_run = 1 / (square(run.x) + square(run.y) + 1e-6f);
    const float left = (scene_x(scene, area.left) - from.x) * unit_px;
    const float reach_squared = square(radius_px + 0.5f);
    for (int row = area.top; row < area.bottom; row++) {
        uint32_t *const pixels = scene_row(scene, row);
        const float y = (scene_y(scene, row) - from.y) * unit_px;
        for (int column = area.left; column < area.right; column++) {
            const float x = left + (float)(column - area.left);
            const float along = saturate((x * run.x + y * run.y) * per_run);
            const float distance_squared = square(x - run.x * along) + square(y - run.y * along);
            if (distance_squared < reach_squared)
                cover(&pixels[column], colour, sqrtf(distance_squared) - radius_px);
        }
    }
}

void fill_disc(const Scene *scene, Point centre, float radius, Rgb colour)
{
    fill_line(scene, centre, centre, radius, colour);
}

void fill_oval(const Scene *scene, Point centre, float radius_x, float radius_y, Rgb colour)
{
    const PixelRect area = scene_area(scene, centre.x - radius_x, centre.y - radius_y,
                                      centre.x + radius_x, centre.y + radius_y);
    for (int row = area.top; row < area.bottom; row++) {
        uint32_t *const pixels = scene_row(scene, row);
        const float y = (scene_y(scene, row) - centre.y) / radius_y;
        for (int column = area.left; column < area.right; column++) {
            /* Near the edge, the oval's equation divided by its slope is the distance. */
            const float x = (scene_x(scene, column) - centre.x) / radius_x;
            const float slope = 2 * length(x / radius_x, y / radius_y) + 1e-6f;
            cover(&pixels[column], colour, (x * x + y * y - 1) * scene->unit_px / slope);
        }
    }
}

void fill_glow(const Scene *scene, Point centre, float radius_x, float radius_y, Rgb colour,
               float strength)
{
    const PixelRect area = scene_area(scene, centre.x - radius_x, centre.y - radius_y,
                                      centre.x + radius_x, centre.y + radius_y);
    const float left = (scene_x(scene, area.left) - centre.x) / radius_x;
    const float step = 1 / (radius_x * scene->unit_px);
    for (int row = area.top; row < area.bottom; row++) {
        uint32_t *const pixels = scene_row(scene, row);
        const float room = 1 - square((scene_y(scene, row) - centre.y) / radius_y);
        for (int column = area.left; column < area.right; column++) {
            const float light = room - square(left + step * (float)(column - area.left));
            if (light > 0.15f) /* anything fainter rounds to nothing */
                pixels[column] = blend(pixels[column], colour, strength * light * square(light));
        }
    }
}
