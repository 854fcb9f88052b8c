#include "support/win32/copy.h"

#include <wchar.h>

static HANDLE job;
static bool held[256];

static void end_copies(void)
{
    for (int key = 0; key < COUNT_OF(held); key++)
        if (held[key])
            key_up((WORD)key);
    TerminateJobObject(job, 1);
    CloseHandle(job);
    folder_remove();
}

void copies_begin(const wchar_t *folder_name)
{
    job = CreateJobObjectW(NULL, NULL);
    CHECK(job);
    check_on_end(end_copies);
    folder_make(folder_name);
    SetCursorPos(0, 0); /* where it points at no painted button */
}

Copy copy_launch(const wchar_t *arguments)
{
    Wide line = wide_printf(L"build\\otoshimono.exe --loopback --data-dir \"%ls\" %ls",
                            folder_path(L"").text, arguments);
    STARTUPINFOW start = {.cb = sizeof start};
    PROCESS_INFORMATION started;
    CHECK(CreateProcessW(NULL, line.text, NULL, NULL, FALSE, 0, NULL, NULL, &start, &started));
    CloseHandle(started.hThread);
    CHECK(AssignProcessToJobObject(job, started.hProcess));
    return (Copy){started.hProcess, started.dwProcessId, NULL};
}

static HWND next_window(const Copy *copy, HWND after, const wchar_t *class)
{
    for (DWORD id = 0; (after = FindWindowExW(NULL, after, class, NULL));)
        if (GetWindowThreadProcessId(after, &id) && id == copy->id && IsWindowVisible(after))
            return after;
    return NULL;
}

static bool has_keyboard(HWND window)
{
    GUITHREADINFO thread = {.cbSize = sizeof thread};
    return GetForegroundWindow() == window &&
           GetGUIThreadInfo(GetWindowThreadProcessId(window, NULL), &thread) && thread.hwndFocus &&
           GetAncestor(thread.hwndFocus, GA_ROOT) == window;
}

void copy_await_focus(Copy *copy)
{
    AWAIT((copy->window = next_window(copy, NULL, L"Otoshimono")) != NULL);
    AWAIT(has_keyboard(copy->window));
    send_and_wait(copy->window, WM_NULL, 0, 0);
}

void copy_await_loss_of_focus(const Copy *copy)
{
    const DWORD id = GetWindowThreadProcessId(copy->window, NULL);
    GUITHREADINFO thread = {.cbSize = sizeof thread};
    AWAIT(GetGUIThreadInfo(id, &thread) && !thread.hwndFocus);
}

Copy copy_start(const wchar_t *arguments)
{
    Copy copy = copy_launch(arguments);
    copy_await_focus(&copy);
    return copy;
}

LRESULT send_and_wait(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    DWORD_PTR result = 0;
    CHECK(SendMessageTimeoutW(window, message, wparam, lparam, SMTO_NORMAL, PATIENCE_MS, &result));
    return (LRESULT)result;
}

void copy_command(const Copy *copy, int id)
{
    CHECK(PostMessageW(copy->window, WM_COMMAND, (WPARAM)id, 0));
}

DWORD copy_exit_code(const Copy *copy)
{
    DWORD code = 0;
    AWAIT(WaitForSingleObject(copy->process, 0) == WAIT_OBJECT_0);
    CHECK(GetExitCodeProcess(copy->process, &code));
    CloseHandle(copy->process);
    return code;
}

void copy_close(const Copy *copy)
{
    CHECK(PostMessageW(copy->window, WM_CLOSE, 0, 0));
    CHECK_EQUAL(copy_exit_code(copy), 0);
}

void copy_kill(const Copy *copy)
{
    enum { KILLED = 137 };
    CHECK(TerminateProcess(copy->process, KILLED));
    CHECK_EQUAL(copy_exit_code(copy), KILLED);
}

static INPUT key_event(WORD virtual_key, bool down)
{
    const bool extended = virtual_key >= VK_PRIOR && virtual_key <= VK_DOWN;
    held[virtual_key] = down;
    return (INPUT){
        INPUT_KEYBOARD,
        .ki = {virtual_key, (BYTE)MapVirtualKeyW(virtual_key, MAPVK_VK_TO_VSC),
               .dwFlags = (extended ? KEYEVENTF_EXTENDEDKEY : 0U) | (down ? 0U : KEYEVENTF_KEYUP)}};
}

void key_down(WORD virtual_key)
{
    SendInput(1, (INPUT[]){key_event(virtual_key, true)}, sizeof(INPUT));
}

void key_up(WORD virtual_key)
{
    SendInput(1, (INPUT[]){key_event(virtual_key, false)}, sizeof(INPUT));
}

void key_tap(WORD virtual_key)
{
    key_down(virtual_key);
    key_up(virtual_key);
}

/* X11 knows nothing of these keys, so Wine lets them go whenever it reads of a change of focus,
 * which may be late. The receiver therefore stands still until the whole chord is in its queue. */
void key_chord(const WORD *virtual_keys, int count)
{
    HANDLE receiver = OpenThread(THREAD_SUSPEND_RESUME, FALSE,
                                 GetWindowThreadProcessId(GetForegroundWindow(), NULL));
    CHECK(receiver && SuspendThread(receiver) == 0);
    for (int i = 0; i < count; i++)
        key_down(virtual_keys[i]);
    for (int i = count - 1; i >= 0; i--)
        key_up(virtual_keys[i]);
    ResumeThread(receiver);
    CloseHandle(receiver);
}

HWND dialog_control(HWND dialog, int id)
{
    for (HWND child = GetWindow(dialog, GW_CHILD); child; child = GetWindow(child, GW_HWNDNEXT)) {
        if (!IsWindowVisible(child))
            continue;
        HWND found = GetDlgCtrlID(child) == id ? child : dialog_control(child, id);
        if (found)
            return found;
    }
    return NULL;
}

HWND copy_find_dialog(const Copy *copy, int control)
{
    HWND dialog = NULL;
    do
        dialog = next_window(copy, dialog, WC_DIALOG);
    while (dialog && !dialog_control(dialog, control));
    return dialog;
}

HWND copy_await_dialog(const Copy *copy, int control)
{
    HWND dialog;
    AWAIT((dialog = copy_find_dialog(copy, control)) != NULL && has_keyboard(dialog));
    return dialog;
}

Wide copy_answer(const Copy *copy, int button)
{
    HWND box;
    AWAIT((box = copy_find_dialog(copy, MESSAGE_TEXT)) != NULL);
    const Wide text = dialog_text(box, MESSAGE_TEXT);
    dialog_close(box, button);
    return text;
}

Wide dialog_text(HWND dialog, int id)
{
    Wide wide = {0};
    send_and_wait(dialog_control(dialog, id), WM_GETTEXT, WIDE_CAPACITY, (LPARAM)wide.text);
    return wide;
}

void dialog_enter(HWND dialog, int id, const wchar_t *text)
{
    send_and_wait(dialog_control(dialog, id), WM_SETTEXT, 0, (LPARAM)text);
}

void dialog_pick(HWND dialog, int id, int index)
{
    HWND list = dialog_control(dialog, id);
    send_and_wait(list, CB_SETCURSEL, (WPARAM)index, 0);
    send_and_wait(GetParent(list), WM_COMMAND, MAKEWPARAM(id, CBN_SELCHANGE), (LPARAM)list);
}

void dialog_press(HWND dialog, int id)
{
    CHECK(PostMessageW(dialog, WM_COMMAND, (WPARAM)id, (LPARAM)dialog_control(dialog, id)));
}

void dialog_close(HWND dialog, int id)
{
    dialog_press(dialog, id);
    AWAIT(!IsWindow(dialog));
}
