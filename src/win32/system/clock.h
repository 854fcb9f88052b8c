/* The two clocks: a steady one that drives play, and the calendar. */
#pragma once

#include "otoshimono/session.h"
#include "win32/system/wide.h"

/* The performance counter, for any thread. */
WallMillis clock_counter_ms(void);

/* The steady clock follows that counter, and belongs to the window's thread. It is stopped until
 * the window shows. A test stops it too, and then moves it by hand. */
WallMillis clock_now(void);
void clock_set_stopped(bool stopped);
void clock_skip(Millis time);

/* Seconds since 1970 in UTC, and that as the player's Windows writes a local date and time. */
int64_t clock_date(void);
Wide clock_date_text(int64_t date);
