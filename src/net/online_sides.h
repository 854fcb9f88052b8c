/* The two halves of an OnlineMatch's round. */
#pragma once

#include "otoshimono/online_match.h"

/* Passes a shown side's events to the host's observer. */
Listener shown_listener(OnlineMatch *match);

/* own_sides.c */
void own_sides_begin_round(OnlineMatch *match);
void own_sides_press_held(OnlineMatch *match);
void own_sides_advance(OnlineMatch *match, Millis round_time);

/* remote_sides.c. The second returns whether they have all come to the end of their streams. */
void remote_sides_begin_round(OnlineMatch *match);
bool remote_sides_advance(OnlineMatch *match, Millis passed);
