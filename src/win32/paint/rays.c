/* A wheel of rays, written straight into the back buffer. As sprites, its steps would fill the
 * cache. Each row of it is only a dozen runs of one colour. */
#include "win32/paint/item.h"

#include "win32/paint/motion.h"
#include "win32/paint/widgets.h"

#include <intrin.h>

/* Half of the wheel has so many wedges, and the other half repeats them. Every other wedge is a
 * ray. */
enum { WEDGES = 12, STEPS_A_WEDGE = RAY_STEPS / WEDGES };
enum { GROUND = 0x220A48 };

/* From the left, over the hub, to the right. Edge i lies between wedges i and i + 1. */
typedef struct {
    float slopes[WEDGES]; /* how far an edge goes to the right for each row above the hub */
    Rgb colours[WEDGES + 1];
} Wheel;

POINT rays_hub(RECT box)
{
    return (POINT){rect_middle(box).x, box.top + rect_height(box) / 3};
}

static Wheel wheel_of(int steps_turned, Rgb colour)
{
    /* No orange or yellow, which would dim to brown. */
    static const Rgb rainbow[WEDGES / 2] = {0xFF30B0, 0xFF6470, 0x10D880,
                                            0x10B8F0, 0x4060FF, 0xB040FF};
    Wheel wheel;
    for (int i = 0; i <= WEDGES; i++) {
        const int wedge = (i + WEDGES - steps_turned / STEPS_A_WEDGE) % WEDGES;
        wheel.colours[i] = wedge % 2 ? GROUND : colour ? colour : rainbow[wedge / 2];
    }
    for (int i = 0; i < WEDGES; i++) {
        const int steps = i * STEPS_A_WEDGE + steps_turned % STEPS_A_WEDGE;
        const float turns = ((float)steps + 0.5F) / (2 * RAY_STEPS);
        wheel.slopes[i] = -swaying(turns + 0.25F) / swaying(turns);
    }
    return wheel;
}

static int fill_run(uint32_t *row, int from, int until, Rgb colour)
{
    if (until > from)
        __stosd((DWORD *)&row[from], colour, (size_t)(until - from));
    return max_int(from, until);
}

/* `rise` is how far the row is above the hub. An edge is blurred over the pixels that it
 * crosses. */
static void draw_row(uint32_t *row, RECT part, const Wheel *wheel, float hub_x, float rise,
                     int percent)
{
    const bool is_above = rise > 0;
    Rgb left = colour_between(GROUND, wheel->colours[0], percent);
    int x = part.left;
    for (int i = 0; i < WEDGES; i++) {
        const int edge = is_above ? i : WEDGES - 1 - i;
        const Rgb right = colour_between(GROUND, wheel->colours[edge + is_above], percent);
        const float width = 1 + fabsf(wheel->slopes[edge]);
        const float start = hub_x + rise * wheel->slopes[edge] - width / 2;
        x = fill_run(row, x, min_int((int)start, part.right), left);
        for (; x < part.right && (float)x < start + width; x++)
            row[x] = colour_between(left, right,
                                    (int)(100 * clamp_progress(((float)x - start) / width)));
        left = right;
    }
    fill_run(row, x, part.right, left);
}

/* The rays grow dim towards the floor, where the blocks are. */
void rays_draw(Canvas *canvas, const CanvasItem *item, RECT part)
{
    const Image image = canvas->back.image;
    const Wheel wheel = wheel_of(item->sprite.variant, item->sprite.tint);
    const POINT hub = rays_hub(item->box);
    GdiFlush();
    for (int y = part.top; y < part.bottom; y++)
        draw_row(&image.pixels[(ptrdiff_t)y * image.width], part, &wheel, (float)hub.x,
                 (float)(hub.y - y) - 0.5F, 76 - 56 * (y - item->box.top) / rect_height(item->box));
}
