/* Five taps of Shift raise Windows' Sticky Keys prompt, and holding the right one raises that of
 * Filter Keys. A player who has bound Shift does both. */
#pragma once

#include "otoshimono/common.h"

#include <windows.h>

typedef BOOL WINAPI SystemParameters(UINT action, UINT size, void *value, UINT flags);

typedef struct {
    SystemParameters *parameters; /* SystemParametersInfoW, or a test's own. NULL does nothing. */
    bool is_suspended;
    bool took_sticky, took_filter; /* the shortcuts that were on, and must be given back */
} ShiftPrompts;

/* Switches the two shortcuts off, or back on. If the player uses Sticky Keys or Filter Keys, its
 * shortcut is left alone. Nothing is written to the user's profile, so even after a crash the
 * shortcuts are back at the next sign-in. */
void shift_prompts_suspend(ShiftPrompts *prompts, bool suspended);
