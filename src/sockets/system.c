#define _CRT_RAND_S /* NOLINT: the name is the C library's */

#include "sockets/system.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    ThreadFunction *work;
    void *context;
    bool is_awaited;
} ThreadWork;

static atomic_int awaited_threads;

static void end_work(ThreadWork *work)
{
    awaited_threads -= work->is_awaited;
    free(work);
}

static void do_work(void *on_heap)
{
    ThreadWork *const work = on_heap;
    work->work(work->context);
    end_work(work);
}

#ifdef _WIN32

#include <process.h>
#include <windows.h>

static bool start_work(ThreadWork *work)
{
    return _beginthread(do_work, 0, work) != (uintptr_t)-1;
}

WallMillis steady_clock_ms(void)
{
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return ticks.QuadPart / per_second.QuadPart * 1000 +
           ticks.QuadPart % per_second.QuadPart * 1000 / per_second.QuadPart;
}

void sleep_ms(int ms)
{
    Sleep((DWORD)ms);
}

static bool random_byte(uint8_t *byte)
{
    unsigned number = 0;
    const bool has_one = rand_s(&number) == 0;
    *byte = (uint8_t)number;
    return has_one;
}

#else

#include <poll.h>
#include <pthread.h>
#include <time.h>
#include <unistd.h>

static void *run_thread(void *work)
{
    do_work(work);
    return NULL;
}

static bool start_work(ThreadWork *work)
{
    pthread_t thread;
    return pthread_create(&thread, NULL, run_thread, work) == 0 && pthread_detach(thread) == 0;
}

WallMillis steady_clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (WallMillis)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void sleep_ms(int ms)
{
    poll(NULL, 0, ms);
}

static bool random_byte(uint8_t *byte)
{
    return getentropy(byte, 1) == 0;
}

#endif

static bool start(ThreadWork work)
{
    ThreadWork *const on_heap = malloc(sizeof *on_heap);
    if (!on_heap)
        return false;
    *on_heap = work;
    awaited_threads += work.is_awaited;
    const bool has_started = start_work(on_heap);
    if (!has_started)
        end_work(on_heap);
    return has_started;
}

bool thread_start(ThreadFunction *work, void *context)
{
    return start((ThreadWork){work, context, .is_awaited = false});
}

bool thread_start_awaited(ThreadFunction *work, void *context)
{
    return start((ThreadWork){work, context, .is_awaited = true});
}

void threads_await(int most_ms)
{
    enum { STEP_MS = 10 };
    const WallMillis until = steady_clock_ms() + most_ms;
    while (awaited_threads > 0 && steady_clock_ms() < until)
        sleep_ms(STEP_MS);
}

/* Neither system's generator is known to fail. If one did, codes could be guessed. */
void fill_random(void *context, uint8_t *bytes, size_t size)
{
    (void)context;
    for (size_t i = 0; i < size; i++)
        if (!random_byte(&bytes[i]))
            abort();
}
