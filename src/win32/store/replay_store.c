#include "win32/store/replay_store.h"

#include "win32/store/record_store.h"

#include <stdlib.h>
#include <wchar.h>

static Wide file_name(FileStem stem)
{
    return wide_printf(L"%hs.otr", stem.text);
}

Wide replay_path(FileStem stem)
{
    return store_path(L"replays", file_name(stem).text);
}

static StoredStatus decode(Bytes bytes, void *replay)
{
    return replay_decode(bytes, replay);
}

Trouble replay_read(const wchar_t *path, Replay *replay)
{
    return store_read(path, REPLAY_MOST_BYTES, decode, replay);
}

bool replay_read_own(const wchar_t *path, Replay *replay)
{
    const Trouble trouble = replay_read(path, replay);
    if (trouble_is_in_file(trouble))
        store_set_aside(path, trouble_text(trouble));
    return trouble_is_none(trouble);
}

typedef struct {
    Wide path;
    bool kept;
} Keeping;

static void keep(void *data)
{
    const Keeping *const keeping = data;
    Replay replay;
    if (!replay_read_own(keeping->path.text, &replay))
        return;
    replay.kept = keeping->kept;
    store_rewrite(keeping->path.text, replay_encode(&replay));
    replay_free(&replay);
}

void replay_keep_later(Wide path, bool kept)
{
    store_later(UNDER_LOCK, keep, &(Keeping){path, kept}, sizeof(Keeping));
}

/* The game's names begin with a date and a time: 2026-12-24-235959-. */
static bool is_named_by_game(const wchar_t *name)
{
    return wcsspn(name, L"0123456789-") == wcslen(L"2026-12-24-235959-");
}

static bool is_file_of(FileStem stem, const wchar_t *name)
{
    return _wcsicmp(file_name(stem).text, name) == 0;
}

static bool holds_record(const AllRecords *all, const wchar_t *name)
{
    for (const RecordTable *table = all->tables; table < all->tables + all->count; table++)
        for (int i = 0; i < table->count; i++)
            if (is_file_of(table->records[i].replay, name))
                return true;
    return false;
}

typedef struct {
    int64_t date;
    bool kept;
} Summary;

/* One that cannot be read counts as kept. */
static Summary summary_of(const wchar_t *name)
{
    Replay replay = {.kept = true};
    replay_read(store_path(L"replays", name).text, &replay);
    const Summary summary = {replay.date, replay.kept};
    replay_free(&replay);
    return summary;
}

/* Names are in the order in which games began, but one that lay saved may have ended much later. */
void replays_prune(FileStem just_ended)
{
    FileList list = file_list(store_path(L"replays", NULL).text, L".otr");
    /* A table that cannot be read may name any replay, so then none is safe to delete. */
    const AllRecords all = list.count > NEWEST_REPLAYS_KEPT ? records_load_all() : (AllRecords){0};
    int64_t cutoff_date = 0;
    for (int i = 0, place = 0; i < list.count && all.complete; i++) {
        const wchar_t *const name = list.names[i];
        if (!is_named_by_game(name) || ++place < NEWEST_REPLAYS_KEPT)
            continue;
        if (place == NEWEST_REPLAYS_KEPT) {
            cutoff_date = summary_of(name).date;
        } else if (!is_file_of(just_ended, name) && !holds_record(&all, name)) {
            const Summary old = summary_of(name);
            if (!old.kept && old.date <= cutoff_date)
                DeleteFileW(store_path(L"replays", name).text);
        }
    }
    free(all.tables);
    file_list_free(&list);
}
