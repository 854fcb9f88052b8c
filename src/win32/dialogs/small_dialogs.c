/* About, a name and an address. */
#include "win32/dialogs/dialog.h"

#include "win32/paint/words.h"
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

void about_dialog(const App *app)
{
    dialog_run(app, IDD_ABOUT, about_proc, NULL);
}

typedef struct {
    int prompt;
    char name[NAME_CAPACITY];
} NameDialog;

static INT_PTR CALLBACK name_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    NameDialog *const draft = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG) {
        SetDlgItemTextW(dialog, IDC_STATUS, say(draft->prompt).text);
        dialog_set_utf8(dialog, IDC_DETAIL, draft->name, NAME_MOST_CHARACTERS);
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

bool name_dialog(const App *app, int prompt, char name[NAME_CAPACITY])
{
    NameDialog state = {.prompt = prompt};
    memcpy(state.name, name, NAME_CAPACITY);
    if (dialog_run(app, IDD_NAME, name_proc, &state) != IDOK)
        return false;
    memcpy(name, state.name, NAME_CAPACITY);
    return true;
}

static INT_PTR CALLBACK address_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    InvitationText *const address = dialog_state(dialog, message, lparam);
    if (message == WM_INITDIALOG) {
        dialog_set_utf8(dialog, IDC_DETAIL, address->text, sizeof *address - 1);
        return TRUE;
    }
    const int command = message == WM_COMMAND ? LOWORD(wparam) : 0;
    if (command == IDOK) {
        Wide typed, narrow = {0}; /* a Japanese input method types full-width letters */
        GetDlgItemTextW(dialog, IDC_DETAIL, typed.text, WIDE_CAPACITY);
        LCMapStringW(LOCALE_INVARIANT, LCMAP_HALFWIDTH, typed.text, -1, narrow.text, WIDE_CAPACITY);
        wide_to_utf8(narrow.text, address->text, sizeof address->text);
    }
    return command == IDOK || command == IDCANCEL ? EndDialog(dialog, command) : FALSE;
}

bool address_dialog(const App *app, InvitationText *address)
{
    return dialog_run(app, IDD_ADDRESS, address_proc, address) == IDOK;
}
