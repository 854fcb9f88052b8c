/* A seed is built backwards. It begins as the spare blocks that its chain will leave. Then groups
 * of four are pushed in one by one, each lifting whatever is above it, so that popping the group
 * would undo the step. Each goes where it breaks up the group before it:
 *
 *     . . . .      G . . .      G R . .
 *     G . . .      G R . .      G R B .
 *     G . . .  ->  G R . .  ->  G R B .
 *     G G . .      G R R .      G R B B
 *
 * Last, one block of the newest group is taken away, for the player to put back.
 *
 * A few drafts are kept at each length: the cheapest, by costs that prefer the forms and links of
 * the wanted shape, a level stack and little lifting. That is enough to make a chain cross the
 * floor, fold at the wall and come back as a second storey. */
#include "otoshimono/seed_chain.h"

#include "otoshimono/chain_bits.h"

enum { MOST_SEED_COLOURS = 5, FORM_SIZE = 3, FEWEST_DRAFTS = 7, MOST_DRAFTS = 13 };

typedef enum ONE_BYTE { FORM_UPRIGHT, FORM_SQUARE, FORM_BENT, FORM_FLAT, FORM_KINDS } FormKind;

/* The forms of a group. Each number is a column, and its lowest bit is the bottom row. */
static const struct {
    uint8_t columns[FORM_SIZE];
    FormKind kind;
} forms[] = {
    {{7, 1}, FORM_UPRIGHT}, {{7, 2}, FORM_UPRIGHT}, {{7, 4}, FORM_UPRIGHT}, {{1, 7}, FORM_UPRIGHT},
    {{2, 7}, FORM_UPRIGHT}, {{4, 7}, FORM_UPRIGHT}, {{3, 3}, FORM_SQUARE},  {{3, 6}, FORM_BENT},
    {{6, 3}, FORM_BENT},    {{3, 1, 1}, FORM_FLAT}, {{1, 3, 1}, FORM_FLAT}, {{1, 1, 3}, FORM_FLAT},
    {{3, 2, 2}, FORM_FLAT}, {{2, 3, 2}, FORM_FLAT}, {{2, 2, 3}, FORM_FLAT}, {{1, 3, 2}, FORM_FLAT},
    {{2, 3, 1}, FORM_FLAT},
};

static const uint8_t kind_costs[SEED_SHAPES][FORM_KINDS] = {
    [SEED_STAIRS] = {0, 0, 20, 50},
    [SEED_SANDWICH] = {0, 16, 8, 50},
    [SEED_MIXED] = {0, 4, 8, 30},
    [SEED_AVALANCHE] = {60, 50, 50, 0},
};

enum {
    WRONG_LINK_COST = 40,   /* a sandwich where stairs are wanted, or the other way about */
    LIFT_COST = 5,          /* for each lifted block of another group than the one to break */
    FORM_CHANCE_COST = 16,  /* at most, drawn for each form once in a seed */
    GROUP_CHANCE_COST = 10, /* at most, drawn for each group */
    /* These two are multiplied by the crowding. */
    BURY_COST = 2,
    UNEVEN_COST = 3,
};

typedef struct Draft {
    FieldBits blocks[MOST_SEED_COLOURS];
    FieldBits occupied;
    FieldBits newest;            /* the group that pops first */
    const struct Draft *shorter; /* what is left when it has popped */
    int colour;                  /* of the newest group, from 0 */
    int trigger_x;
    int cost;
} Draft;

/* The cheapest is first. */
typedef struct {
    Draft drafts[MOST_DRAFTS];
    int count, limit;
} Shortlist;

typedef struct {
    Lanes ceiling;
    Random random;
    SeedShape shape;
    int steps, colours;
    int form_costs[COUNT_OF(forms)];
    /* The rest is about the group that is being added. */
    bool wants_sandwich, wants_trigger;
    int crowding; /* grows from 0 as a long chain fills the field, and room outweighs shape */
} Builder;

HOT FieldBits lowest_cells(FieldBits cells)
{
    return cells & -cells;
}

/* Makes room for the group. Doubling the blocks from a cell upwards lifts them a row: to free bit 1
 * of binary 0111, add 0110, which gives 1101. */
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
    const FieldBits line = (up & down) | (left & right), corner = (up | down) & (left | right);
    const FieldBits two = line | corner;
    return bits_any((line & corner) | (two & (two >> 1 | bits_leftwards(two))));
}

/* Whether the other half of a pair, riding down on top of column x, could pop a group before its
 * turn or make a step of its own. */
static bool rider_spoils(const Draft *whole, int x, int colours)
{
    const FieldBits column = bits_column(x) & bits_rows(FIELD_VISIBLE_HEIGHT);
    for (int colour = 0; colour < colours; colour++) {
        for (const Draft *draft = whole; draft; draft = draft->shorter) {
            const FieldBits rider = (draft->occupied + 1) & column;
            const FieldBits popping = draft->shorter ? draft->newest : (FieldBits){0};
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

/* Whether the top block of column x makes a good trigger: the other three of its group stay
 * together, where they are easy to see, and a piece can get there. */
static bool is_trigger(const Builder *builder, const Draft *draft, int x)
{
    const FieldBits block = draft->newest & ~(draft->occupied >> 1) & bits_column(x);
    const FieldBits three = draft->newest & ~block;
    const Lanes heights = bits_count_by_column(draft->occupied & ~block);
    const int passed_x = x <= FATAL_X ? x + 1 : x - 1;
    return bits_any(block) && !bits_any(three & ~bits_around(three)) &&
           !bits_any((FieldBits)(heights > builder->ceiling)) && heights[x] <= FATAL_Y &&
           heights[passed_x] <= FATAL_Y && !rider_spoils(draft, x, builder->colours);
}

static bool find_trigger(const Builder *builder, Draft *draft)
{
    for (draft->trigger_x = 0; draft->trigger_x < FIELD_WIDTH; draft->trigger_x++)
        if (is_trigger(builder, draft, draft->trigger_x))
            return true;
    return false;
}

/* Fills in the blocks of a draft. It fails if anything but the new group would pop. */
static bool push_group_in(Builder *builder, Draft *draft)
{
    const int colours = builder->colours;
    for (int colour = 0; colour < colours; colour++) {
        draft->blocks[colour] = lifted(draft->shorter->blocks[colour], draft->newest);
        if (has_four_joined(draft->blocks[colour]))
            return false;
    }
    /* Taking the colours nearly in turn brings them all into a short chain. */
    const int first = draft->shorter->colour + 1 + (random_below(&builder->random, 4) == 0);
    for (int i = 0; i < colours; i++) {
        draft->colour = (first + i) % colours;
        if (!bits_any(draft->blocks[draft->colour] & bits_around(draft->newest))) {
            draft->blocks[draft->colour] |= draft->newest;
            return !builder->wants_trigger || find_trigger(builder, draft);
        }
    }
    return false;
}

/* In a sandwich, the group has blocks of the next one both under it and over it. */
static int link_cost(const Builder *builder, const Draft *shorter, FieldBits group)
{
    const FieldBits raised = shorter->occupied & -lowest_cells(group);
    const bool sandwich = bits_any((lowest_cells(group) & shorter->newest) >> 1 & shorter->newest);
    const bool wrong = builder->shape != SEED_AVALANCHE && sandwich != builder->wants_sandwich;
    return WRONG_LINK_COST * wrong + LIFT_COST * bits_count(raised & ~shorter->newest) +
           BURY_COST * builder->crowding * bits_count(raised);
}

/* The room that is left should be even, and near the columns where the chain will go on. */
static int room_cost(const Builder *builder, Lanes room, int left, int right)
{
    int unevenness = 0, distance = 0;
    for (int x = 0; x < FIELD_WIDTH; x++) {
        unevenness += room[x] * room[x];
        distance += room[x] * max_int(0, max_int(left - x, x - right));
    }
    return unevenness + builder->crowding * (UNEVEN_COST * unevenness + distance);
}

static bool is_too_costly(const Shortlist *list, int cost)
{
    return list->count == list->limit && cost >= list->drafts[list->count - 1].cost;
}

/* A draft replaces a costlier one with the same outline, or else the costliest. Only one of each
 * outline is kept, since drafts that are alike would all run out of room together. */
static void try_group(Builder *builder, const Draft *shorter, FieldBits group, int cost,
                      Shortlist *list)
{
    cost += link_cost(builder, shorter, group) + random_below(&builder->random, GROUP_CHANCE_COST);
    if (is_too_costly(list, cost))
        return;
    const FieldBits occupied = lifted(shorter->occupied, group) | group;
    int place = 0;
    while (place < list->count && bits_any(list->drafts[place].occupied ^ occupied))
        place++;
    if (place < list->count && list->drafts[place].cost <= cost)
        return;
    Draft draft = {.occupied = occupied, .newest = group, .shorter = shorter, .cost = cost};
    if (!push_group_in(builder, &draft))
        return;
    place = min_int(place, list->limit - 1);
    list->count = max_int(list->count, place + 1);
    for (; place > 0 && list->drafts[place - 1].cost > cost; place--)
        list->drafts[place] = list->drafts[place - 1];
    list->drafts[place] = draft;
}

/* Tries a form in the columns from `left` to `right`, at each height where it stands on something
 * and takes the place of a block of the newest group. */
static void try_form(Builder *builder, const Draft *shorter, FieldBits group, int left, int right,
                     int cost, Shortlist *list)
{
    const Lanes room =
        builder->ceiling - bits_count_by_column(shorter->occupied) - bits_count_by_column(group);
    /* The trigger block will be taken away, so it may be over the ceiling. */
    if (bits_any((FieldBits)(room < (int16_t)(builder->wants_trigger ? -1 : 0))))
        return;
    cost += room_cost(builder, room, left, right);
    if (is_too_costly(list, cost))
        return;
    for (; !bits_any(lowest_cells(group) >> 1 & ~shorter->occupied); group <<= 1)
        if (bits_any(group & shorter->newest))
            try_group(builder, shorter, group, cost, list);
}

static void lengthen(Builder *builder, const Draft *shorter, Shortlist *list)
{
    for (int form = 0; form < COUNT_OF(forms); form++) {
        const uint8_t *const columns = forms[form].columns;
        const int width = columns[2] ? 3 : 2, cost = shorter->cost + builder->form_costs[form];
        FieldBits group = {columns[0], columns[1], columns[2]};
        for (int left = 0; left + width <= FIELD_WIDTH; left++, group = bits_rightwards(group))
            if (bits_any(shorter->newest & (FieldBits)(group != 0)))
                try_form(builder, shorter, group, left, left + width - 1, cost, list);
    }
}

/* Two or three blocks, mostly of one colour, which a player can build on. They are at the wall
 * unless the chain is short. They are marked as the newest group, so that the chain's last step is
 * pushed in under them. */
static Draft spare_blocks(Builder *builder)
{
    Random *const random = &builder->random;
    const int left = random_below(random, max_int(FIELD_WIDTH - 1 - builder->steps, 1));
    const bool room_for_three = builder->steps < SEED_CHAIN_MOST_STEPS - 2;
    Draft draft = {.colour = 1};
    for (int count = 2 + (room_for_three && random_below(random, 2)); count > 0; count--) {
        const int x = left + (random_below(random, 3) == 0);
        const FieldBits cell = (draft.occupied + 1) & bits_column(x);
        draft.blocks[random_below(random, 3) == 0] |= cell;
        draft.occupied |= cell;
    }
    draft.newest = draft.occupied;
    return draft;
}

/* Fills a list for each length from 0. The last stays empty if the drafts run out of room.
 * Crowding begins with the group that makes the length `crowded_length`. */
static void build(Builder *builder, int crowded_length, Shortlist *lists)
{
    for (int form = 0; form < COUNT_OF(forms); form++)
        builder->form_costs[form] = kind_costs[builder->shape][forms[form].kind] +
                                    random_below(&builder->random, FORM_CHANCE_COST);
    lists[0].drafts[0] = spare_blocks(builder);
    lists[0].count = 1;
    for (int length = 1; length <= builder->steps; length++) {
        builder->wants_trigger = length == builder->steps;
        builder->wants_sandwich = builder->shape == SEED_MIXED ? random_below(&builder->random, 2)
                                                               : builder->shape == SEED_SANDWICH;
        builder->crowding = max_int(0, length + 1 - crowded_length);
        lists[length].count = 0;
        lists[length].limit = min_int(FEWEST_DRAFTS + builder->crowding / 2, MOST_DRAFTS);
        for (int i = 0; i < lists[length - 1].count; i++)
            lengthen(builder, &lists[length - 1].drafts[i], &lists[length]);
    }
}

/* How high the columns may be. A chain that can cross the floor is given more room at the walls,
 * which sends it all the way across and keeps the middle low enough for any piece to turn. */
static Lanes ceiling_for(int steps)
{
    if (steps < FIELD_WIDTH - 1)
        return (Lanes){6, 6, 6, 6, 6, 6};
    return (Lanes){12, 12, 10, 10, 12, 12} -
           (Lanes){1, 1, 1, 1, 1, 1} * (int16_t)max_int(9 - steps, 0);
}

static SeedChain mirrored_and_recoloured(const Draft *draft, int colours, Random *random)
{
    uint8_t palette[] = {CELL_RED, CELL_GREEN, CELL_BLUE, CELL_YELLOW, CELL_PURPLE};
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
    Builder builder = {.ceiling = ceiling_for(steps),
                       .random = random_start((uint32_t)layout, STREAM_PIECES),
                       .shape = shape,
                       .steps = steps,
                       .colours = colours};
    Shortlist lists[SEED_CHAIN_MOST_STEPS + 1];
    /* A longer chain must begin to save room sooner. Each failed try makes that sooner still. */
    int crowded_length = 21 - steps;
    do {
        build(&builder, crowded_length, lists);
        crowded_length = max_int(crowded_length - 2, 4);
    } while (lists[steps].count == 0);
    return mirrored_and_recoloured(&lists[steps].drafts[0], colours, random);
}

bool seed_chain_place_trigger(const SeedChain *seed, Field *field)
{
    for (int x = min_int(seed->trigger_x, FATAL_X); x <= max_int(seed->trigger_x, FATAL_X); x++)
        if (field_height(field, x) > FATAL_Y)
            return false;
    field->cells[field_height(field, seed->trigger_x)][seed->trigger_x] = seed->trigger_colour;
    return true;
}
