#include "win32/store/stored_file.h"

#include "win32/system/notice.h"

#include <stdlib.h>
#include <wchar.h>

FileError store_read(const wchar_t *path, size_t most_bytes, Decoder *decode, void *into)
{
    Bytes bytes;
    FileError failure = {file_read(path, most_bytes, &bytes), STORED_OK};
    if (failure.error == ERROR_SUCCESS)
        failure.status = decode(bytes, into);
    free(bytes.data);
    return failure;
}

bool file_error_is_none(FileError failure)
{
    return failure.error == ERROR_SUCCESS && failure.status == STORED_OK;
}

bool file_error_is_bad_contents(FileError failure)
{
    return failure.error == ERROR_FILE_TOO_LARGE ||
           (failure.status != STORED_OK && failure.status != STORED_NO_MEMORY);
}

Wide file_error_text(FileError failure)
{
    switch (failure.status) {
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
    return failure.error == ERROR_FILE_TOO_LARGE ? say(IDS_FILE_TOO_LARGE)
                                                 : error_text(failure.error);
}

bool store_set_aside(const wchar_t *path, Wide cause)
{
    Wide aside;
    int number = 1;
    do
        aside = wide_printf(L"%ls.set-aside-%d", path, number++);
    while (file_exists(aside.text));
    const bool moved = file_move(path, aside.text) == ERROR_SUCCESS;
    notice_post(moved ? say(IDS_SET_ASIDE, path, cause.text, wcsrchr(aside.text, L'\\') + 1)
                      : say(IDS_CANNOT_OPEN, path, cause.text));
    return moved;
}

bool store_read_to_rewrite(const wchar_t *path, size_t most_bytes, Decoder *decode, void *into)
{
    const FileError failure = store_read(path, most_bytes, decode, into);
    if (file_error_is_bad_contents(failure))
        return store_set_aside(path, file_error_text(failure));
    if (failure.status == STORED_NO_MEMORY)
        return store_check_write(ERROR_NOT_ENOUGH_MEMORY);
    return error_is_absence(failure.error) || store_check_write(failure.error);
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

/* It is read again under the lock, since another copy may have put a good one there by now. */
static void examine(void *data)
{
    const Suspect *const suspect = data;
    store_read_to_rewrite(suspect->path.text, suspect->most_bytes, suspect->decode, NULL);
}

bool store_read_shared(Wide path, size_t most_bytes, Decoder *decode, void *into)
{
    const FileError failure = store_read(path.text, most_bytes, decode, into);
    if (file_error_is_bad_contents(failure))
        store_later(UNDER_LOCK, examine, &(Suspect){path, most_bytes, decode}, sizeof(Suspect));
    return file_error_is_none(failure);
}
