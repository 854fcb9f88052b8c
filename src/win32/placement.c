#include "win32/placement.h"

#include "win32/app_settings.h"
#include "win32/commands.h"

static MONITORINFO monitor_info(HMONITOR monitor)
{
    MONITORINFO info = {.cbSize = sizeof info};
    GetMonitorInfoW(monitor, &info);
    return info;
}

static SIZE framed(int width, int height, UINT dpi)
{
    RECT rect = {0, 0, width, height};
    AdjustWindowRectExForDpi(&rect, WS_OVERLAPPEDWINDOW, TRUE, 0, dpi);
    return (SIZE){rect_width(rect), rect_height(rect)};
}

static RECT remembered(const Settings *settings)
{
    const int *const values = settings->values;
    return rect_at(values[SETTING_WINDOW_X], values[SETTING_WINDOW_Y], values[SETTING_WINDOW_WIDTH],
                   values[SETTING_WINDOW_HEIGHT]);
}

/* The title bar must be on a monitor that is still there, or the window could not be moved. */
static bool can_be_reached(RECT rect)
{
    const RECT title = rect_at(rect.left, rect.top + 8, rect_width(rect), 16);
    return !IsRectEmpty(&rect) && MonitorFromRect(&title, MONITOR_DEFAULTTONULL);
}

/* In the coordinates of a WINDOWPLACEMENT, which start beside a taskbar at the top or the left. */
RECT placement_initial(const Settings *settings)
{
    if (can_be_reached(remembered(settings)))
        return remembered(settings);
    const RECT work = monitor_info(MonitorFromPoint((POINT){0}, MONITOR_DEFAULTTOPRIMARY)).rcWork;
    const UINT dpi = GetDpiForSystem();
    const int wanted = MulDiv(720, (int)dpi, USER_DEFAULT_SCREEN_DPI);
    const int height = max_int(min_int(wanted, rect_height(work) * 85 / 100), STAGE_HEIGHT);
    const SIZE size = framed(height * STAGE_WIDTH / STAGE_HEIGHT, height, dpi);
    return rect_centred(rect_moved(work, -work.left, -work.top), min_int(size.cx, rect_width(work)),
                        size.cy);
}

static void restore(App *app, UINT show)
{
    const bool maximised = app->settings.values[SETTING_MAXIMISED];
    const WINDOWPLACEMENT placement = {.length = sizeof placement,
                                       .showCmd = maximised ? SW_SHOWMAXIMIZED : show,
                                       .ptMinPosition = {-1, -1},
                                       .ptMaxPosition = {-1, -1},
                                       .rcNormalPosition = placement_initial(&app->settings)};
    SetWindowPlacement(app->window, &placement);
}

static void set_frame(App *app, bool has_frame)
{
    const LONG_PTR style = GetWindowLongPtrW(app->window, GWL_STYLE);
    const LONG_PTR frame = WS_CAPTION | WS_THICKFRAME;
    SetWindowLongPtrW(app->window, GWL_STYLE,
                      has_frame ? style | frame : style & ~(frame | WS_MAXIMIZE));
    commands_install_menu_bar(app);
}

static void move_to(const App *app, RECT rect, UINT flags)
{
    SetWindowPos(app->window, HWND_TOP, rect.left, rect.top, rect_width(rect), rect_height(rect),
                 flags);
}

/* A suggested place may lie on a monitor that the window has yet to reach. */
static RECT screen_to_fill(const App *app, const RECT *suggested)
{
    return monitor_info(suggested ? MonitorFromRect(suggested, MONITOR_DEFAULTTONEAREST)
                                  : MonitorFromWindow(app->window, MONITOR_DEFAULTTONEAREST))
        .rcMonitor;
}

static void fill_monitor(App *app)
{
    const RECT screen = screen_to_fill(app, NULL);
    set_frame(app, false);
    move_to(app, screen, SWP_FRAMECHANGED | SWP_SHOWWINDOW);
}

/* A full-screen window is fitted to its monitor here. Windows does not resize it when the
 * resolution changes, and suggests the wrong size when the scale does. */
void placement_follow_display(const App *app, const RECT *suggested)
{
    const bool full = app->settings.values[SETTING_FULL_SCREEN] && !IsIconic(app->window);
    if (full || suggested)
        move_to(app, full ? screen_to_fill(app, suggested) : *suggested,
                SWP_NOZORDER | SWP_NOACTIVATE);
}

void placement_show(App *app, int show)
{
    if (app->settings.values[SETTING_FULL_SCREEN])
        fill_monitor(app);
    else
        restore(app, show == SW_SHOWDEFAULT ? SW_SHOWNORMAL : (UINT)show);
}

static void store(Settings *settings, SettingId id, int value)
{
    settings->values[id] = setting_clamped(id, value);
}

void placement_remember(App *app)
{
    WINDOWPLACEMENT placement = {.length = sizeof placement};
    Settings settings = app->settings;
    if (!settings.values[SETTING_FULL_SCREEN] && GetWindowPlacement(app->window, &placement)) {
        const RECT rect = placement.rcNormalPosition;
        store(&settings, SETTING_WINDOW_X, rect.left);
        store(&settings, SETTING_WINDOW_Y, rect.top);
        store(&settings, SETTING_WINDOW_WIDTH, rect_width(rect));
        store(&settings, SETTING_WINDOW_HEIGHT, rect_height(rect));
        store(&settings, SETTING_MAXIMISED,
              IsIconic(app->window) ? (placement.flags & WPF_RESTORETOMAXIMIZED) != 0
                                    : IsZoomed(app->window) != 0);
    }
    app_change_settings(app, &settings);
}

void placement_set_full_screen(App *app, bool full)
{
    placement_remember(app);
    app_set(app, SETTING_FULL_SCREEN, full);
    if (full) {
        fill_monitor(app);
        return;
    }
    set_frame(app, true);
    restore(app, SW_SHOWNORMAL);
    move_to(app, (RECT){0}, SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
}

void placement_limit(HWND window, MINMAXINFO *limits)
{
    if (!(GetWindowLongPtrW(window, GWL_STYLE) & WS_THICKFRAME))
        return;
    const SIZE smallest =
        framed(STAGE_WIDTH * 3 / 4, STAGE_HEIGHT * 3 / 4, GetDpiForWindow(window));
    limits->ptMinTrackSize = (POINT){smallest.cx, smallest.cy};
}
