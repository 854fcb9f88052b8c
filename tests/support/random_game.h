/* Whole games made from a seed, for the property tests and the soak test. */
#pragma once

#include "otoshimono/replay.h"
#include "support/audit.h"

/* Any mode and pairing. Each setting is often at an end of its range. */
Setup random_setup(uint32_t seed);

/* Plays so many moves, or until the game ends, and leaves it unfinished otherwise. A move is a
 * sensibly placed piece with this chance, or else a random button. The caller frees the replay. */
Replay random_play(const Setup *setup, int moves, int sensible_percent, Match *match, Audit *audit);

/* Plays a random game or stage of the story under audit, then its stored replay, both at once and
 * in random ticks, and stores what it adds to the history and the journey. Returns what went wrong,
 * or NULL. */
const char *random_game_fault(uint32_t seed);
