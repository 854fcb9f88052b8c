/* play: from the player's settings to the setup of a match on one PC. */
#pragma once

#include "otoshimono/setup.h"

/* The match that the settings' versus section describes. */
Setup setup_versus(const Settings *settings, uint32_t seed);

/* The same mode and players, under today's rules and the handling of these settings. */
Setup setup_renewed(const Setup *before, const Settings *settings, uint32_t seed);
