/* Deleting old replays. Both functions are for the store's thread, under its lock.
 *
 * A PC's clock may be wrong, so dates alone cannot say which replays are old. latest.txt lists the
 * replays that ended last, in that order, and a replay is old only when both agree. */
#pragma once

#include "otoshimono/records.h"

enum { NEWEST_REPLAYS_KEPT = 200 };

/* Puts a replay at the end of latest.txt. False when that could not be written. */
bool pruning_note_latest(FileStem stem);

/* Deletes the old replays that the game named, that hold no record and that the player has not
 * kept. */
void pruning_run(void);
