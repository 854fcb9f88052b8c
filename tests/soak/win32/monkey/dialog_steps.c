/* A dialog has a message loop of its own, so a timer takes these steps. */
#include "monkey.h"

#include <commctrl.h>
#include <dlgs.h>

enum { MESSAGE_BOX_TEXT = 0xFFFF, STEPS_A_DIALOG = 12 };

typedef struct {
    HWND windows[256];
    int count;
} WindowList;

static BOOL CALLBACK add_if_usable(HWND window, LPARAM list_address)
{
    WindowList *const list = (WindowList *)list_address;
    if (IsWindowVisible(window) && IsWindowEnabled(window) && list->count < COUNT_OF(list->windows))
        list->windows[list->count++] = window;
    return TRUE;
}

static bool is_a(HWND window, const wchar_t *class)
{
    wchar_t name[32] = L"";
    GetClassNameW(window, name, COUNT_OF(name));
    return _wcsicmp(name, class) == 0;
}

/* Those under it are disabled. */
static HWND top_dialog(void)
{
    WindowList list = {0};
    EnumThreadWindows(GetCurrentThreadId(), add_if_usable, (LPARAM)&list);
    for (int i = 0; i < list.count; i++)
        if (is_a(list.windows[i], L"#32770"))
            return list.windows[i];
    return NULL;
}

/* Every press is posted, since it may open another dialog, which this timer must then serve. */
static void press_button(HWND dialog, int id)
{
    PostMessageW(dialog, WM_COMMAND, (WPARAM)id, (LPARAM)GetDlgItem(dialog, id));
}

static void post_key(HWND control, WORD key)
{
    const LPARAM scan_code = (LPARAM)MapVirtualKeyW(key, MAPVK_VK_TO_VSC) << 16;
    PostMessageW(control, WM_KEYDOWN, key, scan_code | 1);
    PostMessageW(control, WM_KEYUP, key, scan_code | (LPARAM)(KF_UP | KF_REPEAT) << 16 | 1);
}

static bool takes_typing(HWND control)
{
    return is_a(control, WC_EDITW) && !(GetWindowLongPtrW(control, GWL_STYLE) & ES_READONLY);
}

/* Unlike WM_SETTEXT, this keeps to the field's limit, as typing and pasting do. */
static void type_into(HWND field)
{
    static const int highest[] = {10, 100, 10000};
    const Wide text =
        roll(2) ? wide_printf(L"%d", roll(ONE_OF(highest))) : wide_from_utf8(random_text());
    SendMessageW(field, EM_SETSEL, 0, roll(4) ? -1 : 0);
    SendMessageW(field, EM_REPLACESEL, TRUE, (LPARAM)text.text);
}

static void click_within(HWND control)
{
    RECT box;
    GetClientRect(control, &box);
    const int x = roll(box.right + 1);
    const LPARAM at = MAKELPARAM(x, roll(box.bottom + 1));
    PostMessageW(control, roll(4) ? WM_LBUTTONDOWN : WM_LBUTTONDBLCLK, MK_LBUTTON, at);
    PostMessageW(control, WM_LBUTTONUP, 0, at);
}

static void work_a_control(HWND dialog)
{
    static const WORD keys[] = {VK_UP,  VK_DOWN,   VK_LEFT, VK_RIGHT, VK_HOME, VK_END,
                                VK_TAB, VK_DELETE, 'A',     'X',      VK_SHIFT};
    WindowList list = {0};
    EnumChildWindows(dialog, add_if_usable, (LPARAM)&list);
    HWND control = list.windows[roll(list.count)];
    for (int tries = 0; tries < 5 && is_a(control, WC_STATICW); tries++)
        control = list.windows[roll(list.count)];
    note_step("control", GetDlgCtrlID(control));
    SetFocus(control);
    if (takes_typing(control))
        type_into(control);
    else if (is_a(control, WC_BUTTONW))
        PostMessageW(control, BM_CLICK, 0, 0);
    else if (!is_a(control, WC_COMBOBOXW))
        click_within(control);
    for (int taps = is_a(control, WC_COMBOBOXW) + roll(3); taps > 0; taps--)
        post_key(control, ONE_OF(keys));
}

static void answer_message_box(HWND box)
{
    static const int buttons[] = {IDOK, IDCANCEL, IDYES, IDNO};
    int id;
    do
        id = ONE_OF(buttons);
    while (!GetDlgItem(box, id));
    note_step("answer", id);
    press_button(box, id);
}

/* It gets only paths in the visit's own folder, so that nothing else is started or overwritten. */
static void answer_dialog_of_windows(HWND dialog)
{
    HWND name = GetDlgItem(dialog, cmb13) ? GetDlgItem(dialog, cmb13) : GetDlgItem(dialog, edt1);
    const bool accepts = roll(3) != 0;
    note_step("choose", accepts);
    if (name)
        SetWindowTextW(name, random_file().text);
    press_button(dialog, accepts ? IDOK : IDCANCEL);
}

static void CALLBACK take_dialog_step(HWND window, UINT message, UINT_PTR timer, DWORD time)
{
    (void)window, (void)message, (void)timer, (void)time;
    HWND dialog = top_dialog();
    if (!dialog)
        return;
    if (GetDlgItem(dialog, MESSAGE_BOX_TEXT)) {
        answer_message_box(dialog);
    } else if ((HINSTANCE)GetWindowLongPtrW(dialog, GWLP_HINSTANCE) != GetModuleHandleW(NULL)) {
        answer_dialog_of_windows(dialog);
    } else {
        note_dialog(dialog);
        clock_skip(roll(200));
        if (roll(STEPS_A_DIALOG) != 0)
            work_a_control(dialog);
        else
            press_button(dialog, roll(3) ? IDOK : IDCANCEL);
    }
}

void watch_for_dialogs(void)
{
    CHECK(SetTimer(NULL, 0, USER_TIMER_MINIMUM, take_dialog_step));
}
