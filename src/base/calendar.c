#include "otoshimono/calendar.h"

/* Week 0 begins on Monday 29 December 1969. */
enum { WEEK_0_START = -3 * SECONDS_A_DAY };

enum { DAYS_IN_400_YEARS = 146097, DAYS_FROM_1601_TO_1970 = 134774 };

static bool is_leap(int year)
{
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

static int days_in_month(int year, int month)
{
    static const uint8_t days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[month - 1] + (month == 2 && is_leap(year));
}

CalendarDay calendar_day_of(int64_t date)
{
    int left = (int)((date + (int64_t)DAYS_FROM_1601_TO_1970 * SECONDS_A_DAY) / SECONDS_A_DAY);
    CalendarDay found = {1601 + left / DAYS_IN_400_YEARS * 400, 1, 1};
    for (left %= DAYS_IN_400_YEARS; left >= 365 + is_leap(found.year); found.year++)
        left -= 365 + is_leap(found.year);
    for (; left >= days_in_month(found.year, found.month); found.month++)
        left -= days_in_month(found.year, found.month);
    found.day += left;
    return found;
}

int calendar_week_of(int64_t date)
{
    return (int)((date - WEEK_0_START) / SECONDS_A_WEEK);
}

int64_t calendar_week_start(int week)
{
    return (int64_t)week * SECONDS_A_WEEK + WEEK_0_START;
}
