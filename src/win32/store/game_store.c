#include "win32/store/game_store.h"

#include "win32/store/game_history_store.h"
#include "win32/store/journey_store.h"
#include "win32/store/pruning.h"
#include "win32/store/record_store.h"
#include "win32/store/replay_store.h"
#include "win32/system/language.h"

#include <stdio.h>
#include <stdlib.h>

static Wide saved_path(FileStem stem)
{
    return store_path(L"saved", wide_printf(L"%hs.otr", stem.text).text);
}

static void release_claim(void *data)
{
    Claim *const claim = data;
    if (claim->hold)
        CloseHandle(claim->hold);
    claim->hold = NULL;
}

/* False if another copy has it. Windows drops the named mutex with its process, even at a kill. */
static bool take_claim(Claim *claim)
{
    claim->hold = CreateMutexW(NULL, FALSE, wide_printf(L"Otoshimono-%hs", claim->stem.text).text);
    if (GetLastError() == ERROR_ALREADY_EXISTS)
        release_claim(claim);
    return claim->hold != NULL;
}

static FileStem new_stem(const Setup *setup)
{
    static unsigned games_begun;
    SYSTEMTIME now;
    GetLocalTime(&now);
    FileStem stem;
    snprintf(stem.text, sizeof stem.text, "%04u-%02u-%02u-%02u%02u%02u-%s-%s-%lx%02x", now.wYear,
             now.wMonth, now.wDay, now.wHour, now.wMinute, now.wSecond,
             game_names[setup->sides[0].game], modes[setup->mode].name, GetCurrentProcessId(),
             games_begun++ % 256);
    return stem;
}

Claim saved_game_claim_new(const Setup *setup)
{
    Claim claim = {.stem = new_stem(setup)};
    take_claim(&claim);
    return claim;
}

Claim saved_game_claim_online(const Setup *setup, int own_side, bool has_walked_out)
{
    Claim claim = {.stem = new_stem(setup)};
    stem_mark_online(&claim.stem, own_side, has_walked_out);
    take_claim(&claim);
    return claim;
}

typedef struct {
    FileStem stem;
    Bytes bytes;
} Saving;

/* The game is saved even if the lock cannot be taken, since no other copy writes this file. */
static void save(void *data)
{
    const Saving *const saving = data;
    HANDLE lock = store_lock();
    store_rewrite(saved_path(saving->stem).text, saving->bytes);
    store_unlock(lock);
}

void saved_game_write(const Claim *claim, const Replay *replay)
{
    store_later(WITHOUT_LOCK, save, &(Saving){claim->stem, replay_encode(replay)}, sizeof(Saving));
}

void saved_game_release(Claim *claim)
{
    store_later(WITHOUT_LOCK, release_claim, claim, sizeof *claim);
    claim->hold = NULL;
}

static void set_aside(void *stem)
{
    store_set_aside(saved_path(*(const FileStem *)stem).text, say(IDS_SAVED_GAME_DIFFERS));
}

void saved_game_set_aside(Claim *claim)
{
    store_later(UNDER_LOCK, set_aside, &claim->stem, sizeof claim->stem);
    saved_game_release(claim);
}

Record record_of_replay(FileStem stem, const Replay *replay, const char name[NAME_CAPACITY])
{
    Record record = {.result = replay->result, .date = replay->date, .replay = stem};
    text_copy(text_of(name), record.name, sizeof record.name);
    return record;
}

typedef struct {
    Setup setup;
    Record record;
    bool is_worth_keeping, ranked;
    Bytes replay;
    JourneyChange progress;
} Filing;

static void prune(void *unused)
{
    (void)unused;
    pruning_run();
}

static bool move_to_replays(FileStem stem)
{
    const bool noted = pruning_note_latest(stem);
    const bool moved = store_check_write(file_move(saved_path(stem).text, replay_path(stem).text));
    /* Pruning is a job of its own, so that questions that are waiting come first. */
    if (moved && noted)
        store_later(UNDER_LOCK, prune, "", 0);
    return moved;
}

/* A game among the replays was entered before, and the player may have deleted that record. */
static bool enter_record(const Filing *filing)
{
    return !filing->ranked || file_exists(replay_path(filing->record.replay).text) ||
           records_enter(&filing->setup, &filing->record);
}

/* Even a game with no row begins the history, which needs the replays that are pruned next. */
static bool enter_game_history(const Record *record, const Replay *replay, bool may_be_there)
{
    PastGame game;
    return game_history_begin(record->name) &&
           (!game_history_row_of(&game, record->replay, replay, record->name) ||
            game_history_add(&game, may_be_there));
}

/* A row is added only after the game's ending is on the disk, so an unfinished file has none. */
static bool may_have_a_row(FileStem stem)
{
    Replay saved = {0};
    const FileError failure = replay_read(saved_path(stem).text, &saved);
    const bool is_unfinished = file_error_is_none(failure) ? saved.result.ending == ENDING_NONE
                                                           : error_is_absence(failure.error);
    replay_free(&saved);
    return !is_unfinished || file_exists(replay_path(stem).text);
}

static void archive(void *data)
{
    const Filing *const filing = data;
    const FileStem stem = filing->record.replay;
    if (!filing->is_worth_keeping) {
        file_delete(saved_path(stem).text);
        free(filing->replay.data);
        return;
    }
    Replay replay = {0};
    const bool is_decoded = replay_decode(filing->replay, &replay) == STORED_OK;
    HANDLE lock = store_lock();
    const bool is_repeated = may_have_a_row(stem);
    /* On a full disk the record and the row may still fit where the replay did not. A game that is
     * still saved as unfinished will end again, and gets its row then. */
    const bool written = store_rewrite(saved_path(stem).text, filing->replay);
    const bool has_row = lock && is_decoded && (written || !file_exists(saved_path(stem).text)) &&
                         enter_game_history(&filing->record, &replay, is_repeated);
    if (lock && enter_record(filing) && journeys_store(&filing->progress) && written && has_row)
        move_to_replays(stem);
    store_unlock(lock);
    replay_free(&replay);
}

/* If a kill left the finished game in saved\, the next run would enter its record again. */
static void delete_record(void *data)
{
    const Record *const record = data;
    Replay saved = {0};
    replay_read(saved_path(record->replay).text, &saved);
    if (saved.result.ending == ENDING_NONE ||
        (enter_game_history(record, &saved, true) && move_to_replays(record->replay)))
        records_delete(record);
    replay_free(&saved);
}

void record_delete_later(const Record *record)
{
    store_later(UNDER_LOCK, delete_record, record, sizeof *record);
}

/* Stars are not stored in a replay, so they are found by playing it again. */
static JourneyChange progress_of(const Replay *replay)
{
    Match final;
    return setup_is_story(&replay->setup) && replay_verify(replay, &final)
               ? journey_change_of(&final)
               : (JourneyChange){0};
}

void saved_game_archive(Claim *claim, const Replay *replay, const char name[NAME_CAPACITY])
{
    const Filing filing = {replay->setup,
                           record_of_replay(claim->stem, replay, name),
                           replay_is_worth_keeping(replay),
                           records_accept(replay),
                           replay_encode(replay),
                           progress_of(replay)};
    store_later(WITHOUT_LOCK, archive, &filing, sizeof filing);
    saved_game_release(claim);
}

/* The saved games that no running copy holds, newest first. It starts zeroed. */
typedef struct {
    FileList files;
    int next;
    Claim claim;
    Replay replay;
} Walk;

bool saved_game_claim(FileStem stem, Claim *claim, Replay *replay)
{
    *claim = (Claim){.stem = stem};
    if (stem_is_plain(&stem) && take_claim(claim) && replay_read_own(saved_path(stem).text, replay))
        return true;
    release_claim(claim);
    return false;
}

/* Each step first releases the claim and the replay of the step before. */
static bool claim_next(Walk *walk)
{
    if (walk->next == 0)
        walk->files = file_list(store_path(L"saved", NULL).text, L".otr");
    for (;;) {
        release_claim(&walk->claim);
        replay_free(&walk->replay);
        if (walk->next == walk->files.count)
            break;
        FileStem stem;
        if (replay_stem(walk->files.names[walk->next++], &stem) &&
            saved_game_claim(stem, &walk->claim, &walk->replay))
            return true;
    }
    file_list_free(&walk->files);
    return false;
}

static int last_played_first(const void *a, const void *b)
{
    const SavedGame *const first = a, *const second = b;
    if (first->date != second->date)
        return first->date < second->date ? 1 : -1;
    return strcmp(second->stem.text, first->stem.text);
}

SavedGames saved_games_find(const char name[NAME_CAPACITY])
{
    SavedGames found = {0};
    for (Walk walk = {0}; claim_next(&walk);) {
        const Replay *const saved = &walk.replay;
        if (saved->result.ending != ENDING_NONE || !replay_has_begun(saved)) {
            saved_game_archive(&walk.claim, saved, name);
            continue;
        }
        if (!found.games)
            found.games = calloc((size_t)walk.files.count, sizeof *found.games);
        if (found.games)
            found.games[found.count++] =
                (SavedGame){walk.claim.stem, saved->setup, saved->result.time, saved->date};
    }
    if (found.games)
        qsort(found.games, (size_t)found.count, sizeof *found.games, last_played_first);
    return found;
}

typedef struct {
    Setup successor;
    char name[NAME_CAPACITY];
} Retiring;

static void retire(void *data)
{
    const Retiring *const retiring = data;
    for (Walk walk = {0}; claim_next(&walk);) {
        Replay *const saved = &walk.replay;
        if (!setup_replaces(&retiring->successor, &saved->setup))
            continue;
        if (saved->result.ending == ENDING_NONE)
            saved->result.ending = ENDING_QUIT;
        saved_game_archive(&walk.claim, saved, retiring->name);
    }
}

void saved_games_retire(const Setup *successor, const char name[NAME_CAPACITY])
{
    Retiring retiring = {.successor = *successor};
    text_copy(text_of(name), retiring.name, sizeof retiring.name);
    store_later(WITHOUT_LOCK, retire, &retiring, sizeof retiring);
}
