/* The two clocks: a steady one that drives play, and the calendar. */
#pragma once

#include "otoshimono/session.h"
#include "win32/system/wide.h"

WallMillis clock_now(void);

/* Seconds since 1970 in UTC, and that as the player's Windows writes a local date and time. */
int64_t clock_date(void);
Wide clock_date_text(int64_t date);
