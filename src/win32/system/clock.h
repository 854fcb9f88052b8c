/* The two clocks: a steady one that drives play, and the calendar. */
#pragma once

#include "otoshimono/session.h"
#include "win32/system/wide.h"

/* This one follows steady_clock_ms, and belongs to the window's thread. It is stopped until
 * the window shows. A test stops it too, and then moves it by hand. */
WallMillis clock_now(void);
void clock_set_stopped(bool stopped);
void clock_skip(Millis time);

/* The first returns the seconds since 1970 in UTC. The second writes such a date in local time, in
 * the format that the player has chosen in Windows. */
int64_t clock_date(void);
Wide clock_date_text(int64_t date);

/* How far local time was ahead of UTC at that date. */
int clock_utc_offset_minutes(int64_t date);
