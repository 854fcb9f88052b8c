#include "win32/store/store.h"

#include "win32/system/notice.h"

#include <shlobj.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <wchar.h>

typedef struct {
    void (*run)(void *data);
    max_align_t data[];
} Job;

static struct {
    Wide folder;
    HANDLE writer;
    atomic_bool failure_reported;
} store;

static Wide default_folder(void)
{
    Wide program = {0};
    GetModuleFileNameW(NULL, program.text, WIDE_CAPACITY - 1);
    if (file_exists(wide_printf(L"%ls\\..\\portable.txt", program.text).text))
        return wide_printf(L"%ls\\..\\data", program.text);
    wchar_t *roaming = NULL;
    const HRESULT result = SHGetKnownFolderPath(&FOLDERID_RoamingAppData, 0, NULL, &roaming);
    const Wide folder = wide_printf(L"%ls\\Otoshimono", SUCCEEDED(result) ? roaming : L".");
    CoTaskMemFree(roaming);
    return folder;
}

/* The thread's queue of asynchronous procedure calls is the queue of jobs. */
static DWORD WINAPI wait_for_jobs(void *unused)
{
    (void)unused;
    while (SleepEx(INFINITE, TRUE) == WAIT_IO_COMPLETION) {
    }
    return 0;
}

/* Trying now puts the message, if there must be one, before the game and not in the middle. */
static void try_folder(void *unused)
{
    (void)unused;
    store_unlock(store_lock());
}

void store_open(const wchar_t *folder)
{
    store.folder = folder ? wide_of(folder) : default_folder();
    Wide full;
    const DWORD length = GetFullPathNameW(store.folder.text, WIDE_CAPACITY, full.text, NULL);
    if (length > 0 && length < WIDE_CAPACITY)
        store.folder = full;
    if (!store.writer)
        store.writer = CreateThread(NULL, 0, wait_for_jobs, NULL, 0, NULL);
    store.failure_reported = false;
    store_later(try_folder, "", 0);
}

Wide store_path(const wchar_t *subfolder, const wchar_t *name)
{
    Wide path = store.folder;
    if (subfolder)
        wide_append(&path, L"\\", subfolder);
    if (name)
        wide_append(&path, L"\\", name);
    return path;
}

static void CALLBACK run_job(ULONG_PTR argument)
{
    Job *const job = (Job *)argument;
    job->run(job->data);
    free(job);
}

void store_later(void (*job)(void *data), const void *data, size_t size)
{
    Job *const queued = malloc(sizeof *queued + size);
    if (!queued) {
        store_check_write(ERROR_NOT_ENOUGH_MEMORY);
        return;
    }
    queued->run = job;
    memcpy(queued->data, data, size);
    if (!QueueUserAPC(run_job, store.writer, (ULONG_PTR)queued))
        run_job((ULONG_PTR)queued);
}

static void CALLBACK signal_done(ULONG_PTR event)
{
    SetEvent((HANDLE)event);
}

void store_wait(void)
{
    HANDLE done = CreateEventW(NULL, TRUE, FALSE, NULL);
    if (!done)
        return;
    if (QueueUserAPC(signal_done, store.writer, (ULONG_PTR)done))
        WaitForSingleObject(done, INFINITE);
    CloseHandle(done);
}

/* The folders are made each time, since a player may delete them while the game runs. */
HANDLE store_lock(void)
{
    static const wchar_t *const subfolders[] = {L"records", L"replays", L"saved"};
    for (int i = 0; i < COUNT_OF(subfolders); i++)
        if (!file_exists(store_path(subfolders[i], NULL).text))
            SHCreateDirectoryExW(NULL, store_path(subfolders[i], NULL).text, NULL);
    HANDLE lock = file_open(store_path(NULL, L"lock").text, GENERIC_READ | GENERIC_WRITE,
                            FILE_SHARE_READ | FILE_SHARE_WRITE, OPEN_ALWAYS);
    if (lock != INVALID_HANDLE_VALUE &&
        LockFileEx(lock, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &(OVERLAPPED){0}))
        return lock;
    store_check_write(GetLastError());
    if (lock != INVALID_HANDLE_VALUE)
        CloseHandle(lock);
    return NULL;
}

void store_unlock(HANDLE lock)
{
    if (!lock)
        return;
    UnlockFileEx(lock, 0, 1, 0, &(OVERLAPPED){0});
    CloseHandle(lock);
}

bool store_check_write(DWORD error)
{
    if (error != ERROR_SUCCESS && !atomic_exchange(&store.failure_reported, true))
        notice_post(say(IDS_CANNOT_WRITE, store.folder.text, error_text(error).text));
    return error == ERROR_SUCCESS;
}

Trouble store_read(const wchar_t *path, size_t most_bytes, Decoder *decode, void *into)
{
    Bytes bytes;
    Trouble trouble = {file_read(path, most_bytes, &bytes), STORED_OK};
    if (trouble.error == ERROR_SUCCESS)
        trouble.status = decode(bytes, into);
    free(bytes.data);
    return trouble;
}

bool trouble_is_none(Trouble trouble)
{
    return trouble.error == ERROR_SUCCESS && trouble.status == STORED_OK;
}

bool trouble_is_in_file(Trouble trouble)
{
    return trouble.error == ERROR_FILE_TOO_LARGE ||
           (trouble.status != STORED_OK && trouble.status != STORED_NO_MEMORY);
}

Wide trouble_text(Trouble trouble)
{
    switch (trouble.status) {
    case STORED_OTHER_KIND:
        return say(IDS_FILE_OTHER_KIND);
    case STORED_DAMAGED:
        return say(IDS_FILE_DAMAGED);
    case STORED_LATER_VERSION:
        return say(IDS_FILE_LATER);
    case STORED_NO_MEMORY:
        return error_text(ERROR_NOT_ENOUGH_MEMORY);
    case STORED_OK:
        break;
    }
    return trouble.error == ERROR_FILE_TOO_LARGE ? say(IDS_FILE_TOO_LARGE)
                                                 : error_text(trouble.error);
}

bool store_set_aside(const wchar_t *path, Wide cause)
{
    Wide aside;
    int number = 1;
    do
        aside = wide_printf(L"%ls.set-aside-%d", path, number++);
    while (file_exists(aside.text));
    const bool moved = MoveFileExW(path, aside.text, 0);
    notice_post(moved ? say(IDS_SET_ASIDE, path, cause.text, wcsrchr(aside.text, L'\\') + 1)
                      : say(IDS_CANNOT_OPEN, path, cause.text));
    return moved;
}

bool store_read_to_rewrite(const wchar_t *path, size_t most_bytes, Decoder *decode, void *into)
{
    const Trouble trouble = store_read(path, most_bytes, decode, into);
    if (trouble_is_in_file(trouble))
        return store_set_aside(path, trouble_text(trouble));
    if (trouble.status == STORED_NO_MEMORY)
        return store_check_write(ERROR_NOT_ENOUGH_MEMORY);
    return error_is_absence(trouble.error) || store_check_write(trouble.error);
}

bool store_rewrite(const wchar_t *path, Bytes bytes)
{
    const DWORD error = file_replace(path, bytes);
    free(bytes.data);
    return store_check_write(error);
}

typedef struct {
    Wide path;
    size_t most_bytes;
    Decoder *decode;
} Suspect;

/* It is read again under the lock, or it might by now be a good one that another copy has put
 * there. */
static void examine(void *data)
{
    const Suspect *const suspect = data;
    HANDLE lock = store_lock();
    store_read_to_rewrite(suspect->path.text, suspect->most_bytes, suspect->decode, NULL);
    store_unlock(lock);
}

bool store_read_shared(Wide path, size_t most_bytes, Decoder *decode, void *into)
{
    const Trouble trouble = store_read(path.text, most_bytes, decode, into);
    if (trouble_is_in_file(trouble))
        store_later(examine, &(Suspect){path, most_bytes, decode}, sizeof(Suspect));
    return trouble_is_none(trouble);
}
