/* A replay's file, for the player to pass on. */
#pragma once

#include "otoshimono/replay.h"
#include "win32/sharing/saving.h"

/* A name to offer, with no extension: "otoshimono-tsu-2026-12-24-1830". */
Wide replay_file_name(const Replay *replay);

/* Asks where, and then calls saving_begin. The replay is not read once the dialog is open. */
void replay_file_save(HWND owner, const Replay *replay, SavedFunction *saved, void *asker);

/* The path is empty when the replay has no file. */
typedef void FoundFunction(void *asker, const wchar_t *path);

/* Answers with `path` if a file is still there, or else looks for the same game among the player's
 * replays, where a game that has just ended is filed. */
void replay_file_find(const Replay *replay, Wide path, FoundFunction *found, void *asker);
