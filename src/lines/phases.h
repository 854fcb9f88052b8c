/* The two phases of a piece's life, which hand over to each other: falling.c runs until the piece
 * locks, and clearing.c from then until the next piece enters. */
#pragma once

#include "otoshimono/lines_game.h"

void falling_begin(LinesGame *game, Millis now, Events *events);
Millis falling_deadline(const LinesGame *game);
void falling_expire(LinesGame *game, Millis now, Events *events);
/* Under League's gravity, raises the level to match it. Call it as each second ends. */
void falling_follow_seconds(LinesGame *game, Millis now, Events *events);
void falling_set_level(LinesGame *game, Millis now, int level, Events *events);

void clearing_begin(LinesGame *game, Millis now, bool locked_by_itself, Events *events);
void clearing_finish(LinesGame *game, Millis now, Events *events);
void dig_refill(LinesGame *game, Events *events);
