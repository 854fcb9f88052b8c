/* A row of keys for each field of a replay. A key is lit while it is down, and then counts its
 * presses until the next piece, so that a paused replay shows how a piece was steered. */
#pragma once

#include "otoshimono/playback.h"
#include "win32/paint/widgets.h"

void paint_pressed_keys(Canvas *canvas, const Playback *playback, bool leaves_footer);
