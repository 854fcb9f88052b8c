/* The replays folder. */
#pragma once

#include "otoshimono/records.h"
#include "win32/store/stored_file.h"

enum { NEWEST_REPLAYS_KEPT = 200 };

Wide replay_path(FileStem stem);
Trouble replay_read(const wchar_t *path, Replay *replay);

/* For a file in the store's own folders: one that cannot be used is set aside. */
bool replay_read_own(const wchar_t *path, Replay *replay);

void replay_keep_later(Wide path, bool kept);

/* For the writing thread, under the store's lock. Of all but the newest, it deletes those that the
 * game named, that hold no record and that the player has not kept. `just_ended` always stays. */
void replays_prune(FileStem just_ended);
