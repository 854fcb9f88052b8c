/* history.oth: a row for every game that the player has finished. All of this is for the store's
 * thread, but for game_history_begin_later. */
#pragma once

#include "otoshimono/game_history.h"
#include "otoshimono/records.h"
#include "win32/store/store.h"

/* A replay of an online match is the same on every PC, so the end of its file's name says what the
 * player had to do with it. `own_side` may be NO_OWN_SIDE. */
void stem_mark_online(FileStem *stem, int own_side, bool has_walked_out);

/* The player's row for a finished game. False for one that leaves none. */
bool game_history_row_of(PastGame *game, FileStem stem, const Replay *replay, const char *name);

/* Under the lock. If there is no history yet, makes one from the replays. False when there is still
 * none, which has then been reported. */
bool game_history_begin(const char *name);
void game_history_begin_later(const char name[NAME_CAPACITY]);

/* Under the lock, once the history has begun. Only a row that `may_be_there` is searched for first,
 * so any other costs the same however long the history is. */
bool game_history_add(const PastGame *game, bool may_be_there);

/* Gives the reader every row, or only the last few. A missing file has none. They need no lock, and
 * return a Windows error code. */
DWORD game_history_visit_all(GameHistoryReader *reader);
DWORD game_history_visit_last(GameHistoryReader *reader);

/* Whatever happens, the path holds either what it did or the whole CSV. */
DWORD game_history_export(const wchar_t *path);

Wide game_history_path(void);
