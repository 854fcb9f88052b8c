/* Playing by mouse, in a game or a puzzle. The mouse takes a piece over only after a click in its
 * field, and that click drops nothing. So one that is bumped never disturbs the keys. */
#pragma once

#include "otoshimono/pointer_control.h"
#include "win32/paint/well.h"
#include "win32/press.h"

/* It starts zeroed, with the keys in charge. */
typedef struct {
    bool is_in_charge;
    PointerControl control;
} MousePlay;

typedef struct {
    SteeredSide side;
    Well well;
    bool is_narrow; /* hold is at the right of the well, and not at its left */
} MouseField;

/* Whether a click here would take the field over. */
bool mouse_play_is_in_field(Well well, POINT at);

/* True when the pointer was the field's, and so is no button's. */
bool mouse_play_point(MousePlay *mouse, const MouseField *field, Pointer pointer);

/* Follows the pointer with a piece that has just entered, or has just fallen past an obstacle. */
void mouse_play_tick(MousePlay *mouse, const SteeredSide *side);

/* Gives the piece back to the keys. */
void mouse_play_stop(MousePlay *mouse, const SteeredSide *side);
