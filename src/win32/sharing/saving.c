#include "win32/sharing/saving.h"

#include "sockets/system.h"
#include "win32/store/question.h"
#include "win32/system/browser.h"
#include "win32/system/notice.h"

#include <commdlg.h>
#include <stdlib.h>
#include <wchar.h>

bool saving_ask_path(HWND owner, int kind, const wchar_t *extension, Wide *path)
{
    Wide filter = wide_printf(L"%ls|*.%ls|", say(kind).text, extension);
    for (wchar_t *bar; (bar = wcsrchr(filter.text, L'|'));)
        *bar = L'\0';
    wide_append(path, L".", extension);
    OPENFILENAMEW request = {.lStructSize = sizeof request,
                             .hwndOwner = owner,
                             .lpstrFilter = filter.text,
                             .lpstrFile = path->text,
                             .nMaxFile = MAX_PATH,
                             .lpstrDefExt = extension,
                             .Flags = OFN_OVERWRITEPROMPT | OFN_PATHMUSTEXIST | OFN_HIDEREADONLY |
                                      OFN_NOREADONLYRETURN | OFN_NOCHANGEDIR};
    return GetSaveFileNameW(&request);
}

typedef struct {
    Wide path;
    Bytes bytes;
    SavedFunction *saved;
    bool is_saved;
} FileToSave;

/* A withdrawn question is not read, so the write is a job of its own, and a question that follows
 * it fetches the outcome from here. Only the store's thread touches it. */
static DWORD last_error;

static void write_file(void *data)
{
    const FileToSave *const file = data;
    last_error = file_replace(file->path.text, file->bytes);
    free(file->bytes.data);
    if (last_error)
        notice_post(say(IDS_CANNOT_SAVE, file->path.text, error_text(last_error).text));
}

static void read_outcome(void *data)
{
    FileToSave *const file = data;
    file->is_saved = last_error == ERROR_SUCCESS;
}

static void give_outcome(void *asker, void *data)
{
    const FileToSave *const file = data;
    file->saved(asker, file->path.text, file->is_saved);
}

void saving_begin(Wide path, Bytes bytes, SavedFunction *saved, void *asker)
{
    static const Question question = {read_outcome, give_outcome, NULL};
    const FileToSave file = {path, bytes, .saved = saved};
    if (!store_later(WITHOUT_LOCK, write_file, &file, sizeof file))
        free(bytes.data);
    else if (saved)
        question_ask(&question, asker, &file, sizeof file);
}

static void show_in_folder(void *path)
{
    const DWORD error = browser_show_in_folder(path);
    if (error)
        notice_post(say(IDS_CANNOT_OPEN, path, error_text(error).text));
    free(path);
}

/* Explorer may take seconds to answer. The shell needs a single-threaded apartment, which a thread
 * of the pool must not have, so this has a thread of its own. */
void saving_show_in_folder(const wchar_t *path)
{
    wchar_t *const copy = _wcsdup(path);
    if (copy && thread_start(show_in_folder, copy))
        return;
    free(copy);
    notice_out_of_memory();
}
