/* The player's folder, and the one thread that writes to it, so that no frame waits for a disk.
 *
 *     settings.ini
 *     records\*.ott   a top ten for each game, mode and set of rules
 *     replays\*.otr   finished games
 *     saved\*.otr     games under way
 *     history.oth     a row for every finished game
 *     course.otp      the puzzles that are solved
 *     story.ots       the journeys through the story
 *     latest.txt      the names of the latest replays, in the order in which they ended
 *     lock            held while writing, since two copies may share the folder */
#pragma once

#include "win32/system/files.h"

/* With no folder named: beside a portable copy, or else in the roaming application data. */
void store_open(const wchar_t *folder);

/* A NULL name gives the subfolder itself. */
Wide store_path(const wchar_t *subfolder, const wchar_t *name);

/* A job that is to run under the lock is dropped when that cannot be had. */
typedef enum { WITHOUT_LOCK, UNDER_LOCK } Locking;

/* Jobs run in order. The job is given a copy of `data`, which is freed after it. False when memory
 * ran out, which has then been reported. */
bool store_later(Locking locking, void (*job)(void *data), const void *data, size_t size);

/* Returns when every job is done. It is for the program's end: while the window is in
 * use, its thread asks a Question instead. */
void store_wait(void);

/* NULL when the folder cannot be written, which has then been reported. */
HANDLE store_lock(void);
void store_unlock(HANDLE lock);

/* Tells the player of the first failed write, and of no later one. True when there was no error. */
bool store_check_write(DWORD error);
