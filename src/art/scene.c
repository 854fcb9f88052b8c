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

void fill_quad(const Scene *scene, const Point corners[4], Rgb colour)
{
    Point low = corners[0], high = corners[0], outwards_px[4];
    for (int i = 0; i < 4; i++) {
        const Point from = corners[i], to = corners[(i + 1) % 4];
        const float scale = scene->unit_px / length(to.x - from.x, to.y - from.y);
        outwards_px[i] = (Point){(to.y - from.y) * scale, (from.x - to.x) * scale};
        low = (Point){lesser(low.x, to.x), lesser(low.y, to.y)};
        high = (Point){greater(high.x, to.x), greater(high.y, to.y)};
    }
    const PixelRect area = scene_area(scene, low.x, low.y, high.x, high.y);
    for (int row = area.top; row < area.bottom; row++) {
        uint32_t *const pixels = scene_row(scene, row);
        for (int column = area.left; column < area.right; column++) {
            const Point p = {scene_x(scene, column), scene_y(scene, row)};
            float outside_px = -1;
            for (int i = 0; i < 4; i++)
                outside_px = greater(outside_px, (p.x - corners[i].x) * outwards_px[i].x +
                                                     (p.y - corners[i].y) * outwards_px[i].y);
            pixels[column] = blend(pixels[column], colour, saturate(0.5f - outside_px));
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
    for (int row = area.top; row < area.bottom; row++) {
        uint32_t *const pixels = scene_row(scene, row);
        for (int column = area.left; column < area.right; column++) {
            const Point p = {scene_x(scene, column), scene_y(scene, row)};
            const float outside_px = (segment(p, from, to) - radius) * scene->unit_px;
            pixels[column] = blend(pixels[column], colour, saturate(0.5f - outside_px));
        }
    }
}

void fill_disc(const Scene *scene, Point centre, float radius, Rgb colour)
{
    /* A line needs some length to have a direction. */
    fill_line(scene, centre, (Point){centre.x, centre.y + 1e-5f}, radius, colour);
}

void fill_glow(const Scene *scene, Point centre, float radius_x, float radius_y, Rgb colour,
               float strength)
{
    const PixelRect area = scene_area(scene, centre.x - radius_x, centre.y - radius_y,
                                      centre.x + radius_x, centre.y + radius_y);
    for (int row = area.top; row < area.bottom; row++) {
        uint32_t *const pixels = scene_row(scene, row);
        const float room = 1 - square((scene_y(scene, row) - centre.y) / radius_y);
        for (int column = area.left; column < area.right; column++) {
            const float light = room - square((scene_x(scene, column) - centre.x) * (1 / radius_x));
            if (light > 0)
                pixels[column] = blend(pixels[column], colour, strength * light * square(light));
        }
    }
}
