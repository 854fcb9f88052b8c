#include "support/win32/inside.h"

#include "win32/store/store.h"
#include "win32/system/notice.h"

enum { HANDLE_NUMBERS = 0x10000 };

static App the_app;
static void (*visitor)(HWND dialog);
static bool visited;

static void close_all(void)
{
    if (the_app.window) {
        app_clear_screens(&the_app);
        DestroyWindow(the_app.window);
        canvas_release(&the_app.canvas);
        MSG quit;
        PeekMessageW(&quit, NULL, WM_QUIT, WM_QUIT, PM_REMOVE);
    }
    memset(&the_app, 0, sizeof the_app);
    store_wait();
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
    CHECK(window_create(app, GetModuleHandleW(NULL)));
    app_push(app, &start_screen);
    return app;
}

void inside_show(App *app)
{
    SetCursorPos(0, 0); /* where it points at no painted button */
    placement_show(app, SW_SHOWNORMAL);
    AWAIT(GetForegroundWindow() == app->window && GetFocus() == app->window);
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
    if (visitor)
        visitor(window);
    PostMessageW(window, WM_COMMAND, IDCANCEL, 0);
    return FALSE;
}

static void CALLBACK look_for_dialog(HWND window, UINT message, UINT_PTR timer, DWORD time)
{
    (void)window, (void)message, (void)timer, (void)time;
    EnumThreadWindows(GetCurrentThreadId(), visit_if_dialog, 0);
}

void inside_visit(App *app, Deed *open, void (*visit)(HWND dialog))
{
    visitor = visit;
    visited = false;
    const UINT_PTR timer = SetTimer(NULL, 0, 20, look_for_dialog);
    open(app, 0);
    KillTimer(NULL, timer);
    CHECK(visited);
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
