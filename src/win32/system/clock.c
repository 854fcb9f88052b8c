#include "win32/system/clock.h"

#include "sockets/system.h"

#include <time.h>

static bool is_stopped;
/* While the clock runs, this is added to steady_clock_ms. While it is stopped, this is the time
 * itself. */
static WallMillis offset;

WallMillis clock_now(void)
{
    return is_stopped ? offset : steady_clock_ms() + offset;
}

void clock_set_stopped(bool stopped)
{
    const WallMillis now = clock_now();
    is_stopped = stopped;
    offset = stopped ? now : now - steady_clock_ms();
}

void clock_skip(Millis time)
{
    offset += time;
}

int64_t clock_date(void)
{
    const int64_t date = _time64(NULL);
    return date < 0 ? 0 : date;
}

enum { TICKS_PER_SECOND = 10000000 };

/* As a FILETIME counts. */
static int64_t ticks_of(int64_t date)
{
    const int64_t seconds_from_1601_to_1970 = 11644473600;
    return (date + seconds_from_1601_to_1970) * TICKS_PER_SECOND;
}

static bool find_local_time(int64_t date, SYSTEMTIME *local)
{
    const ULARGE_INTEGER ticks = {.QuadPart = (ULONGLONG)ticks_of(date)};
    SYSTEMTIME utc;
    return FileTimeToSystemTime(&(FILETIME){ticks.LowPart, ticks.HighPart}, &utc) &&
           SystemTimeToTzSpecificLocalTime(NULL, &utc, local);
}

Wide clock_date_text(int64_t date)
{
    SYSTEMTIME local;
    wchar_t day[80] = L"", time[80] = L"";
    if (find_local_time(date, &local)) {
        GetDateFormatW(LOCALE_USER_DEFAULT, DATE_SHORTDATE, &local, NULL, day, COUNT_OF(day));
        GetTimeFormatW(LOCALE_USER_DEFAULT, TIME_NOSECONDS, &local, NULL, time, COUNT_OF(time));
    }
    return wide_printf(L"%ls %ls", day, time);
}

int clock_utc_offset_minutes(int64_t date)
{
    SYSTEMTIME local;
    FILETIME ticks;
    if (!find_local_time(date, &local) || !SystemTimeToFileTime(&local, &ticks))
        return 0;
    const int64_t local_ticks = (int64_t)ticks.dwHighDateTime << 32 | ticks.dwLowDateTime;
    return (int)((local_ticks - ticks_of(date)) / TICKS_PER_SECOND / 60);
}
