/* Opening the studio's first page at one of its parts. */
#pragma once

#include "win32/app.h"

typedef enum {
    STUDIO_CHAIN_PUZZLES,
    STUDIO_LINES_PUZZLES,
    STUDIO_PRACTICE,
    STUDIO_PARTS
} StudioPart;

/* Of the puzzles, the first that is not yet solved is selected. */
void studio_open_at(App *app, StudioPart part);
