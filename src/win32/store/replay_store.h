/* The replays folder. */
#pragma once

#include "otoshimono/records.h"
#include "win32/store/stored_file.h"

Wide replay_path(FileStem stem);

/* The stem of a file's name that ends in .otr. False when it is too long for one. */
bool replay_stem(const wchar_t *file_name, FileStem *stem);

bool replay_is_named_by_game(const wchar_t *file_name);

FileError replay_read(const wchar_t *path, Replay *replay);

/* For a file in the store's own folders: one that cannot be used is set aside. */
bool replay_read_own(const wchar_t *path, Replay *replay);

void replay_keep_later(Wide path, bool kept);
