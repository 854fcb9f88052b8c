#include "gif_palette.h"

typedef struct {
    Rgb *pixels;
    int count;
    int node;
    Rgb average;
    double error;     /* the sum of squares, in the channel that varies most */
    int shift, limit; /* that channel, and its average rounded down */
} ColourGroup;

static ColourGroup group_of(Rgb *pixels, int count, int node)
{
    ColourGroup group = {.count = count, .node = node};
    group.pixels = pixels;
    for (int shift = 0; shift < 24; shift += 8) {
        int64_t sum = 0, squares = 0;
        for (int i = 0; i < count; i++) {
            const int value = channel_of(pixels[i], shift);
            sum += value;
            squares += value * value;
        }
        group.average |= (Rgb)((sum + count / 2) / count) << shift;
        const double error = (double)(squares * count - sum * sum) / count;
        if (error > group.error) {
            group.error = error;
            group.shift = shift;
            group.limit = (int)(sum / count);
        }
    }
    return group;
}

/* Moves the pixels that are within the limit to the front, and returns how many they are. */
static int divide(const ColourGroup *group)
{
    int lower = 0;
    for (int i = 0; i < group->count; i++) {
        const Rgb pixel = group->pixels[i];
        if (channel_of(pixel, group->shift) <= group->limit) {
            group->pixels[i] = group->pixels[lower];
            group->pixels[lower++] = pixel;
        }
    }
    return lower;
}

void palette_choose(GifPalette *palette, Rgb *pixels, int count)
{
    ColourGroup groups[MOST_PALETTE_COLOURS];
    groups[0] = group_of(pixels, count, 0);
    for (palette->count = 1; palette->count < MOST_PALETTE_COLOURS; palette->count++) {
        ColourGroup *worst = groups;
        for (ColourGroup *group = groups; group < groups + palette->count; group++)
            if (group->error > worst->error)
                worst = group;
        if (worst->error == 0)
            break;
        const int lower = divide(worst), node = 2 * palette->count - 1;
        palette->nodes[worst->node] = (PaletteNode){node, worst->shift, .limit = worst->limit};
        groups[palette->count] = group_of(worst->pixels + lower, worst->count - lower, node + 1);
        *worst = group_of(worst->pixels, lower, node);
    }
    for (int i = 0; i < palette->count; i++) {
        palette->colours[i] = groups[i].average;
        palette->nodes[groups[i].node] = (PaletteNode){.index = i};
    }
}

int palette_index(const GifPalette *palette, Rgb colour)
{
    const PaletteNode *node = palette->nodes;
    while (node->lower)
        node = &palette->nodes[node->lower + (channel_of(colour, node->shift) > node->limit)];
    return node->index;
}
