/* The replays in the player's folder, newest first. */
#include "win32/dialogs/dialog.h"

#include "win32/paint/words.h"
#include "win32/sharing/replay_file.h"
#include "win32/store/pruning.h"
#include "win32/store/question.h"
#include "win32/store/replay_store.h"
#include "win32/system/notice.h"

#include <commctrl.h>
#include <stdlib.h>
#include <wchar.h>

/* The replays that could be read. Each has a name in `files`, and is in `summaries` without its
 * inputs. */
typedef struct {
    FileList files;
    Replay *summaries;
    int count;
} ReplayListing;

typedef struct {
    HWND dialog;
    ReplayListing listing; /* empty until the store has read it */
    int rows;              /* that have been added to the list */
    bool is_adding;
    int chosen;
} ReplaysDialog;

/* Thousands of rows are added a few at a time, so that the dialog goes on answering keys. */
enum { ADDING_TIMER = 1, ROWS_AT_A_TIME = 40 };

static void read_listing(void *data)
{
    ReplayListing *const listing = data;
    FileList *const files = &listing->files;
    *files = file_list(store_path(L"replays", NULL).text, L".otr");
    listing->summaries = calloc((size_t)files->count + 1, sizeof *listing->summaries);
    for (int i = 0; i < files->count && listing->summaries; i++) {
        Replay replay;
        if (!replay_read_own(store_path(L"replays", files->names[i]).text, &replay))
            continue;
        wmemmove(files->names[listing->count], files->names[i], MAX_PATH);
        listing->summaries[listing->count++] = (Replay){.setup = replay.setup,
                                                        .result = replay.result,
                                                        .date = replay.date,
                                                        .kept = replay.kept};
        replay_free(&replay);
    }
}

static void release_listing(void *data)
{
    ReplayListing *const listing = data;
    file_list_free(&listing->files);
    free(listing->summaries);
}

static Wide path_of(const ReplaysDialog *replays, int row)
{
    return store_path(L"replays", replays->listing.files.names[row]);
}

/* A row's check box says that its replay is kept. */
enum { UNCHECKED = INDEXTOSTATEIMAGEMASK(1), CHECKED = INDEXTOSTATEIMAGEMASK(2) };

static void add_row(HWND list, int row, const Replay *replay)
{
    list_set_cell(list, row, 0, clock_date_text(replay->date));
    list_set_cell(list, row, 1, words_setup(&replay->setup));
    if (replay->setup.side_count > 1)
        list_set_cell(list, row, 2, words_players(&replay->setup));
    list_set_cell(list, row, 3, words_result(&replay->setup, &replay->result));
    list_set_cell(list, row, 4, words_time(replay->result.time));
    const LVITEMW check = {.state = replay->kept ? CHECKED : UNCHECKED,
                           .stateMask = LVIS_STATEIMAGEMASK};
    SendMessageW(list, LVM_SETITEMSTATE, (WPARAM)row, (LPARAM)&check);
}

static void add_more_rows(ReplaysDialog *replays)
{
    const int end = min_int(replays->rows + ROWS_AT_A_TIME, replays->listing.count);
    replays->is_adding = true;
    for (; replays->rows < end; replays->rows++)
        add_row(GetDlgItem(replays->dialog, IDC_LIST), replays->rows,
                &replays->listing.summaries[replays->rows]);
    replays->is_adding = false;
    if (end < replays->listing.count)
        SetTimer(replays->dialog, ADDING_TIMER, USER_TIMER_MINIMUM, NULL);
    else
        KillTimer(replays->dialog, ADDING_TIMER);
}

static void enable_buttons(HWND dialog, bool enabled)
{
    static const int buttons[] = {IDOK, IDM_SAVE_REPLAY, IDM_SHOW_IN_FOLDER};
    for (int i = 0; i < COUNT_OF(buttons); i++)
        EnableWindow(GetDlgItem(dialog, buttons[i]), enabled);
}

static void take_listing(void *asker, void *listing)
{
    ReplaysDialog *const replays = asker;
    replays->listing = *(ReplayListing *)listing;
    *(ReplayListing *)listing = (ReplayListing){0};
    add_more_rows(replays);
    list_select(GetDlgItem(replays->dialog, IDC_LIST), 0);
    enable_buttons(replays->dialog, replays->rows > 0);
    SetDlgItemTextW(
        replays->dialog, IDC_STATUS,
        say(replays->rows ? IDS_REPLAYS_HINT : IDS_NO_REPLAYS, NEWEST_REPLAYS_KEPT).text);
}

static const Question question = {read_listing, take_listing, release_listing};

static void prepare(HWND dialog, ReplaysDialog *replays)
{
    static const Column columns[] = {
        {IDS_DATE, 20, false},  {IDS_GAME, 24, false}, {IDS_COLUMN_PLAYERS, 31, false},
        {IDS_RESULT, 16, true}, {IDS_TIME, 9, true},
    };
    HWND list = GetDlgItem(dialog, IDC_LIST);
    list_set_columns(list, columns, COUNT_OF(columns));
    SendMessageW(list, LVM_SETEXTENDEDLISTVIEWSTYLE, LVS_EX_CHECKBOXES, LVS_EX_CHECKBOXES);
    enable_buttons(dialog, false);
    SetDlgItemTextW(dialog, IDC_STATUS, say(IDS_READING).text);
    replays->dialog = dialog;
    question_ask(&question, replays, &replays->listing, sizeof replays->listing);
}

static void on_item_changed(const ReplaysDialog *replays, const NMLISTVIEW *change)
{
    if (change->iItem >= 0 && (change->uNewState ^ change->uOldState) & LVIS_STATEIMAGEMASK)
        replay_keep_later(path_of(replays, change->iItem),
                          (change->uNewState & LVIS_STATEIMAGEMASK) == CHECKED);
}

static void save_copy(HWND dialog, const wchar_t *path)
{
    Replay replay;
    const FileError failure = replay_read(path, &replay);
    if (file_error_is_none(failure)) {
        replay_file_save(dialog, &replay, NULL, NULL);
        replay_free(&replay);
    } else {
        notice_post(say(IDS_CANNOT_OPEN, path, file_error_text(failure).text));
    }
}

static void share_selection(const ReplaysDialog *replays, int command)
{
    const int row = list_selection(GetDlgItem(replays->dialog, IDC_LIST));
    if (row >= 0 && command == IDM_SAVE_REPLAY)
        save_copy(replays->dialog, path_of(replays, row).text);
    else if (row >= 0)
        saving_show_in_folder(path_of(replays, row).text);
}

static INT_PTR CALLBACK replays_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    ReplaysDialog *const replays = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG) {
        prepare(dialog, replays);
        return TRUE;
    }
    if (!replays || replays->is_adding)
        return FALSE;
    const UINT notice = message == WM_NOTIFY ? ((const NMHDR *)lparam)->code : 0;
    const int command = message == WM_COMMAND ? LOWORD(wparam) : 0;
    if (message == WM_TIMER) {
        add_more_rows(replays);
    } else if (notice == LVN_ITEMCHANGED) {
        on_item_changed(replays, (const NMLISTVIEW *)lparam);
    } else if (command == IDOK || notice == (UINT)NM_DBLCLK) {
        replays->chosen = list_selection(GetDlgItem(dialog, IDC_LIST));
        if (replays->chosen >= 0)
            EndDialog(dialog, IDOK);
    } else if (command == IDM_SAVE_REPLAY || command == IDM_SHOW_IN_FOLDER) {
        share_selection(replays, command);
    } else if (command == IDCANCEL) {
        EndDialog(dialog, IDCANCEL);
    }
    return command != 0;
}

bool replays_dialog(const App *app, Wide *path)
{
    ReplaysDialog replays = {0};
    const bool chosen = dialog_run(app, IDD_REPLAYS, replays_proc, &replays) == IDOK;
    questions_withdraw(&replays);
    if (chosen)
        *path = path_of(&replays, replays.chosen);
    release_listing(&replays.listing);
    return chosen;
}
