/* Wine swallows an exception that is raised inside a window procedure, and carries on. A crash
 * there would pass unseen, so every test program for Windows ends itself at one. */
#include "support/win32/crashes.h"

#include "otoshimono/common.h"

#include <stdio.h>
#include <windows.h>

static void (*last_words)(void);

void crashes_end_with(void (*print)(void))
{
    last_words = print;
}

static bool is_a_crash(DWORD code)
{
    return code == EXCEPTION_ACCESS_VIOLATION || code == EXCEPTION_ILLEGAL_INSTRUCTION ||
           code == EXCEPTION_INT_DIVIDE_BY_ZERO || code == EXCEPTION_INT_OVERFLOW ||
           code == EXCEPTION_STACK_OVERFLOW;
}

static LONG WINAPI end_at_a_crash(EXCEPTION_POINTERS *exception)
{
    const EXCEPTION_RECORD *const record = exception->ExceptionRecord;
    if (!is_a_crash(record->ExceptionCode))
        return EXCEPTION_CONTINUE_SEARCH;
    void *callers[32];
    printf("Exception %#lx at %p, from", record->ExceptionCode, record->ExceptionAddress);
    const int count = CaptureStackBackTrace(0, COUNT_OF(callers), callers, NULL);
    for (int i = 0; i < count; i++)
        printf(" %p", callers[i]);
    puts("");
    if (last_words)
        last_words();
    fflush(stdout);
    TerminateProcess(GetCurrentProcess(), 1);
    return EXCEPTION_CONTINUE_SEARCH;
}

__attribute__((constructor)) static void watch_for_crashes(void)
{
    AddVectoredExceptionHandler(TRUE, end_at_a_crash);
}
