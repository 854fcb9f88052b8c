/* The top tens, one table at a time. */
#include "win32/dialogs/dialog.h"

#include "win32/paint/painter.h"
#include "win32/paint/words.h"
#include "win32/store/game_store.h"
#include "win32/store/question.h"
#include "win32/store/record_store.h"
#include "win32/store/replay_store.h"
#include "win32/system/notice.h"

#include <commctrl.h>
#include <stdlib.h>

typedef struct {
    HWND dialog;
    AllRecords all;  /* empty until the store has read them */
    Setup preferred; /* the table to show when they have been read */
    int preferred_row;
    FileStem chosen;
} RecordsDialog;

/* NULL for the last entry of the list, when that is the current game and it has no records. */
static const RecordTable *shown_table(HWND dialog, const RecordsDialog *records)
{
    const int index = combo_selection(dialog, IDC_TABLE);
    return index < 0 || index == records->all.count ? NULL : &records->all.tables[index];
}

static const Record *selected_record(HWND dialog, const RecordsDialog *records)
{
    const int row = list_selection(GetDlgItem(dialog, IDC_LIST));
    return row < 0 ? NULL : &shown_table(dialog, records)->records[row];
}

static void show_selection(HWND dialog, const RecordsDialog *records)
{
    const Record *const record = selected_record(dialog, records);
    EnableWindow(GetDlgItem(dialog, IDOK), record != NULL);
    EnableWindow(GetDlgItem(dialog, IDC_DELETE), record != NULL);
    if (!record) {
        SetDlgItemTextW(dialog, IDC_DETAIL, L"");
        return;
    }
    const Setup *const setup = &shown_table(dialog, records)->setup;
    SetDlgItemTextW(dialog, IDC_DETAIL,
                    say(IDS_RECORD_DETAIL, words_ending(setup, &record->result).text,
                        words_exact_time(record->result.time).text,
                        words_full_score(&record->result.sides[0].score).text)
                        .text);
}

static void show_table(HWND dialog, const RecordsDialog *records, int selected_row)
{
    const RecordTable *const table = shown_table(dialog, records);
    const Setup *const setup = table ? &table->setup : &records->preferred;
    const Figures *const figures = painter_of(setup->sides[0].game)->figures;
    const int highlight = figures->highlight_name == IDS_LONGEST_CHAIN ? IDS_COLUMN_LONGEST_CHAIN
                                                                       : figures->highlight_name;
    const Column columns[] = {
        {IDS_PLACE, 9, false},
        {IDS_RECORD_NAME, 17, false},
        {modes[setup->mode].ranking == RANK_BY_TIME ? IDS_TIME : IDS_SCORE, 20, true},
        {highlight, 17, true},
        {IDS_COLUMN_MOVES, 11, true},
        {IDS_DATE, 26, true},
    };
    HWND list = GetDlgItem(dialog, IDC_LIST);
    list_set_columns(list, columns, COUNT_OF(columns));
    SetDlgItemTextW(dialog, IDC_STATUS,
                    (table ? words_rules_in_dialog(setup) : say(IDS_NO_RECORDS)).text);
    for (int row = 0; table && row < table->count; row++) {
        const Record *const record = &table->records[row];
        const SideResult *const side = &record->result.sides[0];
        const bool saw_dawn =
            setup->mode == MODE_UNTIL_DAWN && record->result.ending == ENDING_GOAL;
        list_set_cell(list, row, 0, wide_printf(L"%d%ls", row + 1, saw_dawn ? L" *" : L""));
        list_set_cell(list, row, 1, words_name(record->name));
        list_set_cell(list, row, 2, words_result(setup, &record->result));
        list_set_cell(list, row, 3, words_number(figures->highlight_of(side)));
        list_set_cell(list, row, 4, words_number(side->pieces));
        list_set_cell(list, row, 5, clock_date_text(record->date));
    }
    if (table)
        list_select(list, min_int(selected_row, table->count - 1));
    show_selection(dialog, records);
}

static void add_title(HWND dialog, const Setup *setup)
{
    Wide title =
        say(IDS_GAME_AND_MODE, words_game(setup->sides[0].game).text, words_mode(setup->mode).text);
    wide_append(&title, L":  ", words_rule_set_in_dialog(setup).text);
    combo_add(dialog, IDC_TABLE, title);
}

static void read_tables(void *all)
{
    *(AllRecords *)all = records_load_all();
}

static void release_tables(void *all)
{
    free(((AllRecords *)all)->tables);
}

static void take_tables(void *asker, void *all)
{
    RecordsDialog *const records = asker;
    HWND dialog = records->dialog;
    SendDlgItemMessageW(dialog, IDC_LIST, LVM_DELETEALLITEMS, 0, 0);
    release_tables(&records->all);
    SendDlgItemMessageW(dialog, IDC_TABLE, CB_RESETCONTENT, 0, 0);
    records->all = *(AllRecords *)all;
    *(AllRecords *)all = (AllRecords){0};
    int first_shown = records->all.count;
    for (int i = 0; i < records->all.count; i++) {
        add_title(dialog, &records->all.tables[i].setup);
        if (setup_same_rules(&records->all.tables[i].setup, &records->preferred))
            first_shown = i;
    }
    if (first_shown == records->all.count)
        add_title(dialog, &records->preferred);
    combo_select(dialog, IDC_TABLE, first_shown);
    show_table(dialog, records, records->preferred_row);
}

static const Question question = {read_tables, take_tables, release_tables};

static void read_again(RecordsDialog *records)
{
    question_ask(&question, records, &(AllRecords){0}, sizeof(AllRecords));
}

static void ask_and_delete(HWND dialog, RecordsDialog *records)
{
    /* Copies, since the tables may be read again while the question is open. */
    const Record record = *selected_record(dialog, records);
    const Setup setup = shown_table(dialog, records)->setup;
    HWND list = GetDlgItem(dialog, IDC_LIST);
    const Wide text =
        say(IDS_ASK_DELETE_RECORD, words_name(record.name).text,
            words_result(&setup, &record.result).text, clock_date_text(record.date).text);
    if (message_box(dialog, text, MB_YESNO | MB_ICONWARNING | MB_DEFBUTTON2) != IDYES)
        return;
    records->preferred = setup;
    records->preferred_row = list_selection(list);
    record_delete_later(&record);
    read_again(records);
    /* The button is greyed with the last record, and must not take the focus with it. */
    SendMessageW(dialog, WM_NEXTDLGCTL, (WPARAM)list, TRUE);
}

static void prepare(HWND dialog, RecordsDialog *records)
{
    records->dialog = dialog;
    SetDlgItemTextW(dialog, IDC_STATUS, say(IDS_READING).text);
    show_selection(dialog, records);
    read_again(records);
}

static INT_PTR CALLBACK records_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    RecordsDialog *const records = dialog_state(dialog, message, lparam);
    const UINT notice = message == WM_NOTIFY && records ? ((const NMHDR *)lparam)->code : 0;
    const int command = message == WM_COMMAND ? LOWORD(wparam) : 0;
    const bool pressed_delete =
        notice == LVN_KEYDOWN && ((const NMLVKEYDOWN *)lparam)->wVKey == VK_DELETE;
    if (message == WM_INITDIALOG) {
        prepare(dialog, records);
    } else if (command == IDC_TABLE && HIWORD(wparam) == CBN_SELCHANGE) {
        show_table(dialog, records, 0);
    } else if (notice == LVN_ITEMCHANGED) {
        show_selection(dialog, records);
    } else if ((command == IDOK || notice == (UINT)NM_DBLCLK) && selected_record(dialog, records)) {
        records->chosen = selected_record(dialog, records)->replay;
        EndDialog(dialog, IDOK);
    } else if ((command == IDC_DELETE || pressed_delete) && selected_record(dialog, records)) {
        ask_and_delete(dialog, records);
    } else if (command == IDCANCEL) {
        EndDialog(dialog, IDCANCEL);
    } else {
        return FALSE;
    }
    return TRUE;
}

bool records_dialog(const App *app, Wide *path)
{
    const ModeId mode = solo_mode_for(app->game, app->mode);
    RecordsDialog records = {.preferred = setup_solo(&app->settings, app->game, mode, 0)};
    const bool chosen = dialog_run(app, IDD_RECORDS, records_proc, &records) == IDOK;
    questions_withdraw(&records);
    *path = replay_path(records.chosen);
    free(records.all.tables);
    return chosen;
}
