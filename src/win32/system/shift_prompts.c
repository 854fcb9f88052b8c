#include "win32/system/shift_prompts.h"

/* These two return true if they changed the setting. */
static bool set_sticky_shortcut(SystemParameters *parameters, bool on)
{
    STICKYKEYS keys = {.cbSize = sizeof keys};
    if (!parameters(SPI_GETSTICKYKEYS, sizeof keys, &keys, 0) ||
        on == ((keys.dwFlags & SKF_HOTKEYACTIVE) != 0) || (!on && keys.dwFlags & SKF_STICKYKEYSON))
        return false;
    keys.dwFlags ^= SKF_HOTKEYACTIVE;
    return parameters(SPI_SETSTICKYKEYS, sizeof keys, &keys, 0);
}

static bool set_filter_shortcut(SystemParameters *parameters, bool on)
{
    FILTERKEYS keys = {.cbSize = sizeof keys};
    if (!parameters(SPI_GETFILTERKEYS, sizeof keys, &keys, 0) ||
        on == ((keys.dwFlags & FKF_HOTKEYACTIVE) != 0) || (!on && keys.dwFlags & FKF_FILTERKEYSON))
        return false;
    keys.dwFlags ^= FKF_HOTKEYACTIVE;
    return parameters(SPI_SETFILTERKEYS, sizeof keys, &keys, 0);
}

void shift_prompts_suspend(ShiftPrompts *prompts, bool suspended)
{
    if (!prompts->parameters || suspended == prompts->is_suspended)
        return;
    prompts->is_suspended = suspended;
    if (suspended) {
        prompts->took_sticky = set_sticky_shortcut(prompts->parameters, false);
        prompts->took_filter = set_filter_shortcut(prompts->parameters, false);
        return;
    }
    if (prompts->took_sticky)
        set_sticky_shortcut(prompts->parameters, true);
    if (prompts->took_filter)
        set_filter_shortcut(prompts->parameters, true);
}
