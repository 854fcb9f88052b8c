/* About, the name for the records, and the queue in practice. */
#include "win32/dialogs/dialog.h"

#include "win32/paint/words.h"
#include "win32/screens/screens.h"
#include "win32/store/store.h"
#include "win32/system/notice.h"

static INT_PTR CALLBACK about_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    (void)lparam;
    if (message == WM_INITDIALOG) {
        SetDlgItemTextW(dialog, IDC_STATUS, say(IDS_VERSION, L"" VERSION).text);
        SetDlgItemTextW(dialog, IDC_DETAIL, store_path(NULL, NULL).text);
        return TRUE;
    }
    if (message == WM_COMMAND && (LOWORD(wparam) == IDOK || LOWORD(wparam) == IDCANCEL))
        return EndDialog(dialog, IDOK);
    return FALSE;
}

void about_dialog(App *app, int unused)
{
    (void)unused;
    const bool was_running = play_pause_for_dialog(app);
    dialog_run(app, IDD_ABOUT, about_proc, NULL);
    play_after_dialog(app, &app->settings, was_running);
}

static INT_PTR CALLBACK name_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    Settings *const draft = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG) {
        SendDlgItemMessageW(dialog, IDC_DETAIL, EM_LIMITTEXT, NAME_MOST_CHARACTERS, 0);
        SetDlgItemTextW(dialog, IDC_DETAIL, words_name(draft->name).text);
        return TRUE;
    }
    if (message != WM_COMMAND || (LOWORD(wparam) != IDOK && LOWORD(wparam) != IDCANCEL))
        return FALSE;
    wchar_t typed[NAME_MOST_CHARACTERS + 1] = L"";
    char name[NAME_CAPACITY];
    GetDlgItemTextW(dialog, IDC_DETAIL, typed, COUNT_OF(typed));
    for (wchar_t *letter = typed; *letter; letter++)
        *letter = *letter < L' ' ? L' ' : *letter; /* a pasted tab */
    wide_to_utf8(typed, name, sizeof name);
    char *const broken = strstr(name, "\uFFFD"); /* the limit may have cut an emoji in half */
    if (broken)
        *broken = '\0';
    text_copy(text_trimmed(text_of(name)), draft->name, sizeof draft->name);
    return EndDialog(dialog, LOWORD(wparam));
}

bool name_dialog(App *app)
{
    Settings draft = app->settings;
    if (dialog_run(app, IDD_NAME, name_proc, &draft) != IDOK)
        return false;
    app_change_settings(app, &draft);
    return true;
}

static bool take_queue(HWND dialog, Practice *practice)
{
    static wchar_t typed[sizeof(QueueText)];
    static char letters[3 * COUNT_OF(typed)];
    GetDlgItemTextW(dialog, IDC_DETAIL, typed, COUNT_OF(typed));
    wide_to_utf8(typed, letters, sizeof letters);
    const QueueProblem problem = practice_set_queue(practice, text_of(letters));
    if (problem.fault == QUEUE_OK)
        return true;
    const int at = MultiByteToWideChar(CP_UTF8, 0, letters, (int)problem.offset, NULL, 0);
    message_box(dialog, say(IDS_QUEUE_BAD_LETTER + (int)problem.fault - QUEUE_BAD_LETTER, at + 1),
                MB_OK | MB_ICONWARNING);
    SendMessageW(dialog, WM_NEXTDLGCTL, (WPARAM)GetDlgItem(dialog, IDC_DETAIL), TRUE);
    SendDlgItemMessageW(dialog, IDC_DETAIL, EM_SETSEL, (WPARAM)at, at + 1);
    return false;
}

static INT_PTR CALLBACK queue_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    Practice *const practice = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG) {
        const Family family = play_family(practice_play(practice));
        SetDlgItemTextW(dialog, IDC_STATUS, say(IDS_QUEUE_OF_PAIRS + (int)family).text);
        SendDlgItemMessageW(dialog, IDC_DETAIL, EM_LIMITTEXT, sizeof(QueueText) - 1, 0);
        SetDlgItemTextA(dialog, IDC_DETAIL, practice_queue(practice).text);
        return TRUE;
    }
    const int command = message == WM_COMMAND ? LOWORD(wparam) : 0;
    if (command == IDCANCEL || (command == IDOK && take_queue(dialog, practice)))
        return EndDialog(dialog, command);
    return FALSE;
}

bool queue_dialog(App *app, Practice *practice)
{
    return dialog_run(app, IDD_QUEUE, queue_proc, practice) == IDOK;
}
