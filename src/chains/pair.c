#include "otoshimono/chain_pair.h"

const char pair_shape_letters[] = "2VHSB";

Pair pair_entering(PairColours colours)
{
    return (Pair){colours, FATAL_X, FATAL_Y, CHILD_UP};
}

static Facing turned_facing(Facing facing, Turn turn)
{
    return (Facing)(((int)facing + (int)turn) % 4);
}

static int step_x(Facing facing)
{
    return (facing == CHILD_RIGHT) - (facing == CHILD_LEFT);
}

static int step_y(Facing facing)
{
    return (facing == CHILD_UP) - (facing == CHILD_DOWN);
}

int pair_child_x(const Pair *pair)
{
    return pair->x + step_x(pair->facing);
}

static int pair_child_y(const Pair *pair)
{
    return pair->y + step_y(pair->facing);
}

static PairBlock arm(const Pair *pair, Facing facing, Cell colour)
{
    return (PairBlock){pair->x + step_x(facing), pair->y + step_y(facing), colour};
}

/* The cells are numbered clockwise from the lower left. Cells 0 and 1, the left column, begin with
 * the child's colour. A clockwise turn moves that to 1 and 2, the top row. */
static PairBlocks square_blocks(const Pair *pair)
{
    PairBlocks blocks = {.count = 4};
    for (int i = 0; i < 4; i++) {
        const bool is_child =
            pair->colours.shape == SHAPE_SQUARE && (i + 4 - (int)pair->facing) % 4 < 2;
        blocks.at[i] = (PairBlock){pair->x + i / 2, pair->y + (i == 1 || i == 2),
                                   is_child ? pair->colours.child : pair->colours.axis};
    }
    return blocks;
}

PairBlocks pair_blocks(const Pair *pair)
{
    const PairColours colours = pair->colours;
    if (colours.shape == SHAPE_SQUARE || colours.shape == SHAPE_BIG)
        return square_blocks(pair);
    const bool is_tall = colours.shape == SHAPE_TALL_TRIPLE;
    return (PairBlocks){{{pair->x, pair->y, colours.axis},
                         arm(pair, pair->facing, is_tall ? colours.axis : colours.child),
                         arm(pair, turned_facing(pair->facing, TURN_CLOCKWISE),
                             is_tall ? colours.child : colours.axis)},
                        colours.shape == SHAPE_TWO ? 2 : 3};
}

static bool is_free(const Field *field, PairBlock block)
{
    return block.x >= 0 && block.x < FIELD_WIDTH && block.y >= 0 &&
           (block.y > FIELD_TOP_Y || field->cells[block.y][block.x] == CELL_EMPTY);
}

bool pair_move(Pair *pair, const Field *field, int dx, int dy)
{
    Pair moved = *pair;
    moved.x += dx;
    moved.y += dy;
    if (moved.y > FIELD_TOP_Y)
        return false;
    const PairBlocks blocks = pair_blocks(&moved);
    for (int i = 0; i < blocks.count; i++)
        if (!is_free(field, blocks.at[i]))
            return false;
    *pair = moved;
    return true;
}

/* A blocked child pushes the pair away from whatever blocks it. */
static bool kick_two(Pair *turned, const Field *field)
{
    return pair_move(turned, field, -step_x(turned->facing), -step_y(turned->facing));
}

/* One arm of a triple turns into the cell that the other has left, so only one can be blocked. */
static bool kick_triple(Pair *turned, const Field *field, Turn turn)
{
    const Facing first = turned->facing, second = turned_facing(first, TURN_CLOCKWISE);
    const Facing blocked = turn == TURN_CLOCKWISE ? second : first;
    const Facing other = turn == TURN_CLOCKWISE ? first : second;
    const int away = -step_x(blocked);
    if (other == CHILD_DOWN)
        return pair_move(turned, field, away, 0) || pair_move(turned, field, away, 1);
    return pair_move(turned, field, 0, 1) || pair_move(turned, field, away, 0);
}

PairTurn pair_turn(Pair *pair, const Field *field, Turn turn)
{
    const bool is_two = pair->colours.shape == SHAPE_TWO;
    if (pair->colours.shape == SHAPE_BIG)
        return PAIR_STUCK;
    Pair turned = *pair;
    turned.facing = turned_facing(pair->facing, turn);
    if (!pair_move(&turned, field, 0, 0) &&
        !(is_two ? kick_two(&turned, field) : kick_triple(&turned, field, turn)))
        return is_two && step_x(turned.facing) ? PAIR_SQUEEZED : PAIR_STUCK;
    const bool lifted = turned.y > pair->y;
    *pair = turned;
    return lifted ? PAIR_LIFTED : PAIR_TURNED;
}

static void recolour(Pair *pair, Turn turn, int colours)
{
    const int step = turn == TURN_CLOCKWISE ? 1 : colours - 1;
    pair->colours.axis = pair->colours.child =
        (Cell)(CELL_RED + (pair->colours.axis - CELL_RED + step) % colours);
}

PairTurn pair_turn_by_key(Pair *pair, const Field *field, Turn turn, int colours)
{
    if (pair->colours.shape != SHAPE_BIG)
        return pair_turn(pair, field, turn);
    recolour(pair, turn, colours);
    return PAIR_TURNED;
}

bool pair_swap(Pair *pair)
{
    if (pair_child_y(pair) > FIELD_TOP_Y)
        return false;
    pair->y = pair_child_y(pair);
    pair->facing = turned_facing(pair->facing, TURN_HALF);
    return true;
}

Pair pair_dropped(Pair pair, const Field *field)
{
    while (pair_move(&pair, field, 0, -1)) {
    }
    return pair;
}

void pair_lock(const Pair *pair, Field *field)
{
    const PairBlocks blocks = pair_blocks(pair);
    for (const PairBlock *block = blocks.at; block < blocks.at + blocks.count; block++)
        if (block->y <= FIELD_TOP_Y)
            field->cells[block->y][block->x] = block->colour;
}

PairBlocks pair_land(Pair pair, Field *field)
{
    const PairBlocks blocks = pair_blocks(&pair);
    PairBlocks landed = {0};
    for (int row = pair.y - 1; row <= pair.y + 1; row++) {
        for (const PairBlock *block = blocks.at; block < blocks.at + blocks.count; block++) {
            const int y = field_height(field, block->x);
            if (block->y != row || y == FIELD_HEIGHT)
                continue;
            field->cells[y][block->x] = block->colour;
            landed.at[landed.count++] = (PairBlock){block->x, y, block->colour};
        }
    }
    return landed;
}
