/* The cells and kicks of each kind in each state, from its centre. The tables are in a header so
 * that the compiler can fold them into the code. */
#pragma once

#include "otoshimono/lines_stack.h"

enum {
    STATES = 4,
    KICKS = 5,
    LONGEST_ARM = 2, /* from a centre to a cell */
    MARGIN = 4,      /* the most columns by which two kicks of one turn differ */
};

/* clang-format off */
/* The centre and three more cells, in each of the four states. */
#define TURNING(ax, ay, bx, by, cx, cy)                            \
    {{{0, 0}, {ax, ay}, {bx, by}, {cx, cy}},                       \
     {{0, 0}, {ay, -(ax)}, {by, -(bx)}, {cy, -(cx)}},              \
     {{0, 0}, {-(ax), -(ay)}, {-(bx), -(by)}, {-(cx), -(cy)}},     \
     {{0, 0}, {-(ay), ax}, {-(by), bx}, {-(cy), cx}}}
/* clang-format on */

static const Offset spot_cells[TILE_Z + 1][STATES][PIECE_CELLS] = {
    [TILE_I] = TURNING(-1, 0, 1, 0, 2, 0), [TILE_J] = TURNING(-1, 0, 1, 0, -1, 1),
    [TILE_L] = TURNING(-1, 0, 1, 0, 1, 1), [TILE_O] = TURNING(1, 0, 0, 1, 1, 1),
    [TILE_S] = TURNING(-1, 0, 0, 1, 1, 1), [TILE_T] = TURNING(-1, 0, 1, 0, 0, 1),
    [TILE_Z] = TURNING(-1, 1, 0, 1, 1, 0),
};

/* For a function whose constant arguments are meant to fold away. */
#define SPECIALISED __attribute__((always_inline)) inline

/* SRS about the centre cell: a kick is the old state's offset less the new state's. */
static const Offset usual_offsets[STATES][KICKS] = {
    {{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}},
    {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
    {{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}},
    {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
};
static const Offset i_offsets[STATES][KICKS] = {
    {{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}},
    {{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}},
    {{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}},
    {{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}},
};

static SPECIALISED Offset kick_between(const Offset offsets[STATES][KICKS], int from, int to, int k)
{
    return (Offset){offsets[from][k].x - offsets[to][k].x, offsets[from][k].y - offsets[to][k].y};
}
