#include "support/win32/inside.h"

#include "win32/screens/saved_games.h"
#include "win32/store/question.h"
#include "win32/studio/shelf.h"
#include "win32/system/keyboard.h"
#include "win32/system/notice.h"

#include <wchar.h>

enum { HANDLE_NUMBERS = 0x10000 };

static App the_app;
static void (*visitor)(HWND dialog);
static bool visited;
static int closing_button;
static UINT_PTR visiting_timer;

static void close_all(void)
{
    if (the_app.window) {
        app_clear_screens(&the_app);
        the_app.screen_changes++;
        DestroyWindow(the_app.window);
        canvas_release(&the_app.canvas);
        MSG quit;
        PeekMessageW(&quit, NULL, WM_QUIT, WM_QUIT, PM_REMOVE);
    }
    the_app.window = NULL;
    inside_settle();
    memset(&the_app, 0, sizeof the_app);
    shelf_empty();
    clock_set_stopped(false);
    SetKeyboardState((BYTE[256]){0});
    for (Wide text; notice_take(&text);) {
    }
    folder_remove();
}

void inside_open_store(void)
{
    check_on_end(close_all);
    folder_make(L"data");
    language_choose(LANGUAGE_ENGLISH);
    store_open(folder_path(L"").text);
    store_wait();
}

App *inside_open(const Settings *settings)
{
    App *const app = &the_app;
    inside_open_store();
    app->screens[app->screen_count++] = &start_screen;
    app->settings = *settings;
    app->active = true;
    app_apply_settings(app);
    saved_games_load(settings);
    CHECK(window_create(app, GetModuleHandleW(NULL)));
    app_push(app, &start_screen);
    inside_settle();
    return app;
}

void inside_show(App *app)
{
    SetCursorPos(0, 0); /* where it points at no painted button */
    placement_show(app, SW_SHOWNORMAL);
    AWAIT(GetForegroundWindow() == app->window && GetFocus() == app->window);
}

void inside_settle(void)
{
    do
        store_wait();
    while (questions_deliver()); /* an answer may lead to another question */
}

static int key_of(WORD virtual_key)
{
    return key_of_message(virtual_key, 0);
}

void inside_key(App *app, WORD virtual_key, bool down)
{
    BYTE state[256];
    GetKeyboardState(state);
    const bool with_alt = virtual_key == VK_MENU || state[VK_MENU] & 0x80;
    state[virtual_key] = down ? 0x80 : 0;
    SetKeyboardState(state);
    const int flags = (down ? 0 : KF_UP | KF_REPEAT) | (state[VK_MENU] & 0x80 ? KF_ALTDOWN : 0);
    const UINT kind = with_alt || virtual_key == VK_F10 ? WM_SYSKEYDOWN : WM_KEYDOWN;
    window_dispatch(app, &(MSG){app->window, kind + !down, virtual_key,
                                .lParam = MAKELPARAM(1, key_of(virtual_key) | flags)});
}

void inside_tap(App *app, WORD virtual_key)
{
    inside_key(app, virtual_key, true);
    inside_key(app, virtual_key, false);
}

void inside_pass_time(App *app, Millis time)
{
    enum { STEP_MS = 50 };
    clock_set_stopped(true);
    for (; time > 0; time -= STEP_MS) {
        clock_skip(min_int(time, STEP_MS));
        SendMessageW(app->window, WM_TIMER, TICK_TIMER, 0);
    }
}

void inside_bind(Settings *settings, Seat seat, int binding, WORD virtual_key)
{
    settings->values[binding_setting(seat, binding, SLOT_SECOND_KEY)] = key_of(virtual_key);
}

Wide inside_selection(const App *app)
{
    Choices choices;
    choices_list(app, &choices);
    CHECK(app->selected >= 0 && app->selected < choices.count);
    return wide_of(choices.items[app->selected].text);
}

void inside_choose(App *app, const wchar_t *text)
{
    app_paint(app, NULL); /* buttons are laid out on the canvas */
    Choices choices;
    choices_list(app, &choices);
    app->selected = 0;
    while (app->selected < choices.count && !wcsstr(choices.items[app->selected].text, text))
        app->selected++;
    if (app->selected == choices.count)
        FAIL("no button says %ls", text);
    choices_select_again(app);
    choices_navigate(app, NAV_ACCEPT);
}

void inside_resize(const App *app, int width, int height)
{
    SetWindowPos(app->window, NULL, 0, 0, width, height, SWP_NOMOVE | SWP_NOZORDER);
}

static BOOL CALLBACK visit_if_dialog(HWND window, LPARAM unused)
{
    (void)unused;
    if (visited || GetClassLongPtrW(window, GCW_ATOM) != (ULONG_PTR)WC_DIALOG ||
        !IsWindowVisible(window))
        return TRUE;
    visited = true;
    inside_settle();
    if (visitor)
        visitor(window);
    PostMessageW(window, WM_COMMAND, (WPARAM)closing_button, 0);
    return FALSE;
}

static void CALLBACK look_for_dialog(HWND window, UINT message, UINT_PTR timer, DWORD time)
{
    (void)window, (void)message, (void)timer, (void)time;
    EnumThreadWindows(GetCurrentThreadId(), visit_if_dialog, 0);
}

static void start_looking(void (*visit)(HWND dialog), int button)
{
    visitor = visit;
    visited = false;
    closing_button = button;
    visiting_timer = SetTimer(NULL, 0, 20, look_for_dialog);
}

void inside_expect_question(int button)
{
    start_looking(NULL, button);
}

bool inside_was_asked(void)
{
    KillTimer(NULL, visiting_timer);
    return visited;
}

void inside_visit(App *app, PlayedMove *open, void (*visit)(HWND dialog))
{
    start_looking(visit, IDCANCEL);
    open(app, 0);
    CHECK(inside_was_asked());
}

int count_gdi_objects(void)
{
    int count = 0;
    for (UINT_PTR number = 1; number < HANDLE_NUMBERS; number++)
        count += GetObjectType((HGDIOBJ)number) != 0;
    return count;
}

int count_handles(void)
{
    int count = 0;
    for (UINT_PTR number = 4; number < HANDLE_NUMBERS / 8; number += 4)
        count += GetHandleInformation((HANDLE)number, &(DWORD){0}) != 0;
    return count;
}
