/* Windows' own dialog for choosing a file that exists. */
#include "win32/dialogs/dialogs.h"
#include "win32/store/store.h"
#include "win32/system/notice.h"

#include <commdlg.h>
#include <wchar.h>

/* `kind` describes the files that `pattern` matches. The rest of the request is the caller's. */
static bool ask_for_file(const App *app, OPENFILENAMEW request, Wide kind, const wchar_t *pattern,
                         Wide *path)
{
    /* A filter is the description and the pattern, each with its NUL, and one NUL more. */
    wmemcpy(kind.text + wcslen(kind.text) + 1, pattern, wcslen(pattern) + 2);
    request.lStructSize = sizeof request;
    request.hwndOwner = app->window;
    request.lpstrFilter = kind.text;
    request.lpstrFile = path->text;
    request.nMaxFile = WIDE_CAPACITY;
    request.Flags = OFN_FILEMUSTEXIST | OFN_HIDEREADONLY;
    *path = (Wide){0};

    /* The dialog moves the program into the folder that it shows, which then cannot be deleted.
     * OFN_NOCHANGEDIR is documented not to help here. */
    Wide folder_before = {0};
    GetCurrentDirectoryW(WIDE_CAPACITY, folder_before.text);
    const bool is_chosen = GetOpenFileNameW(&request);
    SetCurrentDirectoryW(folder_before.text);
    return is_chosen;
}

bool open_replay_dialog(const App *app, Wide *path)
{
    const Wide folder = store_path(L"replays", NULL);
    return ask_for_file(app, (OPENFILENAMEW){.lpstrInitialDir = folder.text}, say(IDS_REPLAY_FILES),
                        L"*.otr\0", path);
}

bool bot_dialog(const App *app, char path[BOT_PATH_CAPACITY])
{
    const Wide title = say(IDS_PICK_BOT_TITLE);
    Wide chosen;
    if (!ask_for_file(app, (OPENFILENAMEW){.lpstrTitle = title.text}, say(IDS_PROGRAM_FILES),
                      L"*.exe\0", &chosen))
        return false;
    if (wcslen(chosen.text) < MAX_PATH)
        return wide_to_utf8(chosen.text, path, BOT_PATH_CAPACITY);
    notice_post(say(IDS_CANNOT_OPEN, chosen.text, error_text(ERROR_FILENAME_EXCED_RANGE).text));
    return false;
}
