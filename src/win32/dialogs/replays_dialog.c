/* The replays in the player's folder, newest first, and opening one from anywhere else. */
#include "win32/dialogs/dialog.h"

#include "win32/paint/words.h"
#include "win32/screens/screens.h"
#include "win32/store/replay_store.h"

#include <commctrl.h>
#include <commdlg.h>
#include <wchar.h>

typedef struct {
    FileList files; /* one for each row, once the list is filled */
    bool filled;
    int chosen;
} Replays;

static Wide path_of(const Replays *replays, int row)
{
    return store_path(L"replays", replays->files.names[row]);
}

/* A row's check box says that its replay is kept. */
enum { UNCHECKED = INDEXTOSTATEIMAGEMASK(1), CHECKED = INDEXTOSTATEIMAGEMASK(2) };

static void add_row(HWND list, int row, const Replay *replay)
{
    list_set_cell(list, row, 0, clock_date_text(replay->date));
    list_set_cell(list, row, 1, words_setup(&replay->setup));
    list_set_cell(list, row, 2, words_result(&replay->setup, &replay->result));
    list_set_cell(list, row, 3, words_time(replay->result.time));
    const LVITEMW check = {.state = replay->kept ? CHECKED : UNCHECKED,
                           .stateMask = LVIS_STATEIMAGEMASK};
    SendMessageW(list, LVM_SETITEMSTATE, (WPARAM)row, (LPARAM)&check);
}

static void prepare(HWND dialog, Replays *replays)
{
    static const Column columns[] = {
        {IDS_DATE, 29, false}, {IDS_GAME, 35, false}, {IDS_RESULT, 23, true}, {IDS_TIME, 13, true}};
    HWND list = GetDlgItem(dialog, IDC_LIST);
    list_set_columns(list, columns, COUNT_OF(columns));
    SendMessageW(list, LVM_SETEXTENDEDLISTVIEWSTYLE, LVS_EX_CHECKBOXES, LVS_EX_CHECKBOXES);
    int rows = 0;
    for (int i = 0; i < replays->files.count; i++) {
        Replay replay;
        if (!replay_read_own(path_of(replays, i).text, &replay))
            continue;
        wmemmove(replays->files.names[rows], replays->files.names[i], MAX_PATH);
        add_row(list, rows++, &replay);
        replay_free(&replay);
    }
    list_select(list, 0);
    EnableWindow(GetDlgItem(dialog, IDOK), rows > 0);
    SetDlgItemTextW(dialog, IDC_STATUS,
                    say(rows ? IDS_REPLAYS_HINT : IDS_NO_REPLAYS, NEWEST_REPLAYS_KEPT).text);
    replays->filled = true;
}

static void on_item_changed(const Replays *replays, const NMLISTVIEW *change)
{
    if (change->iItem >= 0 && (change->uNewState ^ change->uOldState) & LVIS_STATEIMAGEMASK)
        replay_keep_later(path_of(replays, change->iItem),
                          (change->uNewState & LVIS_STATEIMAGEMASK) == CHECKED);
}

static INT_PTR CALLBACK replays_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    Replays *const replays = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG) {
        prepare(dialog, replays);
        return TRUE;
    }
    if (!replays || !replays->filled)
        return FALSE;
    const UINT notice = message == WM_NOTIFY ? ((const NMHDR *)lparam)->code : 0;
    const int command = message == WM_COMMAND ? LOWORD(wparam) : 0;
    if (notice == LVN_ITEMCHANGED) {
        on_item_changed(replays, (const NMLISTVIEW *)lparam);
    } else if (command == IDOK || notice == (UINT)NM_DBLCLK) {
        replays->chosen = list_selection(GetDlgItem(dialog, IDC_LIST));
        if (replays->chosen >= 0)
            EndDialog(dialog, IDOK);
    } else if (command == IDCANCEL) {
        EndDialog(dialog, IDCANCEL);
    }
    return command != 0;
}

void replays_dialog(App *app, int unused)
{
    (void)unused;
    const bool was_running = play_pause_for_dialog(app);
    store_wait();
    Replays replays = {.files = file_list(store_path(L"replays", NULL).text, L".otr")};
    if (dialog_run(app, IDD_REPLAYS, replays_proc, &replays) == IDOK)
        viewer_open_file(app, path_of(&replays, replays.chosen).text);
    file_list_free(&replays.files);
    play_after_dialog(app, &app->settings, was_running);
}

void open_replay_dialog(App *app, int unused)
{
    (void)unused;
    const bool was_running = play_pause_for_dialog(app);
    const Wide folder = store_path(L"replays", NULL);
    Wide path = {0}, filter = say(IDS_REPLAY_FILES);
    wmemcpy(filter.text + wcslen(filter.text) + 1, L"*.otr\0", COUNT_OF(L"*.otr\0"));
    OPENFILENAMEW request = {.lStructSize = sizeof request,
                             .hwndOwner = app->window,
                             .lpstrFilter = filter.text,
                             .lpstrFile = path.text,
                             .nMaxFile = WIDE_CAPACITY,
                             .lpstrInitialDir = folder.text,
                             .Flags = OFN_FILEMUSTEXIST | OFN_HIDEREADONLY};
    if (GetOpenFileNameW(&request))
        viewer_open_file(app, path.text);
    play_after_dialog(app, &app->settings, was_running);
}
