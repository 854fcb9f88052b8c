#include "win32/store/stored_file.h"

#include "win32/system/notice.h"

#include <stdlib.h>
#include <wchar.h>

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
    const bool moved = file_move(path, aside.text) == ERROR_SUCCESS;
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

/* It is read again under the lock, since another copy may have put a good one there by now. */
static void examine(void *data)
{
    const Suspect *const suspect = data;
    store_read_to_rewrite(suspect->path.text, suspect->most_bytes, suspect->decode, NULL);
}

bool store_read_shared(Wide path, size_t most_bytes, Decoder *decode, void *into)
{
    const Trouble trouble = store_read(path.text, most_bytes, decode, into);
    if (trouble_is_in_file(trouble))
        store_later(UNDER_LOCK, examine, &(Suspect){path, most_bytes, decode}, sizeof(Suspect));
    return trouble_is_none(trouble);
}
