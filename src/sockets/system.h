/* Threads, a steady clock and random bytes, alike on Windows and Linux. */
#pragma once

#include "otoshimono/session.h"

typedef void ThreadFunction(void *context);

/* The thread frees itself. */
bool thread_start(ThreadFunction *work, void *context);

/* The same for a thread that should finish before the program ends. The second waits until no such
 * thread is running, but no longer than this. */
bool thread_start_awaited(ThreadFunction *work, void *context);
void threads_await(int most_ms);

/* For any thread. On Windows it is the performance counter. */
WallMillis steady_clock_ms(void);
void sleep_ms(int ms);

/* From the system's generator, for secrets. The context is not used. */
void fill_random(void *context, uint8_t *bytes, size_t size);
