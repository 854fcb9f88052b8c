/* Waiting for something to happen, with a limit that only a real failure reaches. */
#pragma once

#include "support/check.h"

#include <windows.h>

enum { PATIENCE_MS = 20000 };

/* Serves this thread's windows meanwhile. */
static inline void wait_a_moment(void)
{
    Sleep(10);
    MSG message;
    for (int i = 0; i < 32 && PeekMessageW(&message, NULL, 0, 0, PM_REMOVE); i++)
        DispatchMessageW(&message);
}

#define AWAIT_WITHIN(patience_ms, condition)                                                \
    for (ULONGLONG limit = GetTickCount64() + (patience_ms); !(condition); wait_a_moment()) \
    (GetTickCount64() < limit ? (void)0 : FAIL("never %s", #condition))

#define AWAIT(condition) AWAIT_WITHIN(PATIENCE_MS, condition)
