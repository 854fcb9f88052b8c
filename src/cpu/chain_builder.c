#include "chain_beam.h"
#include "chain_steer.h"

#include <stdlib.h>

enum {
    TSU_COLOURS = 4,
    ENOUGH_POINTS = 109000,
    SPENT_POINTS = 2000,
    HASTE = 4,
    /* With a great chain in hand, popping to make room for a better one can go on for ever. */
    GREAT_POINTS = 75000,
    THRIFT = 20,
    FUTURES = 100000,
    /* A wide beam through six or seven futures beats a narrow one through many. */
    NODES_FOR_EACH_OF_WIDTH = 2000,
    NARROWEST = 8,
    SHALLOWEST = 6,
    DEEPEST = 15,
    BLOCKS_TO_FORESEE = 82, /* a full field, and a few that pop on the way */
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

Builder *builder_new(const Field *field, const PairColours *queue, int pairs, int nodes)
{
    const PopRules rules = tsu_pop_rules();
    const Planes board = planes_of(field);
    const int blocks = bits_count(planes_occupied(&board));
    Task task = {
        .rules = rules,
        .known_pairs = pairs,
        .first_moves = steer_reach(field, pair_entering(queue[0])),
        .points_per_block = attack_points_per_block(0),
        .enough_points = ENOUGH_POINTS,
        .spent_points = SPENT_POINTS,
        .patience = FULL_CREDIT / 20,
        .haste = HASTE,
        .thrift = chain_potential(field, &rules).points >= GREAT_POINTS ? THRIFT : 0,
        .width = clamp_int(nodes / NODES_FOR_EACH_OF_WIDTH, NARROWEST, WIDEST_BEAM),
        .depth = clamp_int((BLOCKS_TO_FORESEE - blocks) / 2, SHALLOWEST, DEEPEST),
        .futures = FUTURES,
        .params = &bold_params,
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
