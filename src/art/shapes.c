#include "shapes.h"

float circle(Point p, float x, float y, float radius)
{
    return length(p.x - x, p.y - y) - radius;
}

float rounded_box(Point p, Point centre, float half_width, float half_height, float radius)
{
    const float x = fabsf(p.x - centre.x) - half_width + radius;
    const float y = fabsf(p.y - centre.y) - half_height + radius;
    return (x > 0 && y > 0 ? length(x, y) : greater(x, y)) - radius;
}

float segment(Point p, Point from, Point to)
{
    const float x = p.x - from.x, y = p.y - from.y, run = to.x - from.x, rise = to.y - from.y;
    const float along = saturate((x * run + y * rise) / (run * run + rise * rise));
    return length(x - run * along, y - rise * along);
}

float trapezium(Point p, float top, float top_half_width, float bottom, float bottom_half_width)
{
    p = mirror(p);
    const float side = segment(p, (Point){top_half_width, top}, (Point){bottom_half_width, bottom});
    const float down = saturate((p.y - top) / (bottom - top));
    if (p.x > top_half_width + (bottom_half_width - top_half_width) * down)
        return side;
    const float ends = greater(top - p.y, p.y - bottom);
    return ends > 0 ? ends : greater(ends, -side);
}

/* Reflects whatever lies clockwise of the crease, a unit vector from the origin. */
static Point fold(Point p, Point crease)
{
    const float beyond = greater(p.y * crease.x - p.x * crease.y, 0);
    return (Point){p.x + 2 * beyond * crease.y, p.y - 2 * beyond * crease.x};
}

/* As fold_in_six, for a shape that appears five times. */
static Point fold_in_five(Point p)
{
    const Point at_108_degrees = {0.95106f, 0.30902f}, at_36_degrees = {0.58779f, -0.80902f};
    return mirror(fold(fold(mirror(p), at_108_degrees), at_36_degrees));
}

Point fold_in_six(Point p)
{
    const Point at_30_degrees = {0.5f, -0.86603f};
    return mirror(fold((Point){fabsf(p.x), -fabsf(p.y)}, at_30_degrees));
}

float star_shape(Point p)
{
    const Point tip = {0, -0.87f}, notch = {0.27f, -0.372f};
    p = fold_in_five((Point){p.x, p.y - 0.07f});
    const float side = (p.x - tip.x) * (notch.y - tip.y) - (p.y - tip.y) * (notch.x - tip.x);
    return copysignf(segment(p, tip, notch), side) - 0.16f;
}

float twinkle(Point p, float x, float y, float radius)
{
    const float across = fabsf(p.x - x), down = fabsf(p.y - y);
    if (across + down >= radius)
        return 0;
    return ease(1, 0.7f, sqrtf(across / radius) + sqrtf(down / radius));
}
