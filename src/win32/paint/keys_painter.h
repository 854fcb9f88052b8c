/* Showing which keys do what. They are plain text, since a key cap would look like a button. */
#pragma once

#include "win32/paint/widgets.h"

/* A seat's keys for these buttons, one below another. */
void paint_keys(Canvas *canvas, RECT box, const Settings *settings, Seat seat, ButtonSet buttons);

/* Such as "X or ↑". A stroke cannot stand between them, since it is a key itself. */
Wide words_bound_keys(const Settings *settings, Seat seat, int binding);

/* A line that says how to move, turn and drop. */
Wide words_main_keys(const Settings *settings, Seat seat, ButtonSet buttons);
