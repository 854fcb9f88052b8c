/* A greedy player, good enough to clear lines and pop groups, which random buttons seldom do. */
#pragma once

#include "otoshimono/play.h"

typedef struct {
    Button buttons[16];
    int count;
} Taps;

/* Turns, shifts and a hard drop for the piece in hand. None when there is no piece. */
Taps sensible_taps(const Play *play);
