/* The game's title as a picture, in the language in use. */
#pragma once

#include "win32/paint/canvas.h"

/* At the top of the stage. The ornaments around it sway with `time_ms`. */
void paint_logo(Canvas *canvas, int64_t time_ms);
