#include "otoshimono/chain_field.h"

typedef struct {
    int x, y;
} CellPosition;

typedef struct {
    CellPosition places[FIELD_CELLS];
    int size;
} Group;

static inline int find_neighbours(CellPosition at, int rows, CellPosition neighbours[4])
{
    int count = 0;
    if (at.x > 0)
        neighbours[count++] = (CellPosition){at.x - 1, at.y};
    if (at.x < FIELD_WIDTH - 1)
        neighbours[count++] = (CellPosition){at.x + 1, at.y};
    if (at.y > 0)
        neighbours[count++] = (CellPosition){at.x, at.y - 1};
    if (at.y < rows - 1)
        neighbours[count++] = (CellPosition){at.x, at.y + 1};
    return count;
}

/* Takes the group out of `unseen`, so that each block is visited once. */
static void take_group(Field *unseen, CellPosition first, int rows, Group *group)
{
    const Cell colour = unseen->cells[first.y][first.x];
    unseen->cells[first.y][first.x] = CELL_EMPTY;
    group->places[0] = first;
    group->size = 1;
    for (int i = 0; i < group->size; i++) {
        CellPosition neighbours[4];
        for (int n = find_neighbours(group->places[i], rows, neighbours) - 1; n >= 0; n--) {
            Cell *const cell = &unseen->cells[neighbours[n].y][neighbours[n].x];
            if (*cell == colour) {
                *cell = CELL_EMPTY;
                group->places[group->size++] = neighbours[n];
            }
        }
    }
}

static void strike_neighbours(Pop *pop, CellPosition at, int rows)
{
    CellPosition neighbours[4];
    for (int n = find_neighbours(at, rows, neighbours) - 1; n >= 0; n--) {
        const Cell cell = pop->before.cells[neighbours[n].y][neighbours[n].x];
        Fate *const fate = &pop->fates[neighbours[n].y][neighbours[n].x];
        if (cell == CELL_KATA && *fate == FATE_STAYS)
            *fate = FATE_CRACKS;
        else if (cell == CELL_KATA || cell == CELL_JAMA)
            *fate = FATE_VANISHES;
    }
}

static void add_group(Pop *pop, const Group *group, Cell colour, int rows)
{
    for (int i = 0; i < group->size; i++) {
        pop->fates[group->places[i].y][group->places[i].x] = FATE_POPS;
        strike_neighbours(pop, group->places[i], rows);
    }
    pop->blocks += group->size;
    pop->group_bonus += power_of_group(pop->power, group->size);
    pop->group_sizes[pop->groups] = (uint8_t)group->size;
    pop->group_colours[pop->groups++] = colour;
}

bool field_find_pop(const Field *field, const PopRules *rules, Pop *pop)
{
    *pop = (Pop){.before = *field, .power = rules->power};
    Field unseen = *field;
    unsigned colour_set = 0;
    for (int y = 0; y < rules->joining_rows; y++) {
        for (int x = 0; x < FIELD_WIDTH; x++) {
            const Cell colour = unseen.cells[y][x];
            if (!cell_is_colour(colour))
                continue;
            Group group;
            take_group(&unseen, (CellPosition){x, y}, rules->joining_rows, &group);
            if (group.size >= rules->minimum_chain) {
                add_group(pop, &group, colour, rules->joining_rows);
                colour_set |= 1U << colour;
            }
        }
    }
    pop->colours = __builtin_popcount(colour_set);
    return pop->blocks > 0;
}

void field_apply_pop(Field *field, const Pop *pop)
{
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (pop->fates[y][x] != FATE_STAYS)
                field->cells[y][x] = pop->fates[y][x] == FATE_CRACKS ? CELL_JAMA : CELL_EMPTY;
}

void field_run_chain(Field *field, const PopRules *rules, Chain *chain)
{
    chain->steps = 0;
    chain->total = score_of(0);
    Pop pop;
    for (field_settle(field); field_find_pop(field, rules, &pop); field_settle(field)) {
        const Score points = pop_score(&pop, chain->steps + 1, rules->scoring);
        chain->step_scores[chain->steps++] = points;
        score_add(&chain->total, points);
        field_apply_pop(field, &pop);
    }
}
