#include "win32/store/progress_store.h"

#include "win32/store/stored_file.h"

static Wide progress_path(void)
{
    return store_path(NULL, L"course.otp");
}

static StoredStatus decode(Bytes bytes, void *progress)
{
    return progress_decode(bytes, progress ? progress : &(Progress){0});
}

Progress progress_load(void)
{
    Progress progress = {0};
    store_wait();
    store_read_shared(progress_path(), PROGRESS_MOST_BYTES, decode, &progress);
    return progress;
}

static void add(void *puzzle)
{
    Progress progress = {0};
    if (store_read_to_rewrite(progress_path().text, PROGRESS_MOST_BYTES, decode, &progress)) {
        progress.solved[*(const int *)puzzle] = true;
        store_rewrite(progress_path().text, progress_encode(&progress));
    }
}

void progress_add_later(int puzzle)
{
    store_later(UNDER_LOCK, add, &puzzle, sizeof puzzle);
}
