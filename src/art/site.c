#include "site.h"

static Point place(const Site *site, float x, float y)
{
    return (Point){site->foot.x + x * site->size, site->foot.y + y * site->size};
}

void site_box(const Site *site, float x, float y, float half_width, float height, Rgb colour)
{
    fill_box(site->scene, place(site, x, y), half_width * site->size, height * site->size, colour);
}

void site_line(const Site *site, Point from, Point to, float radius, Rgb colour)
{
    fill_line(site->scene, place(site, from.x, from.y), place(site, to.x, to.y),
              radius * site->size, colour);
}

void site_disc(const Site *site, float x, float y, float radius, Rgb colour)
{
    fill_disc(site->scene, place(site, x, y), radius * site->size, colour);
}

void site_glow(const Site *site, Point at, Point radii, Rgb colour, float strength)
{
    fill_glow(site->scene, place(site, at.x, at.y), radii.x * site->size, radii.y * site->size,
              colour, strength);
}

void site_quad(const Site *site, const Point corners[4], Rgb colour)
{
    Point placed[4];
    for (int i = 0; i < 4; i++)
        placed[i] = place(site, corners[i].x, corners[i].y);
    fill_quad(site->scene, placed, colour);
}
