/* What the player does, as a screen is told of it. */
#pragma once

#include "otoshimono/common.h"

#include <windows.h>

/* What a key or a pad means in a menu, whatever it is bound to. */
typedef enum {
    NAV_NONE,
    NAV_UP,
    NAV_DOWN,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_ACCEPT,
    NAV_BACK,
    NAV_MENU_BAR
} Navigation;

typedef struct {
    int key;            /* 0 for a pad */
    int pad, pad_input; /* which attached pad, and PAD_NONE for a key */
    bool down, repeat;
    bool is_echo; /* another pad has this input down, and may be the same pad under a second name */
    Navigation navigation;
} Press;

typedef enum {
    POINTER_MOVED,
    POINTER_PRESSED,
    POINTER_DRAGGED,
    POINTER_RELEASED,
    POINTER_WHEELED
} PointerAction;

typedef struct {
    POINT at;
    PointerAction action;
    bool right, middle; /* which button, if it is not the left */
    bool is_away; /* the wheel has turned a notch away from the player, and not towards them */
} Pointer;
