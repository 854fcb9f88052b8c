#include "otoshimono/lines_board.h"

/* By the state turned from: clockwise, half, anticlockwise. Quarter turns are SRS; half turns are
 * those that players know from TETR.IO. */
static const Kicks usual_kicks[4][3] = {
    {{5, {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
     {6, {{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
     {5, {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}}},
    {{5, {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
     {6, {{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
     {5, {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}}},
    {{5, {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
     {6, {{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
     {5, {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}}},
    {{5, {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
     {6, {{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}},
     {5, {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}},
};

static const Kicks i_kicks[4][3] = {
    {{5, {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
     {2, {{0, 0}, {0, 1}}},
     {5, {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}}},
    {{5, {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
     {2, {{0, 0}, {1, 0}}},
     {5, {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}}},
    {{5, {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
     {2, {{0, 0}, {0, -1}}},
     {5, {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}}},
    {{5, {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
     {2, {{0, 0}, {-1, 0}}},
     {5, {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}}},
};

/* An O covers the same cells in every state, so its first offset always fits. */
static const struct {
    const Kicks (*usual)[3], (*of_i)[3];
} kick_sets[KICK_SETS] = {[KICKS_SRS] = {usual_kicks, i_kicks}};

const Kicks *piece_kicks(KickSet set, Tile kind, int state, Turn turn)
{
    const Kicks(*const by_state)[3] = kind == TILE_I ? kick_sets[set].of_i : kick_sets[set].usual;
    return &by_state[state][turn - TURN_CLOCKWISE];
}
