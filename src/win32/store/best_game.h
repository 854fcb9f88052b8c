/* The best game under a set of rules, for another to be compared with. */
#pragma once

#include "otoshimono/records.h"

/* The record at that place in the table, if there is one. Call it on the store's thread. */
BestGame best_game_load(const RecordTable *table, int place);
