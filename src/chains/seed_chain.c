/* A seed is built backwards. It begins as the spare blocks that the chain will leave. Then a group
 * of four is pushed in, which lifts whatever is above it, and popping that group would undo this.
 * Each further group is pushed in where it breaks up the one before:
 *
 *     . . .        G . .        G R .
 *     G . .        G R .        G R B
 *     G . .   ->   G R .  ...
 *     G G .        G R R
 *
 * Last, one block is taken from the top of the newest group, for the player to put back.
 *
 * A few drafts are kept at each length, the cheapest by a cost that prefers the links of the wanted
 * shape, a low stack and little lifting. That alone makes a chain cross the floor, fold at the wall
 * and come back as a second storey. */
#include "otoshimono/seed_chain.h"

#include "otoshimono/chain_bits.h"

enum { MOST_SEED_COLOURS = 5, DRAFTS_KEPT = 6, FORM_SIZE = 3 };

typedef enum { FORM_UPRIGHT, FORM_SQUARE, FORM_BENT, FORM_FLAT, FORM_KINDS } FormKind;

/* The forms of a group. Each number is a column, and its lowest bit is the bottom row. */
static const struct {
    uint8_t columns[FORM_SIZE];
    uint8_t kind;
} forms[] = {
    {{7, 1}, FORM_UPRIGHT}, {{7, 2}, FORM_UPRIGHT}, {{7, 4}, FORM_UPRIGHT}, {{1, 7}, FORM_UPRIGHT},
    {{2, 7}, FORM_UPRIGHT}, {{4, 7}, FORM_UPRIGHT}, {{3, 3}, FORM_SQUARE},  {{3, 6}, FORM_BENT},
    {{6, 3}, FORM_BENT},    {{3, 1, 1}, FORM_FLAT}, {{1, 3, 1}, FORM_FLAT}, {{1, 1, 3}, FORM_FLAT},
    {{3, 2, 2}, FORM_FLAT}, {{2, 3, 2}, FORM_FLAT}, {{2, 2, 3}, FORM_FLAT}, {{1, 3, 2}, FORM_FLAT},
    {{2, 3, 1}, FORM_FLAT},
};

static const uint8_t kind_costs[SEED_SHAPES][FORM_KINDS] = {
    [SEED_STAIRS] = {0, 0, 12, 30},
    [SEED_SANDWICH] = {0, 12, 8, 30},
    [SEED_MIXED] = {0, 4, 8, 20},
    [SEED_AVALANCHE] = {40, 30, 30, 0},
};

enum { WRONG_LINK_COST = 30, LIFT_COST = 5, TASTE_COST = 10, CHANCE_COST = 6 };

typedef struct Draft {
    FieldBits blocks[MOST_SEED_COLOURS];
    FieldBits occupied;
    FieldBits newest;            /* the group that pops first */
    const struct Draft *earlier; /* what is left when it has popped */
    int colour;                  /* of the newest group, from 0 */
    int trigger_x;
    int cost;
} Draft;

/* The cheapest first. */
typedef struct {
    Draft drafts[DRAFTS_KEPT];
    int count;
} Shortlist;

typedef struct {
    Random random;
    SeedShape shape;
    int colours;
    int form_costs[COUNT_OF(forms)];
    bool wants_sandwich, wants_trigger; /* of the group that is being added */
} Builder;

/* Low enough in the middle for any piece to turn and to pass over. */
static const FieldBits allowed_cells = {0xFFF, 0x7FF, 0x3FF, 0x3FF, 0x7FF, 0xFFF};

HOT FieldBits lowest_cells(FieldBits cells)
{
    return cells & -cells;
}

/* Makes room for the group. Adding the blocks above a cell to themselves moves them up a row. */
HOT FieldBits lifted(FieldBits blocks, FieldBits group)
{
    for (int row = 0; row < FORM_SIZE; row++, group &= group - 1)
        blocks += blocks & -lowest_cells(group);
    return blocks;
}

/* Four are joined where a block has three neighbours, or two that touch have two each. */
static bool has_four_joined(FieldBits blocks)
{
    const FieldBits up = blocks & blocks >> 1, right = blocks & bits_leftwards(blocks);
    const FieldBits down = up << 1, left = bits_rightwards(right);
    const FieldBits both = (up & down) | (left & right), corner = (up | down) & (left | right);
    const FieldBits two = both | corner;
    return bits_any((both & corner) | (two & (two >> 1 | bits_leftwards(two))));
}

/* Whether a block of some colour, riding on top of column x, would pop a group before its turn. */
static bool rider_spoils(const Draft *first, int x, int colours)
{
    for (int colour = 0; colour < colours; colour++) {
        for (const Draft *draft = first; draft; draft = draft->earlier) {
            const FieldBits rider = (draft->occupied + 1) & bits_column(x);
            const FieldBits popping = draft->earlier ? draft->newest : (FieldBits){0};
            const FieldBits waiting = draft->blocks[colour] & ~popping;
            if (colour == draft->colour && bits_any(bits_around(rider) & popping)) {
                if (bits_any(bits_around(rider) & waiting))
                    return true;
                break;
            }
            if (has_four_joined(waiting | rider))
                return true;
        }
    }
    return false;
}

static bool find_trigger(Draft *draft, int colours)
{
    const FieldBits open = draft->newest & ~(draft->occupied >> 1) & bits_rows(FATAL_Y);
    for (int x = 0; x < FIELD_WIDTH; x++) {
        draft->trigger_x = x;
        if (open[x] && !rider_spoils(draft, x, colours))
            return true;
    }
    return false;
}

/* Fills in the blocks of a draft. It fails if anything but the new group would pop. */
static bool push_group_in(Builder *builder, Draft *draft)
{
    const int colours = builder->colours;
    for (int colour = 0; colour < colours; colour++) {
        draft->blocks[colour] = lifted(draft->earlier->blocks[colour], draft->newest);
        if (has_four_joined(draft->blocks[colour]))
            return false;
    }
    /* Taking the colours nearly in turn brings them all into a short chain. */
    const int first = draft->earlier->colour + 1 + (random_below(&builder->random, 4) == 0);
    for (int i = 0; i < colours; i++) {
        draft->colour = (first + i) % colours;
        if (!bits_any(draft->blocks[draft->colour] & bits_around(draft->newest))) {
            draft->blocks[draft->colour] |= draft->newest;
            return !builder->wants_trigger || find_trigger(draft, colours);
        }
    }
    return false;
}

static int link_cost(const Builder *builder, const Draft *earlier, FieldBits group)
{
    const FieldBits above = -lowest_cells(group);
    const bool sandwich =
        bits_any(lowest_cells(group & earlier->newest) >> 1 & earlier->newest & ~above);
    const bool wrong = builder->shape != SEED_AVALANCHE && sandwich != builder->wants_sandwich;
    return wrong * WRONG_LINK_COST +
           LIFT_COST * bits_count(earlier->occupied & ~earlier->newest & above);
}

static int height_cost(FieldBits occupied)
{
    const Lanes heights = bits_count_by_column(occupied);
    int cost = 0;
    for (int x = 0; x < FIELD_WIDTH; x++)
        cost += heights[x] * heights[x];
    return cost / 4;
}

static void try_group(Builder *builder, const Draft *earlier, FieldBits group, int form_cost,
                      Shortlist *list)
{
    const FieldBits occupied = lifted(earlier->occupied, group) | group;
    const FieldBits floating = occupied & (occupied + 1);
    if (bits_any(floating | (occupied & ~allowed_cells)))
        return;
    const int cost = earlier->cost + form_cost + link_cost(builder, earlier, group) +
                     height_cost(occupied) + random_below(&builder->random, CHANCE_COST);
    int place = min_int(list->count, DRAFTS_KEPT - 1);
    if (list->count == DRAFTS_KEPT && cost >= list->drafts[place].cost)
        return;
    Draft draft = {.occupied = occupied, .newest = group, .earlier = earlier, .cost = cost};
    if (!push_group_in(builder, &draft))
        return;
    list->count = place + 1;
    for (; place > 0 && list->drafts[place - 1].cost > cost; place--)
        list->drafts[place] = list->drafts[place - 1];
    list->drafts[place] = draft;
}

/* Tries every group that takes the place of a block of the newest one. */
static void lengthen(Builder *builder, const Draft *earlier, Shortlist *list)
{
    for (int form = 0; form < COUNT_OF(forms); form++) {
        const uint8_t *const columns = forms[form].columns;
        FieldBits on_floor = {columns[0], columns[1], columns[2]};
        for (; !on_floor[FIELD_WIDTH]; on_floor = bits_rightwards(on_floor)) {
            const FieldBits in_reach = earlier->newest & (FieldBits)(on_floor != 0);
            for (FieldBits group = on_floor; bits_any(in_reach & -lowest_cells(group)); group <<= 1)
                if (bits_any(group & in_reach))
                    try_group(builder, earlier, group, builder->form_costs[form], list);
        }
    }
}

/* Two or three blocks in two columns, at the wall unless the chain is short. They stand in for the
 * newest group, so the chain's last step is pushed in under them. */
static Draft spare_blocks(Builder *builder, int steps)
{
    Random *const random = &builder->random;
    const int left = random_below(random, max_int(FIELD_WIDTH - steps, 1));
    Draft draft = {.colour = 1};
    for (int count = 2 + random_below(random, 2); count > 0; count--) {
        const FieldBits cell =
            (draft.occupied + 1) & bits_column(left + (random_below(random, 3) == 0));
        draft.blocks[random_below(random, 3) == 0] |= cell;
        draft.occupied |= cell;
    }
    draft.newest = draft.occupied;
    return draft;
}

/* Returns NULL if the drafts run out of room. `lists` has one list for each length, from 0. */
static const Draft *build(Builder *builder, int steps, Shortlist *lists)
{
    for (int form = 0; form < COUNT_OF(forms); form++)
        builder->form_costs[form] = kind_costs[builder->shape][forms[form].kind] +
                                    random_below(&builder->random, TASTE_COST);
    lists[0].drafts[0] = spare_blocks(builder, steps);
    lists[0].count = 1;
    for (int length = 1; length <= steps; length++) {
        builder->wants_trigger = length == steps;
        builder->wants_sandwich = builder->shape == SEED_MIXED ? random_below(&builder->random, 2)
                                                               : builder->shape == SEED_SANDWICH;
        lists[length].count = 0;
        for (int i = 0; i < lists[length - 1].count; i++)
            lengthen(builder, &lists[length - 1].drafts[i], &lists[length]);
    }
    return lists[steps].count ? &lists[steps].drafts[0] : NULL;
}

static SeedChain mirrored_and_recoloured(const Draft *draft, int colours, Random *random)
{
    uint8_t palette[MOST_SEED_COLOURS] = {CELL_RED, CELL_GREEN, CELL_BLUE, CELL_YELLOW,
                                          CELL_PURPLE};
    random_shuffle(random, palette, colours);
    const bool mirrored = random_below(random, 2);
    SeedChain seed = {.trigger_colour = (Cell)palette[draft->colour]};
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int to_x = mirrored ? FIELD_WIDTH - 1 - x : x;
        const int kept = draft->occupied[x] >> (x == draft->trigger_x);
        if (x == draft->trigger_x)
            seed.trigger_x = to_x;
        for (int y = 0; kept >> y; y++)
            for (int colour = 0; colour < colours; colour++)
                if (draft->blocks[colour][x] >> y & 1)
                    seed.field.cells[y][to_x] = (Cell)palette[colour];
    }
    return seed;
}

SeedChain seed_chain_make(SeedShape shape, int steps, int colours, Random *random)
{
    const int layout = random_below(random, SEED_CHAIN_LAYOUTS);
    Builder builder = {.random = random_start((uint32_t)layout, STREAM_PIECES),
                       .shape = shape,
                       .colours = colours};
    Shortlist lists[SEED_CHAIN_MOST_STEPS + 1];
    const Draft *draft = NULL;
    while (!draft) {
        draft = build(&builder, steps, lists);
    }
    return mirrored_and_recoloured(draft, colours, random);
}
