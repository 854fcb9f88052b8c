#include "otoshimono/chain_planes.h"

enum { JAMA_CODE = 1, KATA_CODE = 3 };

PlaneRules planes_rules(const PopRules *rules)
{
    PlaneRules planes = {bits_rows(rules->joining_rows), .minimum = rules->minimum_chain};
    for (int i = 0; i < COUNT_OF(planes.step_powers); i++)
        planes.step_powers[i] = (int16_t)power_of_step(rules->power, i + 1);
    for (int i = 0; i < COUNT_OF(planes.group_powers); i++)
        planes.group_powers[i] = (int16_t)power_of_group(rules->power, i);
    for (int i = 0; i < COUNT_OF(planes.colour_powers); i++)
        planes.colour_powers[i] = (int16_t)power_of_colours(rules->power, i);
    return planes;
}

FieldPlanes planes_of(const Field *field)
{
    FieldPlanes board = {0};
    for (int x = 0; x < FIELD_WIDTH; x++) {
        for (int y = 0; y < FIELD_HEIGHT; y++) {
            const Cell cell = field->cells[y][x];
            const FieldBits top = planes_tops(&board) & bits_column(x);
            if (cell_is_colour(cell))
                planes_fill(&board, top, cell);
            if (cell == CELL_JAMA || cell == CELL_KATA)
                board.code[0] |= top;
            if (cell == CELL_KATA)
                board.code[1] |= top;
        }
    }
    return board;
}

Field planes_field(const FieldPlanes *board)
{
    Field field = {0};
    for (int x = 0; x < FIELD_WIDTH; x++) {
        for (int y = 0; y < FIELD_HEIGHT; y++) {
            int code = 0;
            for (int plane = 0; plane < CODE_PLANES; plane++)
                code |= (board->code[plane][x] >> y & 1) << plane;
            if (board->coloured[x] >> y & 1)
                field.cells[y][x] = (Cell)(CELL_RED + code);
            else if (code == JAMA_CODE || code == KATA_CODE)
                field.cells[y][x] = code == JAMA_CODE ? CELL_JAMA : CELL_KATA;
        }
    }
    return field;
}

void planes_add_garbage(FieldPlanes *board, int blocks, int first_x)
{
    for (; blocks >= FIELD_WIDTH; blocks -= FIELD_WIDTH)
        board->code[0] |= planes_tops(board);
    for (int i = 0; i < blocks; i++)
        board->code[0] |= planes_tops(board) & bits_column((first_x + i) % FIELD_WIDTH);
}

/* It locks where it first touches the stack, and then falls apart. So a block that is above the top
 * row at that moment is lost, even if its own column has room. */
FieldPlanes planes_with_large_pair(FieldPlanes board, Pair pair)
{
    const Lanes heights = bits_count_by_column(planes_occupied(&board));
    const PairBlocks blocks = pair_blocks(&pair);
    int rise = -FIELD_HEIGHT;
    for (int i = 0; i < blocks.count; i++)
        rise = max_int(rise, heights[blocks.at[i].x] - blocks.at[i].y);
    for (int y = pair.y - 1; y <= pair.y + 1 && y + rise <= FIELD_TOP_Y; y++)
        for (int i = 0; i < blocks.count; i++)
            if (blocks.at[i].y == y)
                planes_drop(&board, blocks.at[i].x, blocks.at[i].colour);
    return board;
}

FieldBits joins_large_groups(Joins joins, int minimum)
{
    if (minimum == 2)
        return joins_at_least_one(joins);
    FieldBits large = {0};
    for (FieldBits unseen = joins_at_least_two(joins); bits_any(unseen);) {
        const FieldBits group = joins_first_group(joins, unseen);
        if (bits_count(group) >= minimum)
            large |= group;
        unseen &= ~group;
    }
    return large;
}

HOT int group_bonus(const PlaneRules *rules, int size)
{
    return rules->group_powers[min_int(size, COUNT_OF(rules->group_powers) - 1)];
}

/* The group and colour bonuses of a step that may pop more than one group. */
HOT int bonus_of_groups(const FieldPlanes *board, const PlaneRules *rules, Joins joins,
                        FieldBits popping)
{
    int bonus = 0;
    unsigned colours_seen = 0;
    int colours = 0;
    while (bits_any(popping)) {
        const FieldBits group = joins_first_group(joins, popping);
        const int code = bits_any(group & board->code[0]) | bits_any(group & board->code[1]) << 1 |
                         bits_any(group & board->code[2]) << 2;
        colours += !(colours_seen >> code & 1);
        colours_seen |= 1U << code;
        bonus += group_bonus(rules, bits_count(group));
        popping &= ~group;
    }
    return bonus + rules->colour_powers[colours];
}

ChainResult planes_finish_chain(FieldPlanes *board, const PlaneRules *rules, int steps_done)
{
    FieldPlanes now = *board;
    ChainResult fired = {steps_done, 0};
    for (;;) {
        const Joins joins = planes_joins(&now, rules);
        const FieldBits popping = joins_popping(joins, rules->minimum);
        if (!bits_any(popping))
            break;
        const int blocks = bits_count(popping);
        const int power = rules->step_powers[min_int(fired.steps++, MOST_CHAIN_STEPS - 1)];
        const int bonus = blocks < 2 * rules->minimum
                              ? group_bonus(rules, blocks)
                              : bonus_of_groups(&now, rules, joins, popping);
        fired.points += tournament_points(blocks, power + bonus);
        planes_pop(&now, rules, popping);
    }
    *board = now;
    return fired;
}

ChainResult planes_run_chain(FieldPlanes *board, const PlaneRules *rules)
{
    return planes_finish_chain(board, rules, 0);
}
