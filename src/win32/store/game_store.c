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

/* A named object lasts just as long as its process, however that ends. */
static bool take_hold(Claim *claim)
{
    claim->hold = CreateMutexW(NULL, FALSE, wide_printf(L"Otoshimono-%hs", claim->stem.text).text);
    if (claim->hold && GetLastError() == ERROR_ALREADY_EXISTS) {
        CloseHandle(claim->hold);
        claim->hold = NULL;
    }
    return claim->hold != NULL;
}

static void let_go(void *data)
{
    const Claim *const claim = data;
    if (claim->hold)
        CloseHandle(claim->hold);
}

Claim game_claim_new(const Setup *setup)
{
    static unsigned games_begun;
    SYSTEMTIME now;
    GetLocalTime(&now);
    Claim claim;
    snprintf(claim.stem.text, sizeof claim.stem.text, "%04u-%02u-%02u-%02u%02u%02u-%s-%s-%lx%02x",
             now.wYear, now.wMonth, now.wDay, now.wHour, now.wMinute, now.wSecond,
             games[setup->sides[0].game].name, modes[setup->mode].name, GetCurrentProcessId(),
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
    store_later(save, &(Saving){claim->stem, replay_encode(replay)}, sizeof(Saving));
}

void game_release(Claim *claim)
{
    store_later(let_go, claim, sizeof *claim);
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
    store_later(file, &filing, sizeof filing);
    game_release(claim);
}

static bool claim_file(const wchar_t *file_name, Claim *claim, Replay *replay)
{
    const Wide stem = wide_printf(L"%.*ls", (int)(wcslen(file_name) - wcslen(L".otr")), file_name);
    if (!wide_to_utf8(stem.text, claim->stem.text, sizeof claim->stem.text) ||
        !stem_is_plain(&claim->stem) || !take_hold(claim))
        return false;
    if (replay_read_own(saved_path(claim->stem).text, replay))
        return true;
    let_go(claim);
    return false;
}

bool game_claim_saved(Claim *claim, Replay *replay, const char name[NAME_CAPACITY])
{
    store_wait();
    FileList list = file_list(store_path(L"saved", NULL).text, L".otr");
    bool found = false;
    for (int i = 0; i < list.count; i++) {
        Claim held;
        Replay saved;
        if (!claim_file(list.names[i], &held, &saved))
            continue;
        if (saved.result.ending == ENDING_NONE && !found) {
            found = true;
            *claim = held;
            *replay = saved;
            continue;
        }
        if (saved.result.ending == ENDING_NONE)
            let_go(&held);
        else
            game_file(&held, &saved, name);
        replay_free(&saved);
    }
    file_list_free(&list);
    return found;
}

typedef struct {
    Setup successor;
    char name[NAME_CAPACITY];
} Retiring;

static void retire(void *data)
{
    const Retiring *const retiring = data;
    FileList list = file_list(store_path(L"saved", NULL).text, L".otr");
    for (int i = 0; i < list.count; i++) {
        Claim held;
        Replay saved;
        if (!claim_file(list.names[i], &held, &saved))
            continue;
        if (saved.setup.mode == retiring->successor.mode &&
            saved.setup.sides[0].game == retiring->successor.sides[0].game) {
            if (saved.result.ending == ENDING_NONE)
                saved.result.ending = ENDING_QUIT;
            game_file(&held, &saved, retiring->name);
        } else {
            let_go(&held);
        }
        replay_free(&saved);
    }
    file_list_free(&list);
}

void games_retire(const Setup *successor, const char name[NAME_CAPACITY])
{
    Retiring retiring = {.successor = *successor};
    text_copy(text_of(name), retiring.name, sizeof retiring.name);
    store_later(retire, &retiring, sizeof retiring);
}
