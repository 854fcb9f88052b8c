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
    store_later_locked(keep, &(Keeping){path, kept}, sizeof(Keeping));
}

/* The game's names begin with a date and a time: 2026-12-24-235959-. */
static bool is_named_by_game(const wchar_t *name)
{
    return wcsspn(name, L"0123456789-") == wcslen(L"2026-12-24-235959-");
}

static bool holds_record(const AllRecords *all, const wchar_t *name)
{
    for (const RecordTable *table = all->tables; table < all->tables + all->count; table++)
        for (int i = 0; i < table->count; i++)
            if (_wcsicmp(file_name(table->records[i].replay).text, name) == 0)
                return true;
    return false;
}

static void delete_unless_kept(const wchar_t *name)
{
    const Wide path = store_path(L"replays", name);
    Replay replay = {0};
    if (trouble_is_none(replay_read(path.text, &replay)) && !replay.kept)
        DeleteFileW(path.text);
    replay_free(&replay);
}

void replays_prune(void)
{
    FileList list = file_list(store_path(L"replays", NULL).text, L".otr");
    /* A table that cannot be read may name any replay, so then none is safe to delete. */
    const AllRecords all = list.count > NEWEST_REPLAYS_KEPT ? records_load_all() : (AllRecords){0};
    for (int i = 0, newer = 0; i < list.count && all.complete; i++)
        if (is_named_by_game(list.names[i]) && ++newer > NEWEST_REPLAYS_KEPT &&
            !holds_record(&all, list.names[i]))
            delete_unless_kept(list.names[i]);
    free(all.tables);
    file_list_free(&list);
}
