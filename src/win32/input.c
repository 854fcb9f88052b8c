/* Turns keys, pads and the mouse into presses for the top screen, or else for its buttons. */
#include "win32/app.h"

#include "win32/dialogs/dialogs.h"
#include "win32/system/keyboard.h"
#include "win32/system/notice.h"

#include <windowsx.h>

/* As an Xbox pad numbers them: A, B and Back. */
enum { PAD_ACCEPT = PAD_FIRST_BUTTON, PAD_BACK, PAD_MENU_BAR = PAD_FIRST_BUTTON + 6 };

static void dispatch(App *app, const Press *press)
{
    const Screen *const screen = app_screen(app);
    if ((screen->press && screen->press(app, press)) || !press->down)
        return;
    if (press->repeat && press->navigation >= NAV_ACCEPT)
        return;
    if (press->navigation == NAV_BACK)
        app_pop(app);
    else if (press->navigation != NAV_NONE)
        choices_navigate(app, press->navigation);
    else if (press->pad_input == PAD_MENU_BAR)
        PostMessageW(app->window, WM_SYSCOMMAND, SC_KEYMENU, 0);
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
    dispatch(app, &press);
}

void input_key(App *app, UINT message, WPARAM wparam, LPARAM lparam)
{
    const int key = key_of_message(wparam, lparam);
    const bool down = message == WM_KEYDOWN;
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
    /* Windows reports a move whenever a window appears under a mouse that lies still. */
    POINT on_screen = pointer.at;
    ClientToScreen(app->window, &on_screen);
    const bool still = on_screen.x == app->last_pointer.x && on_screen.y == app->last_pointer.y;
    app->last_pointer = on_screen;
    if (message == WM_MOUSEMOVE && still)
        return;
    app_advance(app);
    if (!app_screen(app)->point || !app_screen(app)->point(app, pointer))
        choices_point(app, pointer);
    else if (pointer.action == POINTER_PRESSED)
        SetCapture(app->window);
}

static Navigation navigation_of_pad(int input)
{
    static const Navigation meanings[] = {
        [PAD_UP] = NAV_UP,       [PAD_DOWN] = NAV_DOWN,     [PAD_LEFT] = NAV_LEFT,
        [PAD_RIGHT] = NAV_RIGHT, [PAD_ACCEPT] = NAV_ACCEPT, [PAD_BACK] = NAV_BACK,
    };
    return input < COUNT_OF(meanings) ? meanings[input] : NAV_NONE;
}

static void press_pad(App *app, const Press *press)
{
    if (IsWindowEnabled(app->window) && !app->in_menu)
        dispatch(app, press);
    else if (press->down && app->pad_listener)
        PostMessageW(app->pad_listener, WM_PAD_PRESSED, (WPARAM)press->pad_input, 0);
    else if (press->down)
        dialog_navigate(press->navigation, app->in_menu);
}

bool input_poll_pads(App *app)
{
    if (!pads_poll(&app->pads)) {
        for (int pad = 0; pad < app->pads.count; pad++)
            app->pads_seen[pad] = app->pads.attached[pad].down;
        app->pads_seen[app->pads.count] = 0;
        app_interrupt(app);
        return true;
    }
    bool any = false;
    for (int pad = 0; pad < app->pads.count && app->active; pad++) {
        /* Downwards, so that a turn comes before a hard drop that is seen in the same poll. */
        for (int input = PAD_LAST_BUTTON; input > PAD_NONE; input--) {
            const PadInputs bit = 1U << input;
            if (!((app->pads_seen[pad] ^ app->pads.attached[pad].down) & bit))
                continue;
            app->pads_seen[pad] ^= bit;
            any = true;
            press_pad(app, &(Press){.pad = pad,
                                    .pad_input = input,
                                    .down = app->pads_seen[pad] & bit,
                                    .navigation = navigation_of_pad(input)});
        }
    }
    if (any) /* Windows does not count a pad as use, and would blank the screen or sleep */
        SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
    return any;
}

static int bound(const App *app, Seat seat, int binding, BindingSlot slot)
{
    return app->settings.values[binding_setting(seat, binding, slot)];
}

/* Of two people, the left has the first pad and the right the second. */
static bool has_pad(Seat seat, int pad)
{
    return seat == SEAT_ALONE || pad == (int)seat - SEAT_LEFT;
}

int input_binding(const App *app, Seat seat, const Press *press)
{
    for (int binding = 0; binding < BINDING_COUNT; binding++) {
        if (press->key ? press->key == bound(app, seat, binding, SLOT_FIRST_KEY) ||
                             press->key == bound(app, seat, binding, SLOT_SECOND_KEY)
                       : has_pad(seat, press->pad) &&
                             press->pad_input == bound(app, seat, binding, SLOT_PAD))
            return binding;
    }
    return -1;
}

bool input_is_held(const App *app, Seat seat, int binding)
{
    for (int pad = 0; pad < app->pads.count; pad++)
        if (has_pad(seat, pad) && app->pads_seen[pad] >> bound(app, seat, binding, SLOT_PAD) & 1)
            return true;
    return app->keys_down[bound(app, seat, binding, SLOT_FIRST_KEY)] ||
           app->keys_down[bound(app, seat, binding, SLOT_SECOND_KEY)];
}

bool input_control_is_playing(const App *app)
{
    static const int keys[] = {KEY_CONTROL, KEY_CONTROL | KEY_EXTENDED};
    for (int i = 0; i < COUNT_OF(keys); i++)
        for (Seat seat = 0; seat < SEAT_COUNT && app->keys_down[keys[i]]; seat++)
            if (input_binding(app, seat, &(Press){.key = keys[i]}) >= 0)
                return true;
    return false;
}
