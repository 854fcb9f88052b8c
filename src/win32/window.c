/* The window procedure, which only dispatches. WM_TIMER drives the engine, by advancing it to the
 * performance counter's present. A key or a refresh of the display does the same sooner, and is
 * painted at once. */
#include "win32/window.h"

#include "win32/app_settings.h"
#include "win32/commands.h"
#include "win32/online/online.h"
#include "win32/pad_input.h"
#include "win32/placement.h"
#include "win32/screens/start_screen.h"
#include "win32/screens/viewer_screen.h"
#include "win32/store/question.h"
#include "win32/studio/studio.h"
#include "win32/system/audio.h"
#include "win32/system/keyboard.h"
#include "win32/system/notice.h"

#include <shellapi.h>

/* Longer than a refresh at 60 Hz. */
enum { FRAMES_HAVE_STOPPED_MS = 25 };

enum { FROM_ACCELERATOR = 1, SYSTEM_COMMAND_BITS = 0xFFF0 };

/* The timer paints only when the display's own frames are not coming, since one painted between two
 * of those would only make the steps uneven. While nothing moves, it is just there to poll a pad,
 * and an idle pad paints nothing. */
static bool on_timer(App *app)
{
    const bool moved = app_advance(app);
    const bool frames_come = app_needs(app).activity == ACTIVITY_LIVE &&
                             app->now - app->last_frame_at < FRAMES_HAVE_STOPPED_MS;
    return pads_press(app) || (moved && !frames_come);
}

static void on_frame(App *app)
{
    app_advance(app);
    app->last_frame_at = app->now;
    pads_press(app);
    app_refresh(app);
    frames_done(app->frames);
}

static void on_notice(App *app)
{
    if (app->shows_notice) /* a message box dispatches the next notice while it is open */
        return;
    app->shows_notice = true;
    for (Wide text; notice_take(&text);)
        message_box(GetLastActivePopup(app->window), text, MB_OK | MB_ICONWARNING);
    app->shows_notice = false;
}

/* A drop may come while a dialog is open, and that may be editing what a new screen would free. */
static void on_drop(App *app, HDROP drop)
{
    Wide path;
    const bool any = DragQueryFileW(drop, 0, path.text, WIDE_CAPACITY);
    DragFinish(drop);
    if (!any || !IsWindowEnabled(app->window))
        return;
    SetForegroundWindow(app->window);
    viewer_open_file(app, path.text);
}

/* The screens stay where they are, since a dialog may still be open over them. */
static void save_before_exit(App *app)
{
    app_interrupt(app);
    placement_remember(app);
}

/* This and on_notification return false when the message has changed nothing that is seen. */
static bool on_time_or_input(App *app, UINT message, WPARAM wparam, LPARAM lparam)
{
    switch (message) {
    case WM_TIMER:
        return on_timer(app);
    case WM_FRAME:
        on_frame(app);
        return false;
    case WM_KEYDOWN:
    case WM_KEYUP:
    case WM_SYSKEYUP:
        input_key(app, message, wparam, lparam);
        return true;
    case WM_MOUSEMOVE:
    case WM_LBUTTONDOWN:
    case WM_LBUTTONUP:
    case WM_RBUTTONDOWN:
    case WM_RBUTTONUP:
    case WM_MBUTTONDOWN:
    case WM_MBUTTONUP:
    case WM_LBUTTONDBLCLK:
    case WM_RBUTTONDBLCLK:
    case WM_MBUTTONDBLCLK:
        input_pointer(app, message, wparam, lparam);
        return true;
    case WM_MOUSEWHEEL:
        input_wheel(app, wparam, lparam);
        return true;
    case WM_COMMAND:
        if (HIWORD(wparam) == FROM_ACCELERATOR && app->screen->type->before_shortcut)
            app->screen->type->before_shortcut(app->screen);
        commands_run(app, LOWORD(wparam));
        return true;
    case WM_DROPFILES:
        on_drop(app, (HDROP)wparam);
        return true;
    default:
        return false;
    }
}

static bool on_notification(App *app, UINT message, WPARAM wparam, LPARAM lparam)
{
    switch (message) {
    case WM_INITMENUPOPUP:
        commands_update_menu_bar(app, (HMENU)wparam);
        return false;
    case WM_EXITMENULOOP:
        app->in_menu_bar = false;
        return true;
    case WM_ENTERMENULOOP:
    case WM_ENTERSIZEMOVE:
    case WM_KILLFOCUS:
        app->in_menu_bar = message == WM_ENTERMENULOOP;
        app_interrupt(app);
        return true;
    case WM_SETFOCUS: /* the display may have changed while the window was minimised */
        placement_follow_display(app, NULL);
        return true;
    case WM_ACTIVATEAPP:
        app_advance(app);
        app->active = wparam;
        return true;
    case WM_SIZE:
        if (wparam == SIZE_MINIMIZED)
            app_interrupt(app);
        return true;
    case WM_DPICHANGED:
    case WM_DISPLAYCHANGE:
        placement_follow_display(app, message == WM_DPICHANGED ? (const RECT *)lparam : NULL);
        return true;
    case WM_SETTINGCHANGE:
        app_read_windows_settings(app);
        return true;
    case WM_DEVICECHANGE:
        audio_devices_changed();
        pads_look_for_more(app);
        return false;
    case WM_PADS_FOUND:
        return app->settings.values[SETTING_USE_PADS] && pads_attach(&app->pads, (PadSlots)wparam);
    case WM_NOTICE:
        on_notice(app);
        return false;
    case WM_STORE_ANSWERED:
        return questions_deliver();
    default:
        return false;
    }
}

static bool would_hide_window(WPARAM system_command)
{
    const WPARAM command = system_command & SYSTEM_COMMAND_BITS;
    return command == SC_SCREENSAVE || command == SC_MONITORPOWER;
}

static LRESULT CALLBACK window_proc(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    App *const app = (App *)GetWindowLongPtrW(window, GWLP_USERDATA);
    if (!app)
        return DefWindowProcW(window, message, wparam, lparam);
    if (input_takes_alt(app, message, wparam, lparam)) {
        if (message != WM_SYSCHAR)
            input_key(app, message, wparam, lparam);
        app_refresh(app);
        return 0;
    }
    switch (message) {
    case WM_SYSCOMMAND:
        if (would_hide_window(wparam) && app_is_in_use(app))
            return 0;
        return DefWindowProcW(window, message, wparam, lparam);
    case WM_MOVE:
        app->input.pointer.state = POINTER_UNSEEN;
        return 0;
    case WM_PAINT:
        app_refresh(app);
        canvas_repair(&app->canvas, window);
        return 0;
    case WM_ERASEBKGND:
        return TRUE;
    case WM_GETMINMAXINFO:
        placement_limit(window, (MINMAXINFO *)lparam);
        return 0;
    case WM_ENDSESSION:
        if (wparam) {
            save_before_exit(app);
            store_wait(); /* Windows ends the process when this returns */
            online_stop_hosting(app);
        }
        return 0;
    case WM_CLOSE:
        if (!online_may_leave(app) || !studio_may_close(app))
            return 0;
        save_before_exit(app);
        DestroyWindow(window);
        return 0;
    case WM_DESTROY:
        frames_close(app->frames);
        app->frames = NULL;
        shift_prompts_suspend(&app->shift_prompts, false);
        SetWindowLongPtrW(window, GWLP_USERDATA, 0);
        PostQuitMessage(0);
        return 0;
    default:
        if (on_time_or_input(app, message, wparam, lparam) ||
            on_notification(app, message, wparam, lparam))
            app_refresh(app);
        return DefWindowProcW(window, message, wparam, lparam);
    }
}

bool window_create(App *app, HINSTANCE instance)
{
    const WNDCLASSEXW class = {
        .cbSize = sizeof class,
        .style = CS_OWNDC | CS_DBLCLKS,
        .lpfnWndProc = window_proc,
        .hInstance = instance,
        .hIcon = LoadIconW(instance, MAKEINTRESOURCEW(IDI_OTOSHIMONO)),
        .hCursor = LoadCursorW(NULL, IDC_ARROW),
        .lpszClassName = L"Otoshimono",
    };
    /* Made where it will stand, so that it starts with that monitor's DPI. */
    const RECT place = placement_initial(&app->settings);
    RegisterClassExW(&class);
    app->window = CreateWindowExW(WS_EX_ACCEPTFILES, class.lpszClassName, NULL, WS_OVERLAPPEDWINDOW,
                                  place.left, place.top, rect_width(place), rect_height(place),
                                  NULL, NULL, instance, NULL);
    if (!app->window)
        return false;
    commands_install_menu_bar(app);
    keyboard_detach_ime(app->window);
    app->accelerators = LoadAcceleratorsW(instance, MAKEINTRESOURCEW(IDR_ACCELERATORS));
    questions_set_window(app->window);
    if (!start_screen_open(app))
        return false;
    SetWindowLongPtrW(app->window, GWLP_USERDATA, (LONG_PTR)app);
    return true;
}

/* Accelerators repeat while they are held, which suits only undo and redo. F11 would flash the
 * screen, and F2 end the game that it had just begun. */
static bool is_unwanted_repeat(const MSG *message)
{
    return (message->message == WM_KEYDOWN || message->message == WM_SYSKEYDOWN) &&
           key_is_repeat(message->lParam) && message->wParam != 'Z' && message->wParam != 'Y';
}

void window_dispatch(App *app, MSG *message)
{
    if (is_unwanted_repeat(message) && message->message == WM_SYSKEYDOWN)
        return; /* Alt+Enter would beep */
    if (is_unwanted_repeat(message) || input_ctrl_is_for_game(app, message) ||
        !TranslateAcceleratorW(app->window, app->accelerators, message)) {
        TranslateMessage(message);
        DispatchMessageW(message);
    }
    screens_free_closed(app);
}
