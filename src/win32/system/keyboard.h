/* Keys by their place on the keyboard, so that a layout or an IME does not move them. */
#pragma once

#include "otoshimono/settings.h"
#include "win32/system/wide.h"

enum {
    KEY_TAB = 0x0F,
    KEY_ENTER = 0x1C,
    KEY_CONTROL = 0x1D,
    KEY_H = 0x23,
    KEY_PAGE_UP = 0x149,
    KEY_PAGE_DOWN = 0x151,
    KEY_LEFT_SHIFT = 0x2A,
    KEY_RIGHT_SHIFT = 0x36
};

/* The key of a WM_KEYDOWN or WM_KEYUP, as settings.h numbers them. */
int key_of_message(WPARAM wparam, LPARAM lparam);
bool key_is_repeat(LPARAM lparam);

/* With both Shifts held, Windows reports only the second release. Given a key that was released,
 * this is the other Shift if that is up too, or else 0. */
int key_released_unreported(int released);

/* Keys that Windows or the menu bar needs. */
bool key_is_reserved(WPARAM virtual_key);

/* The key's name, as it is printed on this keyboard. */
Wide key_name(int key);

/* Switches the IME off for this window, since it would swallow letter keys. */
void keyboard_detach_ime(HWND window);
