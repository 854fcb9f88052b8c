/* lines: finesse, which is placing a piece with the fewest key presses. */
#pragma once

#include "otoshimono/lines_board.h"

enum { MOST_FINESSE_KEYS = 4 };

typedef enum ONE_BYTE {
    FINESSE_TAP_LEFT,
    FINESSE_HOLD_LEFT, /* until the piece is at the wall */
    FINESSE_TURN_ANTICLOCKWISE,
    FINESSE_TAP_RIGHT,
    FINESSE_HOLD_RIGHT,
    FINESSE_TURN_CLOCKWISE,
} FinesseKey;

typedef struct {
    int count;
    FinesseKey keys[MOST_FINESSE_KEYS];
} FinesseKeys;

/* The fewest presses that bring a new piece over this place on an empty board. A tap, a quarter
 * turn and a shift held to the wall count one each. */
FinesseKeys piece_shortest_keys(const Piece *placed);
