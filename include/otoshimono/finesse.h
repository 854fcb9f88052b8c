/* lines: the keys that piece_fewest_keys counts. */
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

FinesseKeys piece_shortest_keys(const Piece *placed);
