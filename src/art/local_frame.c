#include "local_frame.h"

Point local_place(const LocalFrame *frame, float x, float y)
{
    return (Point){frame->foot.x + x * frame->size, frame->foot.y + y * frame->size};
}

void local_box(const LocalFrame *frame, float x, float y, float half_width, float height,
               Rgb colour)
{
    fill_box(frame->scene, local_place(frame, x, y), half_width * frame->size, height * frame->size,
             colour);
}

void local_line(const LocalFrame *frame, Point from, Point to, float radius, Rgb colour)
{
    fill_line(frame->scene, local_place(frame, from.x, from.y), local_place(frame, to.x, to.y),
              radius * frame->size, colour);
}

void local_disc(const LocalFrame *frame, float x, float y, float radius, Rgb colour)
{
    fill_disc(frame->scene, local_place(frame, x, y), radius * frame->size, colour);
}

void local_glow(const LocalFrame *frame, Point at, Point radii, Rgb colour, float strength)
{
    fill_glow(frame->scene, local_place(frame, at.x, at.y), radii.x * frame->size,
              radii.y * frame->size, colour, strength);
}

void local_quad(const LocalFrame *frame, const Point corners[4], Rgb colour)
{
    Point placed[4];
    for (int i = 0; i < 4; i++)
        placed[i] = local_place(frame, corners[i].x, corners[i].y);
    fill_quad(frame->scene, placed, colour);
}
