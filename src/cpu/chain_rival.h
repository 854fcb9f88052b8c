/* What a chain player can tell by looking at the other side of a match. */
#pragma once

#include "chain_beam.h"

/* The garbage in the tray and, for a player who `foresees`, what the opponent is about to add. The
 * player takes `pair_time` over each pair. */
Threat rival_threat(const Match *match, int side, Millis pair_time, bool foresees);

/* The points of the smallest chain that should win, after the best answer that the opponent has
 * time to build. */
int rival_points_to_win(const Match *match, int side);

/* The points of a chain that pops just the minimum at each step. */
int plain_chain_points(int steps, int minimum);
