/* play: from the player's settings to the setup of a match on one PC. */
#pragma once

#include "otoshimono/setup.h"

/* The match that the settings' versus section describes. The second also gives each side its
 * character, unless the look is Plain. */
Setup setup_versus(const Settings *settings, uint32_t seed);
Setup setup_versus_with_cast(const Settings *settings, uint32_t seed);

/* The same mode and players, under today's rules and the handling of these settings. A stage of the
 * story keeps its own rules. */
Setup setup_renewed(const Setup *before, const Settings *settings, uint32_t seed);

/* The next value up or down of SIDE_SPEED, SIDE_GARBAGE or SIDE_BOT_PACE. */
int handicap_stepped(SideOption option, int value, int direction);

/* The same for a side's own colours. It returns 0 for the number that the rules have, so that the
 * side goes on following the rules. */
int own_colours_stepped(GameId game, const int *rules, int own_colours, int direction);

/* The name of a program's file, without its folder or ".exe". */
Text program_name(const char *path);
