#include "win32/store/progress_store.h"

#include "win32/store/stored_file.h"

static Wide progress_path(void)
{
    return store_path(NULL, L"course.otp");
}

static StoredStatus decode(Bytes bytes, void *progress)
{
    return progress_decode(bytes, progress ? progress : &(CourseProgress){0});
}

void progress_read(void *progress)
{
    store_read_shared(progress_path(), PROGRESS_MOST_BYTES, decode, progress);
}

static void add(void *puzzle)
{
    CourseProgress progress = {0};
    if (store_read_to_rewrite(progress_path().text, PROGRESS_MOST_BYTES, decode, &progress)) {
        progress.solved[*(const int *)puzzle] = true;
        store_rewrite(progress_path().text, progress_encode(&progress));
    }
}

void progress_add_later(int puzzle)
{
    store_later(UNDER_LOCK, add, &puzzle, sizeof puzzle);
}
