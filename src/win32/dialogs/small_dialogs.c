/* About, and the name for the records. */
#include "win32/dialogs/dialog.h"

#include "win32/paint/words.h"
#include "win32/screens/screens.h"
#include "win32/store/store.h"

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
