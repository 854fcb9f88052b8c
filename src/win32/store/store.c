#include "win32/store/store.h"

#include "win32/system/notice.h"

#include <shlobj.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <wchar.h>

typedef struct {
    void (*run)(void *data);
    Locking locking;
    max_align_t data[];
} Job;

static const struct {
    const wchar_t *name, *half_written;
} subfolders[] = {{L"records", L".ott.tmp"}, {L"replays", L".otr.tmp"}, {L"saved", L".otr.tmp"}};

static struct {
    Wide folder;
    HANDLE writer;
    atomic_int unfinished_jobs;
    atomic_bool failure_reported;
} store;

static Wide default_folder(void)
{
    if (file_exists(file_beside_program(L"portable.txt").text))
        return file_beside_program(L"data");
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

/* Every write is made under the lock, so these were left by a copy that was killed. Only the
 * subfolders are cleaned, since the top folder may hold other programs' files. Our temporary files
 * there are overwritten by the next write. */
static void delete_half_written_files(void *unused)
{
    (void)unused;
    for (int i = 0; i < COUNT_OF(subfolders); i++) {
        FileList list =
            file_list(store_path(subfolders[i].name, NULL).text, subfolders[i].half_written);
        for (int file = 0; file < list.count; file++)
            DeleteFileW(store_path(subfolders[i].name, list.names[file]).text);
        file_list_free(&list);
    }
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
    /* This job takes the lock, so the player learns at once if the folder cannot be written. */
    store_later(UNDER_LOCK, delete_half_written_files, "", 0);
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
    HANDLE lock = job->locking == UNDER_LOCK ? store_lock() : NULL;
    if (lock || job->locking == WITHOUT_LOCK)
        job->run(job->data);
    store_unlock(lock);
    free(job);
    store.unfinished_jobs--;
}

bool store_later(Locking locking, void (*job)(void *data), const void *data, size_t size)
{
    Job *const queued = malloc(sizeof *queued + size);
    if (!queued)
        return store_check_write(ERROR_NOT_ENOUGH_MEMORY);
    *queued = (Job){job, locking};
    memcpy(queued->data, data, size);
    store.unfinished_jobs++;
    if (!QueueUserAPC(run_job, store.writer, (ULONG_PTR)queued))
        run_job((ULONG_PTR)queued);
    return true;
}

static void CALLBACK signal_done(ULONG_PTR event)
{
    SetEvent((HANDLE)event);
}

void store_wait(void)
{
    HANDLE done = CreateEventW(NULL, FALSE, FALSE, NULL);
    if (!done)
        return;
    /* A job may give further jobs, which come after the signal. */
    while (store.unfinished_jobs > 0 && QueueUserAPC(signal_done, store.writer, (ULONG_PTR)done))
        WaitForSingleObject(done, INFINITE);
    CloseHandle(done);
}

static void make_folder(const wchar_t *path)
{
    if (file_exists(path))
        return;
    const int error = SHCreateDirectoryExW(NULL, path, NULL);
    if (!file_exists(path)) /* another copy may have made it first */
        store_check_write((DWORD)error);
}

/* The folders are made each time, since a player may delete them while the game runs. */
HANDLE store_lock(void)
{
    for (int i = 0; i < COUNT_OF(subfolders); i++)
        make_folder(store_path(subfolders[i].name, NULL).text);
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
