#include "win32/system/frames.h"

#include "sockets/system.h"
#include "win32/system/system_library.h"

#include <dwmapi.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { REST_AFTER_NO_REFRESH_MS = 4, SHORTEST_REAL_WAIT_US = 200 };

struct RefreshNotifier {
    HWND window;
    UINT message;
    RefreshWaiter *wait;
    HANDLE wake;
    atomic_bool is_wanted, is_posted, is_closed;
    atomic_int owners; /* the window and the thread. The last to let go frees it. */
};

/* DwmFlush returns at once under Wine, and may on Windows when nothing is being composed. */
bool desktop_wait_for_refresh(void)
{
    static __typeof__(DwmFlush) *flush;
    if (!flush)
        flush = SYSTEM_FUNCTION(L"dwmapi.dll", DwmFlush);
    LARGE_INTEGER before, after, per_second;
    QueryPerformanceCounter(&before);
    const bool flushed = flush && SUCCEEDED(flush());
    QueryPerformanceCounter(&after);
    QueryPerformanceFrequency(&per_second);
    const LONGLONG waited_us = (after.QuadPart - before.QuadPart) * 1000000 / per_second.QuadPart;
    return flushed && waited_us >= SHORTEST_REAL_WAIT_US;
}

static void let_go(RefreshNotifier *frames)
{
    if (--frames->owners > 0)
        return;
    CloseHandle(frames->wake);
    free(frames);
}

static void run(void *data)
{
    RefreshNotifier *const frames = data;
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_HIGHEST);
    while (!frames->is_closed) {
        if (!frames->is_wanted)
            WaitForSingleObject(frames->wake, INFINITE);
        else if (!frames->wait())
            Sleep(REST_AFTER_NO_REFRESH_MS);
        else if (frames->is_wanted && !atomic_exchange(&frames->is_posted, true) &&
                 !PostMessageW(frames->window, frames->message, 0, 0))
            frames->is_posted = false;
    }
    let_go(frames);
}

RefreshNotifier *frames_open(HWND window, UINT message, RefreshWaiter *wait)
{
    RefreshNotifier *const frames = malloc(sizeof *frames);
    if (!frames)
        return NULL;
    *frames = (RefreshNotifier){window, message, wait, CreateEventW(NULL, FALSE, FALSE, NULL),
                                .owners = 2};
    if (frames->wake && thread_start(run, frames))
        return frames;
    if (frames->wake)
        CloseHandle(frames->wake);
    free(frames);
    return NULL;
}

void frames_close(RefreshNotifier *frames)
{
    if (!frames)
        return;
    frames->is_wanted = false;
    frames->is_closed = true;
    SetEvent(frames->wake);
    let_go(frames);
}

void frames_set_wanted(RefreshNotifier *frames, bool wanted)
{
    if (frames && atomic_exchange(&frames->is_wanted, wanted) != wanted)
        SetEvent(frames->wake);
}

void frames_done(RefreshNotifier *frames)
{
    if (frames)
        frames->is_posted = false;
}
