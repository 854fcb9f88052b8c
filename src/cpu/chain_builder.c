#include "chain_beam.h"
#include "chain_steer.h"

#include <stdlib.h>

enum {
    TSU_COLOURS = 4,
    ENOUGH_POINTS = 109000,
    LARGE_CHAIN_POINTS = 2000,
    DELAY_COST = 4,
    /* Once a chain of this many points is ready, popping blocks has a cost. Otherwise the search
     * could go on for ever popping blocks to make room for a better chain. */
    GREAT_POINTS = 75000,
    POP_COST = 20,
    FUTURES = 100000,
    /* A wide beam through six or seven futures beats a narrow one through many. */
    NODES_PER_WIDTH = 2000,
    NARROWEST = 8,
    SHALLOWEST = 6,
    DEEPEST = 15,
    BLOCKS_TO_FORESEE = 82, /* a full field, and a few that pop on the way */
};

struct ChainBuilder {
    ChainBeam beam;
};

/* The search assumes that the colours in play are the first few Cell values, so the real colours
 * are renumbered in the order in which they are met. */
typedef struct {
    Cell names[CELL_KATA + 1];
    int count;
} ColourMap;

static Cell renamed(ColourMap *map, Cell cell)
{
    if (!cell_is_colour(cell))
        return cell;
    if (map->names[cell] == CELL_EMPTY)
        map->names[cell] = (Cell)(CELL_RED + map->count++);
    return map->names[cell];
}

ChainBuilder *builder_new(const Field *field, const PairColours *queue, int pairs, int nodes)
{
    const PopRules rules = tsu_pop_rules();
    const FieldPlanes board = planes_of(field);
    const int blocks = planes_count_blocks(&board);
    ChainSearchInput input = {
        .rules = rules,
        .fatal_columns = 1,
        .known_pairs = pairs,
        .first_moves = steer_reach(field, pair_entering(queue[0]), TSU_COLOURS),
        .points_per_block = USUAL_POINTS_PER_BLOCK,
        .enough_points = ENOUGH_POINTS,
        .large_chain_points = LARGE_CHAIN_POINTS,
        .unfired_credit = FULL_CREDIT / 20,
        .delay_cost = DELAY_COST,
        .pop_cost = chain_potential(field, &rules).points >= GREAT_POINTS ? POP_COST : 0,
        .width = clamp_int(nodes / NODES_PER_WIDTH, NARROWEST, WIDEST_BEAM),
        .depth = clamp_int((BLOCKS_TO_FORESEE - blocks) / 2, SHALLOWEST, DEEPEST),
        .futures = FUTURES,
        .params = &grand_params,
    };
    ColourMap map = {0};
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            input.field.cells[y][x] = renamed(&map, field->cells[y][x]);
    for (int i = 0; i < pairs; i++) {
        input.queue[i].axis = renamed(&map, queue[i].axis);
        input.queue[i].child = renamed(&map, queue[i].child);
    }
    input.colours = max_int(map.count, TSU_COLOURS);
    ChainBuilder *const builder = malloc(sizeof *builder);
    if (builder)
        beam_begin(&builder->beam, &input);
    return builder;
}

void builder_free(ChainBuilder *builder)
{
    free(builder);
}

bool builder_think(ChainBuilder *builder, int nodes)
{
    return beam_think(&builder->beam, nodes);
}

Move builder_move(const ChainBuilder *builder)
{
    return beam_move(&builder->beam);
}
