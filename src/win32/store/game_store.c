#include "win32/store/game_store.h"

#include "win32/store/record_store.h"
#include "win32/store/replay_store.h"

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

static Wide saved_path(FileStem stem)
{
    return store_path(L"saved", wide_printf(L"%hs.otr", stem.text).text);
}

static void let_go(void *data)
{
    Claim *const claim = data;
    if (claim->hold)
        CloseHandle(claim->hold);
    claim->hold = NULL;
}

/* A named object lasts just as long as its process, however that ends. */
static bool take_hold(Claim *claim)
{
    claim->hold = CreateMutexW(NULL, FALSE, wide_printf(L"Otoshimono-%hs", claim->stem.text).text);
    if (GetLastError() == ERROR_ALREADY_EXISTS)
        let_go(claim);
    return claim->hold != NULL;
}

Claim game_claim_new(const Setup *setup)
{
    static unsigned games_begun;
    SYSTEMTIME now;
    GetLocalTime(&now);
    Claim claim;
    snprintf(claim.stem.text, sizeof claim.stem.text, "%04u-%02u-%02u-%02u%02u%02u-%s-%s-%lx%02x",
             now.wYear, now.wMonth, now.wDay, now.wHour, now.wMinute, now.wSecond,
             game_names[setup->sides[0].game], modes[setup->mode].name, GetCurrentProcessId(),
             games_begun++ % 256);
    take_hold(&claim);
    return claim;
}

typedef struct {
    FileStem stem;
    Bytes bytes;
} Saving;

/* Even without the lock, since no other copy writes this game. */
static void save(void *data)
{
    const Saving *const saving = data;
    HANDLE lock = store_lock();
    store_rewrite(saved_path(saving->stem).text, saving->bytes);
    store_unlock(lock);
}

void game_save(const Claim *claim, const Replay *replay)
{
    store_later(WITHOUT_LOCK, save, &(Saving){claim->stem, replay_encode(replay)}, sizeof(Saving));
}

void game_release(Claim *claim)
{
    store_later(WITHOUT_LOCK, let_go, claim, sizeof *claim);
    claim->hold = NULL;
}

Record game_record(FileStem stem, const Replay *replay, const char name[NAME_CAPACITY])
{
    Record record = {.result = replay->result, .date = replay->date, .replay = stem};
    text_copy(text_of(name), record.name, sizeof record.name);
    return record;
}

typedef struct {
    Setup setup;
    Record record;
    bool ranked;
    Bytes replay;
} Filing;

static void file(void *data)
{
    const Filing *const filing = data;
    const FileStem stem = filing->record.replay;
    const SideResult *const sides = filing->record.result.sides;
    if (sides[0].pieces == 0 && sides[1].pieces == 0) {
        file_delete(saved_path(stem).text);
        free(filing->replay.data);
        return;
    }
    HANDLE lock = store_lock();
    /* On a full disk the record may still fit where the replay did not. */
    const bool written = store_rewrite(saved_path(stem).text, filing->replay);
    if (lock && (!filing->ranked || records_enter(&filing->setup, &filing->record)) && written &&
        store_check_write(file_move(saved_path(stem).text, replay_path(stem).text)))
        replays_prune(stem);
    store_unlock(lock);
}

void game_file(Claim *claim, const Replay *replay, const char name[NAME_CAPACITY])
{
    const Filing filing = {replay->setup, game_record(claim->stem, replay, name),
                           records_accept(replay), replay_encode(replay)};
    store_later(WITHOUT_LOCK, file, &filing, sizeof filing);
    game_release(claim);
}

/* The saved games that no running copy holds, newest first. It starts zeroed. */
typedef struct {
    FileList files;
    int next;
    Claim claim;
    Replay replay;
} Walk;

static bool claim_file(const wchar_t *file_name, Claim *claim, Replay *replay)
{
    const Wide stem = wide_printf(L"%.*ls", (int)(wcslen(file_name) - wcslen(L".otr")), file_name);
    return wide_to_utf8(stem.text, claim->stem.text, sizeof claim->stem.text) &&
           stem_is_plain(&claim->stem) && take_hold(claim) &&
           replay_read_own(saved_path(claim->stem).text, replay);
}

/* Each step gives up whatever is left of the game before. */
static bool claim_next(Walk *walk)
{
    if (walk->next == 0)
        walk->files = file_list(store_path(L"saved", NULL).text, L".otr");
    for (;;) {
        let_go(&walk->claim);
        replay_free(&walk->replay);
        if (walk->next == walk->files.count)
            break;
        if (claim_file(walk->files.names[walk->next++], &walk->claim, &walk->replay))
            return true;
    }
    file_list_free(&walk->files);
    return false;
}

bool game_claim_saved(Claim *claim, Replay *replay, const char name[NAME_CAPACITY])
{
    store_wait();
    bool found = false;
    for (Walk walk = {0}; claim_next(&walk);) {
        if (walk.replay.result.ending != ENDING_NONE) {
            game_file(&walk.claim, &walk.replay, name);
        } else if (!found) {
            found = true;
            *claim = walk.claim;
            *replay = walk.replay;
            walk.claim.hold = NULL;
            walk.replay.inputs = NULL;
        }
    }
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
        if (saved->setup.mode != retiring->successor.mode ||
            saved->setup.sides[0].game != retiring->successor.sides[0].game)
            continue;
        if (saved->result.ending == ENDING_NONE)
            saved->result.ending = ENDING_QUIT;
        game_file(&walk.claim, saved, retiring->name);
    }
}

void games_retire(const Setup *successor, const char name[NAME_CAPACITY])
{
    Retiring retiring = {.successor = *successor};
    text_copy(text_of(name), retiring.name, sizeof retiring.name);
    store_later(WITHOUT_LOCK, retire, &retiring, sizeof retiring);
}
