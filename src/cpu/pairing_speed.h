/* Prices make two games even on the whole, but their CPUs do not gain strength alike from level to
 * level. One of the two therefore plays faster or slower at each level. */
#pragma once

#include "otoshimono/setup.h"

/* In percent of the level's usual pace. Of several opponents, the side's first decides. */
int pairing_speed_percent(const Setup *setup, int side, int level);
