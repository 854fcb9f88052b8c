/* base: days and weeks, counted from 1970. A week begins on Monday. */
#pragma once

#include "otoshimono/common.h"

enum { SECONDS_A_DAY = 24 * 60 * 60, SECONDS_A_WEEK = 7 * SECONDS_A_DAY };

typedef struct {
    int year, month, day; /* the last two from 1 */
} CalendarDay;

/* A date is in seconds since 1970 began, and is not more than a few days before that. */
CalendarDay calendar_day_of(int64_t date);
int calendar_week_of(int64_t date);
int64_t calendar_week_start(int week);
