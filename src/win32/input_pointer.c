/* The mouse and its wheel. */
#include "win32/input.h"

#include "win32/app.h"
#include "win32/menu_input.h"

#include <stdlib.h>
#include <windowsx.h>

enum { POINTER_TREMOR_PX = 4 };

void input_rest_pointer(App *app)
{
    if (app->input.pointer.state == POINTER_IN_USE)
        app->input.pointer.state = POINTER_RESTING;
}

static bool is_far(POINT a, POINT b)
{
    return labs(a.x - b.x) + labs(a.y - b.y) > POINTER_TREMOR_PX;
}

/* Windows also reports a move when the window appears, or moves, under a mouse that lies still. So
 * the first report only says where it lies, and the mouse counts as moved only when its place has
 * changed both in the window and on the screen. */
static bool pointer_is_in_use(App *app, POINT in_window)
{
    PointerWatch *const watch = &app->input.pointer;
    POINT on_screen = in_window;
    ClientToScreen(app->window, &on_screen);
    if (watch->state == POINTER_UNSEEN)
        *watch = (PointerWatch){POINTER_RESTING, in_window, on_screen};
    else if (watch->state == POINTER_IN_USE ||
             (is_far(in_window, watch->in_window) && is_far(on_screen, watch->on_screen)))
        *watch = (PointerWatch){POINTER_IN_USE, in_window, on_screen};
    return watch->state == POINTER_IN_USE;
}

static bool is_between(UINT message, UINT first, UINT last)
{
    return message >= first && message <= last;
}

static Pointer pointer_of(const App *app, UINT message, WPARAM wparam, LPARAM lparam)
{
    Pointer pointer = {.at = {GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam)},
                       .right = is_between(message, WM_RBUTTONDOWN, WM_RBUTTONDBLCLK),
                       .middle = is_between(message, WM_MBUTTONDOWN, WM_MBUTTONDBLCLK)};
    if (message == WM_MOUSEMOVE) {
        pointer.action = GetCapture() == app->window ? POINTER_DRAGGED : POINTER_MOVED;
        pointer.right = wparam & MK_RBUTTON;
        pointer.middle = wparam & MK_MBUTTON;
    } else if (message == WM_LBUTTONUP || message == WM_RBUTTONUP || message == WM_MBUTTONUP) {
        pointer.action = POINTER_RELEASED;
    } else {
        pointer.action = POINTER_PRESSED;
    }
    return pointer;
}

/* The second half of a double click is not for a screen that its first half opened. */
void input_pointer(App *app, UINT message, WPARAM wparam, LPARAM lparam)
{
    const Pointer pointer = pointer_of(app, message, wparam, lparam);
    if (pointer.action == POINTER_RELEASED && !(wparam & (MK_LBUTTON | MK_RBUTTON | MK_MBUTTON)))
        ReleaseCapture();
    if (!pointer_is_in_use(app, pointer.at) && pointer.action == POINTER_MOVED)
        return;
    app_advance(app);
    Screen *const screen = app->screen;
    if (message == WM_LBUTTONDBLCLK && screen->type != app->input.last_clicked)
        return;
    if (pointer.action == POINTER_PRESSED) {
        app->input.last_clicked = screen->type;
        app->input.presses++;
    }
    const bool used = screen->type->point && screen->type->point(screen, pointer);
    if ((used || menu_point(screen, pointer)) && pointer.action == POINTER_PRESSED)
        SetCapture(app->window);
}

void input_wheel(App *app, WPARAM wparam, LPARAM lparam)
{
    const int delta = GET_WHEEL_DELTA_WPARAM(wparam);
    int *const turned = &app->input.wheel_turned;
    Pointer pointer = {
        {GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam)}, POINTER_WHEELED, .is_away = delta > 0};
    ScreenToClient(app->window, &pointer.at);
    app_advance(app);
    menu_turn_wheel(app->screen, delta);
    *turned = (*turned > 0) == pointer.is_away ? *turned + delta : delta;
    for (; abs(*turned) >= WHEEL_DELTA; *turned -= pointer.is_away ? WHEEL_DELTA : -WHEEL_DELTA)
        if (app->screen->type->point)
            app->screen->type->point(app->screen, pointer);
}
