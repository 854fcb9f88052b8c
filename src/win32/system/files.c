#include "win32/system/files.h"

#include <stdlib.h>
#include <wchar.h>

static SleepFunction *sleep_for = Sleep;

void files_use_sleep(SleepFunction *sleep)
{
    sleep_for = sleep;
}

/* A virus scanner, or another copy of the game, may hold a file for a moment. */
static bool wait_if_busy(int *attempts)
{
    const DWORD error = GetLastError();
    if ((error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED) || ++*attempts > 20)
        return false;
    sleep_for(15);
    return true;
}

HANDLE file_open(const wchar_t *path, DWORD access, DWORD sharing, DWORD disposition)
{
    HANDLE file;
    int attempts = 0;
    do
        file = CreateFileW(path, access, sharing, NULL, disposition, FILE_ATTRIBUTE_NORMAL, NULL);
    while (file == INVALID_HANDLE_VALUE && wait_if_busy(&attempts));
    return file;
}

static DWORD read_all(HANDLE file, size_t most_bytes, Bytes *bytes)
{
    LARGE_INTEGER size;
    if (!GetFileSizeEx(file, &size))
        return GetLastError();
    if ((size_t)size.QuadPart > most_bytes)
        return ERROR_FILE_TOO_LARGE;
    uint8_t *const data = malloc((size_t)size.QuadPart + 1);
    DWORD count = 0;
    if (!data || !ReadFile(file, data, size.LowPart, &count, NULL)) {
        const DWORD error = data ? GetLastError() : ERROR_NOT_ENOUGH_MEMORY;
        free(data);
        return error;
    }
    *bytes = (Bytes){data, count};
    return ERROR_SUCCESS;
}

DWORD file_read(const wchar_t *path, size_t most_bytes, Bytes *bytes)
{
    *bytes = (Bytes){0};
    HANDLE file = file_open(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError();
    const DWORD error = read_all(file, most_bytes, bytes);
    CloseHandle(file);
    return error;
}

static DWORD write_all(HANDLE file, Bytes bytes)
{
    DWORD written = 0;
    if (!bytes.data)
        return ERROR_NOT_ENOUGH_MEMORY;
    if (!WriteFile(file, bytes.data, (DWORD)bytes.size, &written, NULL))
        return GetLastError();
    return written == bytes.size ? ERROR_SUCCESS : ERROR_DISK_FULL;
}

/* Returns the error so far, or else that of getting the bytes onto the disk. */
static DWORD flush_and_close(HANDLE file, DWORD error)
{
    if (error == ERROR_SUCCESS && !FlushFileBuffers(file))
        error = GetLastError();
    CloseHandle(file);
    return error;
}

static Wide temporary_path(const wchar_t *path)
{
    return wide_printf(L"%ls.tmp", path);
}

NewFile new_file_open(const wchar_t *path)
{
    HANDLE file = file_open(temporary_path(path).text, GENERIC_WRITE, 0, CREATE_ALWAYS);
    return (NewFile){path, file, file == INVALID_HANDLE_VALUE ? GetLastError() : ERROR_SUCCESS};
}

void new_file_write(NewFile *file, Bytes bytes)
{
    if (file->error == ERROR_SUCCESS)
        file->error = write_all(file->handle, bytes);
}

DWORD new_file_close(NewFile *file)
{
    if (file->handle == INVALID_HANDLE_VALUE)
        return file->error;
    const Wide temporary = temporary_path(file->path);
    DWORD error = flush_and_close(file->handle, file->error);
    if (error == ERROR_SUCCESS)
        error = file_move(temporary.text, file->path);
    if (error != ERROR_SUCCESS)
        file_delete(temporary.text);
    return error;
}

DWORD file_replace(const wchar_t *path, Bytes bytes)
{
    NewFile file = new_file_open(path);
    new_file_write(&file, bytes);
    return new_file_close(&file);
}

DWORD file_append(const wchar_t *path, Bytes bytes)
{
    HANDLE file = file_open(path, GENERIC_WRITE, FILE_SHARE_READ, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError();
    const bool is_at_end = SetFilePointerEx(file, (LARGE_INTEGER){0}, NULL, FILE_END);
    return flush_and_close(file, is_at_end ? write_all(file, bytes) : GetLastError());
}

DWORD file_move(const wchar_t *from, const wchar_t *to)
{
    for (int attempts = 0;
         !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);)
        if (!wait_if_busy(&attempts))
            return GetLastError();
    return ERROR_SUCCESS;
}

DWORD file_delete(const wchar_t *path)
{
    for (int attempts = 0; !DeleteFileW(path);)
        if (!wait_if_busy(&attempts))
            return GetLastError();
    return ERROR_SUCCESS;
}

Wide file_beside_program(const wchar_t *name)
{
    Wide program = {0}, path = {0};
    GetModuleFileNameW(NULL, program.text, WIDE_CAPACITY - 1);
    GetFullPathNameW(wide_printf(L"%ls\\..\\%ls", program.text, name).text, WIDE_CAPACITY,
                     path.text, NULL);
    return path;
}

bool file_exists(const wchar_t *path)
{
    return GetFileAttributesW(path) != INVALID_FILE_ATTRIBUTES;
}

bool error_is_absence(DWORD error)
{
    return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
}

Wide error_text(DWORD error)
{
    Wide wide = wide_printf(L"%lu", error);
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                       FORMAT_MESSAGE_MAX_WIDTH_MASK,
                   NULL, error, 0, wide.text, WIDE_CAPACITY, NULL);
    return wide;
}

bool name_ends_with(const wchar_t *name, const wchar_t *extension)
{
    return wcslen(name) >= wcslen(extension) &&
           _wcsicmp(name + wcslen(name) - wcslen(extension), extension) == 0;
}

static int descending(const void *a, const void *b)
{
    return wcscmp(b, a);
}

static bool add_name(FileList *list, int *capacity, const wchar_t name[MAX_PATH])
{
    if (list->count == *capacity) {
        void *const grown =
            realloc(list->names, (size_t)(2 * *capacity + 64) * sizeof *list->names);
        if (!grown)
            return false;
        list->names = grown;
        *capacity = 2 * *capacity + 64;
    }
    wmemcpy(list->names[list->count++], name, MAX_PATH);
    return true;
}

FileList file_list(const wchar_t *folder, const wchar_t *extension)
{
    FileList list = {.complete = true};
    WIN32_FIND_DATAW found;
    /* Not *.ext: that also matches short names, and so files with a longer extension. */
    HANDLE search = FindFirstFileW(wide_printf(L"%ls\\*", folder).text, &found);
    if (search == INVALID_HANDLE_VALUE)
        return (FileList){.complete = error_is_absence(GetLastError())};
    int capacity = 0;
    do {
        if (!(found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) &&
            name_ends_with(found.cFileName, extension))
            list.complete = add_name(&list, &capacity, found.cFileName);
    } while (list.complete && FindNextFileW(search, &found));
    list.complete = list.complete && GetLastError() == ERROR_NO_MORE_FILES;
    FindClose(search);
    if (list.names)
        qsort(list.names, (size_t)list.count, sizeof *list.names, descending);
    return list;
}

void file_list_free(FileList *list)
{
    free(list->names);
    *list = (FileList){0};
}
