/* Reads a solo game's well from the pixels on the screen. */
#pragma once

#include "otoshimono/match.h"

#include <windows.h>

/* The visible rows from the top, in the letters of the game's grid format. */
typedef struct {
    char text[BOARD_VISIBLE_HEIGHT * (BOARD_WIDTH + 1) + 1];
} Drawing;

typedef struct {
    Drawing well;
    bool paused;  /* a selected button lies across the well */
    bool waiting; /* that, or a countdown */
} Sight;

Sight sight_of(HWND window, GameId game, bool in_viewer);

/* What the engine says is there, with the piece in hand where it is. */
Drawing drawing_of(const Play *play);

/* Real time passes in the window, so the piece in hand may have fallen any distance. */
bool sight_agrees(const Sight *sight, const Play *play);
