/* Counts a Play's figures from its presses and events. */
#pragma once

#include "otoshimono/play.h"

void stats_count_press(Stats *stats, Button button);
void stats_count_event(Stats *stats, const Play *play, const Event *event);
