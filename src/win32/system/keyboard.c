#include "win32/system/keyboard.h"

#include "win32/system/language.h"

#include <imm.h>

int key_of_message(WPARAM wparam, LPARAM lparam)
{
    const int key = HIWORD(lparam) % KEY_CODES;
    if (key == (KEY_RIGHT_SHIFT | KEY_EXTENDED)) /* as an IME reports it */
        return KEY_RIGHT_SHIFT;
    if (key % KEY_EXTENDED != 0)
        return key;
    /* On-screen keyboards and macro tools may send no scan code. Windows maps the arrows and their
     * neighbours to the number pad's. */
    const bool extended = wparam >= VK_PRIOR && wparam <= VK_DOWN;
    const int mapped = (int)MapVirtualKeyW((UINT)wparam, MAPVK_VK_TO_VSC) % KEY_EXTENDED;
    return mapped ? mapped | key | (extended ? KEY_EXTENDED : 0) : 0;
}

bool key_is_repeat(LPARAM lparam)
{
    return HIWORD(lparam) & KF_REPEAT;
}

int key_released_unreported(int released)
{
    if (released == KEY_LEFT_SHIFT && GetAsyncKeyState(VK_RSHIFT) >= 0)
        return KEY_RIGHT_SHIFT;
    if (released == KEY_RIGHT_SHIFT && GetAsyncKeyState(VK_LSHIFT) >= 0)
        return KEY_LEFT_SHIFT;
    return 0;
}

bool key_is_reserved(WPARAM virtual_key)
{
    /* A Japanese keyboard's mode keys report no release, and so would stay down. */
    const bool sets_mode = virtual_key >= VK_OEM_ATTN && virtual_key <= VK_ATTN;
    return (virtual_key >= VK_F1 && virtual_key <= VK_F11) || virtual_key == VK_PAUSE ||
           virtual_key == VK_MENU || virtual_key == VK_LWIN || virtual_key == VK_RWIN || sets_mode;
}

Wide key_name(int key)
{
    static const struct {
        int key, text;
    } named[] = {{0x148, IDS_KEY_UP},    {0x150, IDS_KEY_DOWN}, {0x14B, IDS_KEY_LEFT},
                 {0x14D, IDS_KEY_RIGHT}, {0x39, IDS_KEY_SPACE}, {0x01, IDS_KEY_ESCAPE}};
    for (int i = 0; i < COUNT_OF(named); i++)
        if (named[i].key == key)
            return say(named[i].text);
    Wide name;
    if (!GetKeyNameTextW(key << 16, name.text, WIDE_CAPACITY))
        return say(IDS_KEY_NUMBERED, key);
    if (!name.text[1])
        CharUpperW(name.text);
    return name;
}

void keyboard_detach_ime(HWND window)
{
    ImmAssociateContextEx(window, NULL, 0);
}
