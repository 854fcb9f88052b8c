#pragma once

#include "otoshimono/play.h"

void stats_count_press(Stats *stats, Button button);
void stats_count_event(Stats *stats, const Play *play, const Event *event);
