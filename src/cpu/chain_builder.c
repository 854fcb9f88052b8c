#include "chain_beam.h"

#include <stdlib.h>

enum {
    TSU_COLOURS = 4,
    ENOUGH_POINTS = 110000,
    WIDTH = 24,
    DEPTH = 12,
    HASTE = 5,
    FUTURES = 10000
};

struct Builder {
    Beam beam;
};

/* The search takes the colours in play to be the first few, whichever they really are. */
typedef struct {
    Cell names[CELL_KATA + 1];
    int count;
} Palette;

static Cell renamed(Palette *palette, Cell cell)
{
    if (!cell_is_colour(cell))
        return cell;
    if (palette->names[cell] == CELL_EMPTY)
        palette->names[cell] = (Cell)(CELL_RED + palette->count++);
    return palette->names[cell];
}

Builder *builder_new(const Field *field, const PairColours *queue, int pairs)
{
    Task task = {
        .rules = tsu_pop_rules(),
        .known_pairs = pairs,
        .first_moves = steer_reach(field, pair_entering(queue[0])),
        .points_per_block = attack_points_per_block(0),
        .enough_points = ENOUGH_POINTS,
        .patience = 1500,
        .haste = HASTE,
        .width = WIDTH,
        .depth = DEPTH,
        .futures = FUTURES,
        .taste = &bold_taste,
    };
    Palette palette = {0};
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            task.field.cells[y][x] = renamed(&palette, field->cells[y][x]);
    for (int i = 0; i < pairs; i++) {
        task.queue[i].axis = renamed(&palette, queue[i].axis);
        task.queue[i].child = renamed(&palette, queue[i].child);
    }
    task.colours = max_int(palette.count, TSU_COLOURS);
    Builder *const builder = malloc(sizeof *builder);
    if (builder)
        beam_begin(&builder->beam, &task);
    return builder;
}

void builder_free(Builder *builder)
{
    free(builder);
}

bool builder_think(Builder *builder, int nodes)
{
    return beam_think(&builder->beam, nodes);
}

Move builder_move(const Builder *builder)
{
    return beam_move(&builder->beam);
}
