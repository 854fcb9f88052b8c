/* All sides are dealt the same pieces, so two CPUs of one game and level, "twins", would make the
 * same moves and draw every round. They are kept apart by opening in different columns. */
#pragma once

#include "otoshimono/match.h"

bool has_twin(const Setup *setup, int side);

/* From 0 to 3, and different for each twin. It is 0 for a side that has none. */
int twin_number(const Match *match, int side);

/* Whether the side may put the piece in hand with its leftmost block in this column. */
bool twin_may_use(const Match *match, int side, int leftmost_x);
