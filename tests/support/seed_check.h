/* Judges a seed chain by the engine's own moves and pops, which the generator does not use. */
#pragma once

#include "otoshimono/seed_chain.h"

/* What is wrong with the seed, or NULL. */
const char *seed_fault(const SeedChain *seed, int steps, int colours);
