/* A player's text, cut to fit a button or a panel. */
#pragma once

#include "win32/system/wide.h"

/* Text of more than `most_units` ends in an ellipsis instead, and keeps no half of an emoji. */
static inline Wide shortened(Wide wide, int most_units)
{
    if (lstrlenW(wide.text) <= most_units)
        return wide;
    const int kept = most_units - 1 - IS_LOW_SURROGATE(wide.text[most_units - 1]);
    return wide_printf(L"%.*ls\u2026", kept, wide.text);
}
