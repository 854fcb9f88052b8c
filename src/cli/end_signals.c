/* Lets `serve` and `join` end in good order on Ctrl+C, on each system. */
#include "online.h"

#include <signal.h>
#include <stdatomic.h>

#ifdef _WIN32
#include <windows.h>
#endif

static atomic_bool has_had_signal;

bool is_asked_to_end(void)
{
    return atomic_load(&has_had_signal);
}

#ifdef _WIN32

/* When the console is closing, Windows ends the program as soon as this returns. */
static BOOL WINAPI note_signal(DWORD kind)
{
    enum { TIME_TO_END_MS = 3000 };
    atomic_store(&has_had_signal, true);
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT)
        Sleep(TIME_TO_END_MS);
    return TRUE;
}

void catch_end_signals(void)
{
    SetConsoleCtrlHandler(note_signal, TRUE);
}

#else

static void note_signal(int kind)
{
    signal(kind, note_signal);
    atomic_store(&has_had_signal, true);
}

void catch_end_signals(void)
{
    signal(SIGINT, note_signal);
    signal(SIGTERM, note_signal);
    if (signal(SIGHUP, note_signal) == SIG_IGN) /* as under nohup */
        signal(SIGHUP, SIG_IGN);
    signal(SIGPIPE, SIG_IGN); /* a log that nobody reads any more must not end the matches */
}

#endif
