#include "win32/dialogs/dialog.h"

#include <commctrl.h>
#include <stdlib.h>

INT_PTR dialog_run(const App *app, int id, DLGPROC procedure, void *state)
{
    InitCommonControlsEx(&(INITCOMMONCONTROLSEX){
        sizeof(INITCOMMONCONTROLSEX), ICC_UPDOWN_CLASS | ICC_TAB_CLASSES | ICC_LISTVIEW_CLASSES});
    return DialogBoxIndirectParamW(GetModuleHandleW(NULL), language_resource(RT_DIALOG, id),
                                   app->window, procedure, (LPARAM)state);
}

void *dialog_state(HWND dialog, UINT message, LPARAM lparam)
{
    if (message == WM_INITDIALOG)
        SetWindowLongPtrW(dialog, DWLP_USER, lparam);
    return (void *)GetWindowLongPtrW(dialog, DWLP_USER);
}

static void post_key(HWND window, WPARAM virtual_key)
{
    PostMessageW(window, WM_KEYDOWN, virtual_key, 1);
    PostMessageW(window, WM_KEYUP, virtual_key, (LPARAM)(KF_UP | KF_REPEAT) << 16 | 1);
}

/* In a dialog, up and down move between controls, and left and right change the focused one. */
void dialog_navigate(Navigation navigation, bool in_menu_bar)
{
    static const WPARAM menu_keys[] = {0, VK_UP, VK_DOWN, VK_LEFT, VK_RIGHT, VK_RETURN, VK_ESCAPE};
    static const WPARAM dialog_keys[] = {0, 0, 0, VK_DOWN, VK_UP, VK_RETURN, VK_ESCAPE};
    HWND focus = GetFocus();
    if (!focus || navigation == NAV_NONE || navigation == NAV_MENU_BAR)
        return;
    const LRESULT kind = SendMessageW(focus, WM_GETDLGCODE, 0, 0);
    if (in_menu_bar)
        post_key(focus, menu_keys[navigation]);
    else if (navigation == NAV_UP || navigation == NAV_DOWN)
        PostMessageW(GetAncestor(focus, GA_ROOT), WM_NEXTDLGCTL, navigation == NAV_UP, FALSE);
    else if (navigation == NAV_ACCEPT && kind & DLGC_BUTTON)
        PostMessageW(focus, BM_CLICK, 0, 0);
    else
        post_key(focus,
                 GetDlgCtrlID(focus) == IDC_TABS ? menu_keys[navigation] : dialog_keys[navigation]);
}

void dialog_set_utf8(HWND dialog, int id, const char *utf8, size_t most_characters)
{
    const int count = MultiByteToWideChar(CP_UTF8, 0, utf8, -1, NULL, 0);
    wchar_t *const wide = calloc((size_t)count, sizeof *wide);
    if (wide && MultiByteToWideChar(CP_UTF8, 0, utf8, -1, wide, count))
        SetDlgItemTextW(dialog, id, wide);
    free(wide);
    SendDlgItemMessageW(dialog, id, EM_LIMITTEXT, most_characters, 0);
}

void combo_add(HWND dialog, int id, Wide text)
{
    SendDlgItemMessageW(dialog, id, CB_ADDSTRING, 0, (LPARAM)text.text);
}

int combo_selection(HWND dialog, int id)
{
    return (int)SendDlgItemMessageW(dialog, id, CB_GETCURSEL, 0, 0);
}

void combo_select(HWND dialog, int id, int index)
{
    SendDlgItemMessageW(dialog, id, CB_SETCURSEL, (WPARAM)index, 0);
}

void list_set_columns(HWND list, const Column *columns, int count)
{
    SendMessageW(list, LVM_DELETEALLITEMS, 0, 0);
    while (SendMessageW(list, LVM_DELETECOLUMN, 0, 0)) {
    }
    SendMessageW(list, LVM_SETEXTENDEDLISTVIEWSTYLE, 0, LVS_EX_FULLROWSELECT | LVS_EX_DOUBLEBUFFER);
    RECT box;
    GetClientRect(list, &box);
    const int width = box.right - GetSystemMetricsForDpi(SM_CXVSCROLL, GetDpiForWindow(list));
    for (int i = 0; i < count; i++) {
        Wide heading = say(columns[i].heading);
        const LVCOLUMNW column = {.mask = LVCF_TEXT | LVCF_WIDTH | LVCF_FMT,
                                  .fmt = columns[i].numeric ? LVCFMT_RIGHT : LVCFMT_LEFT,
                                  .cx = width * columns[i].percent / 100,
                                  .pszText = heading.text};
        SendMessageW(list, LVM_INSERTCOLUMNW, (WPARAM)i, (LPARAM)&column);
    }
}

void list_set_cell(HWND list, int row, int column, Wide text)
{
    const LVITEMW item = {
        .mask = LVIF_TEXT, .iItem = row, .iSubItem = column, .pszText = text.text};
    SendMessageW(list, column == 0 ? LVM_INSERTITEMW : LVM_SETITEMW, 0, (LPARAM)&item);
}

void list_select(HWND list, int row)
{
    const UINT state = LVIS_SELECTED | LVIS_FOCUSED;
    SendMessageW(list, LVM_SETITEMSTATE, (WPARAM)row,
                 (LPARAM) & (LVITEMW){.state = state, .stateMask = state});
}

int list_selection(HWND list)
{
    return (int)SendMessageW(list, LVM_GETNEXTITEM, (WPARAM)-1, LVNI_SELECTED);
}
