#include "win32/store/replay_store.h"

#include <wchar.h>

Wide replay_path(FileStem stem)
{
    return store_path(L"replays", wide_printf(L"%hs.otr", stem.text).text);
}

bool replay_stem(const wchar_t *file_name, FileStem *stem)
{
    const int length = lstrlenW(file_name) - lstrlenW(L".otr");
    return wide_to_utf8(wide_printf(L"%.*ls", length, file_name).text, stem->text,
                        sizeof stem->text);
}

/* The game's names begin with a date and a time: 2026-12-24-235959-. */
bool replay_is_named_by_game(const wchar_t *file_name)
{
    return wcsspn(file_name, L"0123456789-") == wcslen(L"2026-12-24-235959-");
}

static StoredStatus decode(Bytes bytes, void *replay)
{
    return replay_decode(bytes, replay);
}

FileError replay_read(const wchar_t *path, Replay *replay)
{
    return store_read(path, REPLAY_MOST_BYTES, decode, replay);
}

bool replay_read_own(const wchar_t *path, Replay *replay)
{
    const FileError failure = replay_read(path, replay);
    if (file_error_is_bad_contents(failure))
        store_set_aside(path, file_error_text(failure));
    return file_error_is_none(failure);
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
