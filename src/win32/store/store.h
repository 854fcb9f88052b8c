/* The player's folder, and the one thread that writes to it, so that no frame waits for a disk.
 *
 *     settings.ini
 *     records\*.ott   a top ten for each game, mode and set of rules
 *     replays\*.otr   finished games
 *     saved\*.otr     games under way
 *     course.otp      the puzzles that are solved
 *     lock            held while a file that two copies share is read and rewritten */
#pragma once

#include "win32/system/files.h"

/* With no folder named: beside a portable copy, or else in the roaming application data. */
void store_open(const wchar_t *folder);

/* A NULL name gives the subfolder itself. */
Wide store_path(const wchar_t *subfolder, const wchar_t *name);

/* Jobs run in order. The job is given a copy of `data`, which is freed after it. */
void store_later(void (*job)(void *data), const void *data, size_t size);

/* Returns when every job given so far is done. */
void store_wait(void);

/* NULL when the folder cannot be written, which has then been reported. */
HANDLE store_lock(void);
void store_unlock(HANDLE lock);

/* Tells the player of the first failed write, and of no later one. True when there was no error. */
bool store_check_write(DWORD error);

/* Why a file cannot be used: Windows's error, or else what its reader said. */
typedef struct {
    DWORD error;
    StoredStatus status;
} Trouble;

/* That of a shared file is also called with NULL, only to judge the bytes. */
typedef StoredStatus Decoder(Bytes bytes, void *into);

Trouble store_read(const wchar_t *path, size_t most_bytes, Decoder *decode, void *into);
bool trouble_is_none(Trouble trouble);

/* The file's own fault, and not the moment's, so that trying again cannot help. */
bool trouble_is_in_file(Trouble trouble);
Wide trouble_text(Trouble trouble);

/* Renames a file that cannot be used, and tells the player. False when it stays where it was. */
bool store_set_aside(const wchar_t *path, Wide cause);

/* For a file that two copies share, without the lock. One that cannot be used is set aside later.
 */
bool store_read_shared(Wide path, size_t most_bytes, Decoder *decode, void *into);

/* Under the lock. A missing file leaves `into` as it is, and so does one that is set aside. False
 * when a file is there that could neither be read nor moved, and so must not be written over. */
bool store_read_to_rewrite(const wchar_t *path, size_t most_bytes, Decoder *decode, void *into);

/* Frees the bytes. */
bool store_rewrite(const wchar_t *path, Bytes bytes);
