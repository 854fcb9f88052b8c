/* Turns keys and the mouse into presses for the top screen, or else for its buttons. */
#include "win32/app.h"

#include "win32/system/keyboard.h"

#include <stdlib.h>
#include <windowsx.h>

enum { STRAY_TAPS_END_MS = 1000, POINTER_TREMOR_PX = 4 };

void input_ignore_stray_taps(App *app)
{
    app->stray_taps_until = app->now + STRAY_TAPS_END_MS;
}

static int binding_in_use(const App *app, const Press *press)
{
    if (!app_mood(app).has_two_people)
        return input_binding(app, SEAT_ALONE, press);
    const int left = input_binding(app, SEAT_LEFT, press);
    return left >= 0 ? left : input_binding(app, SEAT_RIGHT, press);
}

static bool steers_a_piece(const App *app, const Press *press)
{
    const int binding = binding_in_use(app, press);
    return binding >= 0 && binding < BUTTON_COUNT;
}

void input_rest_pointer(App *app)
{
    if (app->pointer.state == POINTER_IN_USE)
        app->pointer.state = POINTER_RESTING;
}

void input_dispatch(App *app, const Press *press)
{
    if (press->down)
        input_rest_pointer(app);
    if (press->down && !press->is_echo && app->now < app->stray_taps_until) {
        if (steers_a_piece(app, press)) {
            input_ignore_stray_taps(app);
            return;
        }
        app->stray_taps_until = 0;
    }
    const Screen *const screen = app_screen(app);
    if ((screen->press && screen->press(app, press)) || !press->down)
        return;
    if (press->repeat && press->navigation >= NAV_ACCEPT)
        return;
    if (press->navigation == NAV_BACK)
        app_pop(app);
    else if (press->navigation == NAV_MENU_BAR)
        PostMessageW(app->window, WM_SYSCOMMAND, SC_KEYMENU, 0);
    else if (press->navigation != NAV_NONE)
        choices_navigate(app, press->navigation);
}

static Navigation navigation_of_key(WPARAM virtual_key)
{
    switch (virtual_key) {
    case VK_UP:
        return NAV_UP;
    case VK_DOWN:
        return NAV_DOWN;
    case VK_LEFT:
        return NAV_LEFT;
    case VK_RIGHT:
        return NAV_RIGHT;
    case VK_RETURN:
    case VK_SPACE:
        return NAV_ACCEPT;
    case VK_ESCAPE:
        return NAV_BACK;
    default:
        return NAV_NONE;
    }
}

static void press_key(App *app, Press press)
{
    app->keys_down[press.key] = press.down;
    input_dispatch(app, &press);
}

void input_key(App *app, UINT message, WPARAM wparam, LPARAM lparam)
{
    const int key = key_of_message(wparam, lparam);
    const bool down = message == WM_KEYDOWN || message == WM_SYSKEYDOWN;
    if (key == 0)
        return;
    app_advance(app);
    press_key(app, (Press){.key = key,
                           .down = down,
                           .repeat = down && key_is_repeat(lparam),
                           .navigation = navigation_of_key(wparam)});
    const int other = down ? 0 : key_released_unreported(key);
    if (other && app->keys_down[other])
        press_key(app, (Press){.key = other});
}

static bool is_far(POINT a, POINT b)
{
    return labs(a.x - b.x) + labs(a.y - b.y) > POINTER_TREMOR_PX;
}

/* Windows also reports a move when the window appears, or moves, under a mouse that lies still. So
 * the first report only says where it lies, and it must leave that place in both senses. */
static bool pointer_is_in_use(App *app, POINT in_window)
{
    PointerWatch *const watch = &app->pointer;
    POINT on_screen = in_window;
    ClientToScreen(app->window, &on_screen);
    if (watch->state == POINTER_UNSEEN)
        *watch = (PointerWatch){POINTER_RESTING, in_window, on_screen};
    else if (watch->state == POINTER_IN_USE ||
             (is_far(in_window, watch->in_window) && is_far(on_screen, watch->on_screen)))
        *watch = (PointerWatch){POINTER_IN_USE, in_window, on_screen};
    return watch->state == POINTER_IN_USE;
}

void input_pointer(App *app, UINT message, WPARAM wparam, LPARAM lparam)
{
    Pointer pointer = {
        {GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam)}, POINTER_MOVED, wparam & MK_RBUTTON};
    if (message == WM_LBUTTONDOWN || message == WM_RBUTTONDOWN) {
        pointer.action = POINTER_PRESSED;
    } else if (message != WM_MOUSEMOVE) {
        pointer.action = POINTER_RELEASED;
        ReleaseCapture();
    } else if (GetCapture() == app->window) {
        pointer.action = POINTER_DRAGGED;
    }
    if (!pointer_is_in_use(app, pointer.at) && pointer.action == POINTER_MOVED)
        return;
    app_advance(app);
    if (!app_screen(app)->point || !app_screen(app)->point(app, pointer))
        choices_point(app, pointer);
    else if (pointer.action == POINTER_PRESSED)
        SetCapture(app->window);
}

static bool is_bound_to(const App *app, Seat seat, int binding, int key)
{
    return key == app->settings.values[binding_setting(seat, binding, SLOT_FIRST_KEY)] ||
           key == app->settings.values[binding_setting(seat, binding, SLOT_SECOND_KEY)];
}

int input_binding(const App *app, Seat seat, const Press *press)
{
    if (!press->key && (!seat_has_pad(app, &app->settings, seat, press->pad) ||
                        (press->is_echo && seat == SEAT_ALONE)))
        return -1;
    for (int binding = 0; binding < BINDING_COUNT; binding++)
        if (press->key ? is_bound_to(app, seat, binding, press->key)
                       : press->pad_input == pad_binding(app, seat, binding, press->pad))
            return binding;
    return -1;
}

bool input_is_held(const App *app, Seat seat, int binding)
{
    const int *const values = app->settings.values;
    for (int pad = 0; pad < app->pads.count; pad++)
        if (seat_has_pad(app, &app->settings, seat, pad) &&
            app->pads_seen[pad] >> pad_binding(app, seat, binding, pad) & 1)
            return true;
    return app->keys_down[values[binding_setting(seat, binding, SLOT_FIRST_KEY)]] ||
           app->keys_down[values[binding_setting(seat, binding, SLOT_SECOND_KEY)]];
}

bool input_key_is_bound(const App *app, int key)
{
    return key && binding_in_use(app, &(Press){.key = key}) >= 0;
}

bool input_is_play_under_control(const App *app, const MSG *message)
{
    static const int keys[] = {KEY_CONTROL, KEY_CONTROL | KEY_EXTENDED};
    if (message->message != WM_KEYDOWN ||
        !input_key_is_bound(app, key_of_message(message->wParam, message->lParam)))
        return false;
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (app->keys_down[keys[i]] && input_key_is_bound(app, keys[i]))
            return app_mood(app).engagement == ENGAGED_PLAYING;
    return false;
}

/* Alt lies beside Z, X and Space. F10, Alt+F4 and Alt with a key that is not bound still work. */
bool input_takes_alt(const App *app, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message != WM_SYSKEYDOWN && message != WM_SYSKEYUP && message != WM_SYSCHAR)
        return false;
    const bool is_alt = message != WM_SYSCHAR && wparam == VK_MENU;
    return app_mood(app).engagement >= ENGAGED_PRACTISING &&
           (is_alt || input_key_is_bound(app, key_of_message(wparam, lparam)));
}
