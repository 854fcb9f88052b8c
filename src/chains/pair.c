#include "otoshimono/chain_pair.h"

Pair pair_entering(PairColours colours)
{
    return (Pair){colours, FATAL_X, FATAL_Y, CHILD_UP};
}

int pair_child_x(const Pair *pair)
{
    return pair->x + (pair->facing == CHILD_RIGHT) - (pair->facing == CHILD_LEFT);
}

int pair_child_y(const Pair *pair)
{
    return pair->y + (pair->facing == CHILD_UP) - (pair->facing == CHILD_DOWN);
}

static bool is_free(const Field *field, int x, int y)
{
    return x >= 0 && x < FIELD_WIDTH && y >= 0 &&
           (y > FIELD_TOP_Y || field->cells[y][x] == CELL_EMPTY);
}

bool pair_move(Pair *pair, const Field *field, int dx, int dy)
{
    Pair moved = *pair;
    moved.x += dx;
    moved.y += dy;
    if (moved.y > FIELD_TOP_Y || !is_free(field, moved.x, moved.y) ||
        !is_free(field, pair_child_x(&moved), pair_child_y(&moved)))
        return false;
    *pair = moved;
    return true;
}

static Facing turned_facing(Facing facing, Turn turn)
{
    return (Facing)(((int)facing + (int)turn) % 4);
}

PairTurn pair_turn(Pair *pair, const Field *field, Turn turn)
{
    Pair turned = *pair;
    turned.facing = turned_facing(pair->facing, turn);
    /* A blocked child pushes the pair away from whatever blocks it. */
    const int away_x = turned.x - pair_child_x(&turned), away_y = turned.y - pair_child_y(&turned);
    if (!pair_move(&turned, field, 0, 0) && !pair_move(&turned, field, away_x, away_y))
        return away_x ? PAIR_SQUEEZED : PAIR_STUCK;
    const bool lifted = turned.y > pair->y;
    *pair = turned;
    return lifted ? PAIR_LIFTED : PAIR_TURNED;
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
    field->cells[pair->y][pair->x] = pair->colours.axis;
    if (pair_child_y(pair) <= FIELD_TOP_Y)
        field->cells[pair_child_y(pair)][pair_child_x(pair)] = pair->colours.child;
}
