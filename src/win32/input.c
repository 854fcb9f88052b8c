#include "win32/input.h"

#include "win32/app.h"
#include "win32/menu_input.h"
#include "win32/system/keyboard.h"

enum { STRAY_TAPS_END_MS = 1000 };

void input_ignore_stray_taps(App *app)
{
    app->input.stray_taps_until = app->now + STRAY_TAPS_END_MS;
}

static bool steers_a_piece(const App *app, const Press *press)
{
    const int binding = input_binding_in_use(app, press).binding;
    return binding != NO_BINDING && binding < BUTTON_COUNT;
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
