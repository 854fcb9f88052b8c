/* The cells of each kind in each state, from its centre. The table is in a header so that the
 * compiler can fold it into the code. */
#pragma once

#include "otoshimono/lines_stack.h"

/* clang-format off */
/* The centre and three more cells, in each of the four states. */
#define TURNING(ax, ay, bx, by, cx, cy)                            \
    {{{0, 0}, {ax, ay}, {bx, by}, {cx, cy}},                       \
     {{0, 0}, {ay, -(ax)}, {by, -(bx)}, {cy, -(cx)}},              \
     {{0, 0}, {-(ax), -(ay)}, {-(bx), -(by)}, {-(cx), -(cy)}},     \
     {{0, 0}, {-(ay), ax}, {-(by), bx}, {-(cy), cx}}}
/* clang-format on */

static const Offset spot_cells[TILE_Z + 1][4][PIECE_CELLS] = {
    [TILE_I] = TURNING(-1, 0, 1, 0, 2, 0), [TILE_J] = TURNING(-1, 0, 1, 0, -1, 1),
    [TILE_L] = TURNING(-1, 0, 1, 0, 1, 1), [TILE_O] = TURNING(1, 0, 0, 1, 1, 1),
    [TILE_S] = TURNING(-1, 0, 0, 1, 1, 1), [TILE_T] = TURNING(-1, 0, 1, 0, 0, 1),
    [TILE_Z] = TURNING(-1, 1, 0, 1, 1, 0),
};
