#include "local_frame.h"

Point local_place(const LocalFrame *frame, float x, float y)
{
    return (Point){frame->foot.x + (frame->is_mirrored ? -x : x) * frame->size,
                   frame->foot.y + y * frame->size};
}

LocalFrame local_part(const LocalFrame *frame, float x, float y, float scale)
{
    return (LocalFrame){frame->scene, local_place(frame, x, y), frame->size * scale,
                        frame->is_mirrored};
}

LocalFrame local_mirrored(const LocalFrame *frame)
{
    return (LocalFrame){frame->scene, frame->foot, frame->size, !frame->is_mirrored};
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

void local_oval(const LocalFrame *frame, Point at, Point radii, Rgb colour)
{
    fill_oval(frame->scene, local_place(frame, at.x, at.y), radii.x * frame->size,
              radii.y * frame->size, colour);
}

void local_curve(const LocalFrame *frame, Point from, Point bend, Point to, float radius,
                 Rgb colour)
{
    enum { STEPS = 10 };
    Point last = from;
    for (int i = 1; i <= STEPS; i++) {
        const float t = (float)i / STEPS;
        const Point next = between(between(from, bend, t), between(bend, to, t), t);
        local_line(frame, last, next, radius, colour);
        last = next;
    }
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

void local_spire(const LocalFrame *frame, float x, float y, float half_width, float height,
                 Rgb colour)
{
    const float top = y + height;
    local_quad(
        frame,
        (Point[]){{x - half_width, y}, {x + half_width, y}, {x + 0.01f, top}, {x - 0.01f, top}},
        colour);
}
