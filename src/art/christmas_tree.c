/* The Christmas tree, with all that the player has won for it. */
#include "village.h"

enum { BAUBLES_PER_PRESENT = 6 };

/* Where a decoration hangs. They are in rows that sag: the top row has `first_row` of them, and
 * each row below has one more. */
static Point in_rows(int index, int first_row, float row_gap)
{
    int count = first_row;
    while (index >= count)
        index -= count++;
    const float across = (float)(2 * index + 1 - count) / (float)count;
    const float down = 0.16f + row_gap * (float)(count - first_row);
    return (Point){across * (0.02f + 0.265f * down),
                   0.98f - down + 0.05f * down * across * (across + 0.7f)};
}

Point tree_bulb(int index)
{
    return in_rows(index, 2, 0.165f);
}

static void draw_bauble(const LocalFrame *frame, int index)
{
    /* 23 shares no factor with TREE_BAUBLES, so every hook is used once, in an order that scatters
     * the baubles over the tree. */
    const int hook = (index * 23 + 12) % TREE_BAUBLES;
    const Point at = in_rows(hook, 1, 0.096f);
    const float y = at.y + 0.03f * (noise(hook, 11) - 0.5f);
    local_disc(frame, at.x, y, 0.023f, festive_colour(index % 4));
    local_disc(frame, at.x - 0.007f, y + 0.007f, 0.006f, 0xFFFFFF);
}

static void draw_present(const LocalFrame *frame, int index)
{
    static const float places[TREE_BAUBLES / BAUBLES_PER_PRESENT] = {-0.12f, 0.13f, -0.25f,
                                                                     0.26f,  0.02f, -0.36f};
    const float x = places[index], y = -0.05f + 0.1f * fabsf(x),
                height = 0.07f + 0.03f * noise(index, 12);
    local_box(frame, x, y, 0.048f, height, blend(festive_colour(index), TIMBER, 0.2f));
    local_box(frame, x, y, 0.009f, height, 0xFFF0C0);
    local_disc(frame, x - 0.016f, y + height + 0.01f, 0.014f, 0xFFF0C0);
    local_disc(frame, x + 0.016f, y + height + 0.01f, 0.014f, 0xFFF0C0);
}

static void draw_tree_star(const LocalFrame *frame)
{
    local_glow(frame, (Point){0, 0}, (Point){2.8f, 2.8f}, 0xFFD060, 0.6f);
    const Point tips[] = {
        {0, 1}, {0.95f, 0.31f}, {0.59f, -0.81f}, {-0.59f, -0.81f}, {-0.95f, 0.31f}};
    /* Each ray reaches back to the notches, which lie opposite the other tips. The larger star is
     * an outline that shows against the dawn. */
    for (int pass = 0; pass < 2; pass++) {
        const LocalFrame star = local_part(frame, 0, 0, pass ? 0.95f : 1.2f);
        for (int i = 0; i < 5; i++) {
            const Point a = tips[(i + 2) % 5], b = tips[(i + 3) % 5];
            local_quad(&star,
                       (Point[]){tips[i],
                                 {-0.48f * a.x, -0.48f * a.y},
                                 {-0.3f * tips[i].x, -0.3f * tips[i].y},
                                 {-0.48f * b.x, -0.48f * b.y}},
                       pass ? 0xFFF090 : 0xE89820);
        }
    }
}

void draw_christmas_tree(const LocalFrame *frame, Backdrop backdrop)
{
    const int baubles = clamp_int(backdrop.baubles, 0, TREE_BAUBLES);
    local_glow(frame, (Point){0, 0}, (Point){0.6f, 0.12f}, 0xFFC878,
               0.3f + 0.012f * (float)baubles);
    draw_green_fir(frame->scene, frame->foot, frame->size);
    for (int i = 1; i < TREE_BULBS; i += 2) {
        const Point at = tree_bulb(i);
        local_glow(frame, at, (Point){0.045f, 0.045f}, LAMPLIGHT, 0.45f);
        local_disc(frame, at.x, at.y, 0.009f, 0xFFF0C0);
    }
    for (int i = 0; i < baubles; i++)
        draw_bauble(frame, i);
    for (int i = 0; i < baubles / BAUBLES_PER_PRESENT; i++)
        draw_present(frame, i);
    if (backdrop.has_tree_star) {
        const LocalFrame star = local_part(frame, 0, 1, 0.08f);
        draw_tree_star(&star);
    }
}
