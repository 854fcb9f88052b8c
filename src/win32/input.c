#include "win32/input.h"

#include "win32/app.h"
#include "win32/menu_input.h"
#include "win32/pad_input.h"
#include "win32/system/keyboard.h"

#include <stdlib.h>
#include <windowsx.h>

enum { STRAY_TAPS_END_MS = 1000, POINTER_TREMOR_PX = 4 };

void input_ignore_stray_taps(App *app)
{
    app->input.stray_taps_until = app->now + STRAY_TAPS_END_MS;
}

SeatBinding input_binding_in_use(const App *app, const Press *press)
{
    const int people = app_needs(app).people;
    SeatBinding found = {SEAT_ALONE, NO_BINDING};
    for (int person = 0; person < max_int(people, 1) && found.binding == NO_BINDING; person++) {
        found.seat = people > 1 ? (Seat)(SEAT_FIRST + person) : SEAT_ALONE;
        found.binding = input_binding(app, found.seat, press);
    }
    return found;
}

static bool steers_a_piece(const App *app, const Press *press)
{
    const int binding = input_binding_in_use(app, press).binding;
    return binding != NO_BINDING && binding < BUTTON_COUNT;
}

void input_rest_pointer(App *app)
{
    if (app->input.pointer.state == POINTER_IN_USE)
        app->input.pointer.state = POINTER_RESTING;
}

bool input_is_drop_key(const App *app, const Press *press)
{
    return press->key && press->key != KEY_ENTER && press->navigation == NAV_ACCEPT &&
           input_binding_in_use(app, press).binding == BUTTON_HARD_DROP;
}

const Pad *input_pad_in_hand(const App *app)
{
    const InputState *const input = &app->input;
    return input->pad_was_last && input->last_pad < app->pads.count
               ? &app->pads.attached[input->last_pad]
               : NULL;
}

void input_dispatch(App *app, const Press *press)
{
    if (press->down) {
        input_rest_pointer(app);
        app->input.presses++;
        app->input.pad_was_last = !press->key;
        app->input.last_pad = press->pad;
    }
    if (press->down && !press->is_echo && app->now < app->input.stray_taps_until) {
        if (steers_a_piece(app, press)) {
            input_ignore_stray_taps(app);
            return;
        }
        app->input.stray_taps_until = 0;
    }
    Screen *const screen = app->screen;
    if ((screen->type->press && screen->type->press(screen, press)) || !press->down)
        return;
    if (press->repeat && press->navigation >= NAV_ACCEPT)
        return;
    if (press->navigation == NAV_BACK)
        screen_pop(screen);
    else if (press->navigation == NAV_MENU_BAR)
        PostMessageW(app->window, WM_SYSCOMMAND, SC_KEYMENU, 0);
    else if (press->navigation != NAV_NONE)
        menu_navigate(screen, press->navigation);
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
    app->input.keys_down[press.key] = press.down;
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
    if (other && app->input.keys_down[other])
        press_key(app, (Press){.key = other});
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

static bool is_bound_to(const App *app, Seat seat, int binding, int key)
{
    return key == app->settings.values[binding_setting(seat, binding, SLOT_FIRST_KEY)] ||
           key == app->settings.values[binding_setting(seat, binding, SLOT_SECOND_KEY)];
}

int input_binding(const App *app, Seat seat, const Press *press)
{
    if (!press->key && (!seat_has_pad(app, &app->settings, seat, press->pad) ||
                        (press->is_echo && seat == SEAT_ALONE)))
        return NO_BINDING;
    for (int binding = 0; binding < BINDING_COUNT; binding++)
        if (press->key ? is_bound_to(app, seat, binding, press->key)
                       : press->pad_input == pad_binding(app, seat, binding, press->pad))
            return binding;
    return NO_BINDING;
}

bool input_is_held(const App *app, Seat seat, int binding)
{
    const int *const values = app->settings.values;
    for (int pad = 0; pad < app->pads.count; pad++)
        if (seat_has_pad(app, &app->settings, seat, pad) &&
            app->input.pads_seen[pad] >> pad_binding(app, seat, binding, pad) & 1)
            return true;
    return app->input.keys_down[values[binding_setting(seat, binding, SLOT_FIRST_KEY)]] ||
           app->input.keys_down[values[binding_setting(seat, binding, SLOT_SECOND_KEY)]];
}

bool input_changes_button(const App *app, SeatBinding bound, const Press *press)
{
    return press->down ? !press->repeat : !input_is_held(app, bound.seat, bound.binding);
}

bool input_key_is_bound(const App *app, int key)
{
    return key && input_binding_in_use(app, &(Press){.key = key}).binding != NO_BINDING;
}

bool input_ctrl_is_for_game(const App *app, const MSG *message)
{
    static const int keys[] = {KEY_CONTROL, KEY_CONTROL | KEY_EXTENDED};
    if (message->message != WM_KEYDOWN ||
        !input_key_is_bound(app, key_of_message(message->wParam, message->lParam)))
        return false;
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (app->input.keys_down[keys[i]] && input_key_is_bound(app, keys[i]))
            return app_needs(app).engagement == ENGAGED_PLAYING;
    return false;
}

/* Alt lies beside Z, X and Space. F10, Alt+F4 and Alt with a key that is not bound still work. */
bool input_takes_alt(const App *app, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message != WM_SYSKEYDOWN && message != WM_SYSKEYUP && message != WM_SYSCHAR)
        return false;
    const bool is_alt = message != WM_SYSCHAR && wparam == VK_MENU;
    return app_needs(app).engagement >= ENGAGED_PRACTISING &&
           (is_alt || input_key_is_bound(app, key_of_message(wparam, lparam)));
}
