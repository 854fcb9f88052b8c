/* A game's file, from its first move to its place among the replays and records.
 *
 * While it is played it is rewritten in saved\. When it ends it is written there once more, entered
 * in the game history and in the records or the story's progress, and then moved to replays\. Each
 * step may be repeated, so if the program is killed between two of them, its next run completes the
 * rest. */
#pragma once

#include "otoshimono/records.h"

#include <windows.h>

/* A running copy's hold on a game, which keeps other copies from continuing or filing it. */
typedef struct {
    FileStem stem;
    HANDLE hold;
} Claim;

Claim saved_game_claim_new(const Setup *setup);
/* For an online match that has ended. `own_side` is NO_OWN_SIDE if it was only watched. */
Claim saved_game_claim_online(const Setup *setup, int own_side, bool has_walked_out);
void saved_game_write(const Claim *claim, const Replay *replay);

/* These end the claim. The first leaves the game to be continued; the second files a finished one
 * under the player's name, or drops one that is not worth keeping. */
void saved_game_release(Claim *claim);
void saved_game_archive(Claim *claim, const Replay *replay, const char name[NAME_CAPACITY]);

/* Ends the claim on a saved game that does not play back to its stated result. Its file is set
 * aside unchanged, and the player is told. */
void saved_game_set_aside(Claim *claim);

Record record_of_replay(FileStem stem, const Replay *replay, const char name[NAME_CAPACITY]);

/* Deletes a record for good. Its replay is then pruned like any other. */
void record_delete_later(const Record *record);

/* A game that waits to be continued. */
typedef struct {
    FileStem stem;
    Setup setup;
    Millis time;
    int64_t date; /* when it was last played */
} SavedGame;

/* On the heap, the one last played first. */
typedef struct {
    SavedGame *games;
    int count;
} SavedGames;

/* These two read the disk. The first leaves out games that a running copy holds, and files those
 * that turn out to be finished or empty. */
SavedGames saved_games_find(const char name[NAME_CAPACITY]);
bool saved_game_claim(FileStem stem, Claim *claim, Replay *replay);

/* Ends any saved game that this one replaces. Its score still counts. */
void saved_games_retire(const Setup *successor, const char name[NAME_CAPACITY]);
