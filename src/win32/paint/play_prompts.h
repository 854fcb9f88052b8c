/* What is painted over a live game for whoever is about to play it, here or online. */
#pragma once

#include "win32/paint/match_painter.h"

void paint_beat(Canvas *canvas, Well well, int beat); /* of the countdown */

/* At the foot of the side's well, which is still empty. */
void paint_side_keys(Canvas *canvas, const Settings *settings, const Match *match, int side,
                     Seat seat);

/* The mouse's one button is painted here, since a menu would show its only item as selected. */
RECT mouse_button_box(const Canvas *canvas);
void paint_mouse_prompts(Canvas *canvas, Wide button, bool says_how_to_steer);
