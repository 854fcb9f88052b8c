#include "otoshimono/garbage.h"

#include <string.h>

void garbage_add(GarbageQueue *queue, int count, Millis live_at)
{
    if (count == 0)
        return;
    if (queue->batch_count < GARBAGE_MOST_BATCHES)
        queue->batches[queue->batch_count++] = (GarbageBatch){0, live_at, ++queue->last_serial};
    GarbageBatch *const newest = &queue->batches[queue->batch_count - 1];
    newest->count = min_int(newest->count + count, GARBAGE_LARGEST_BATCH);
    newest->live_at = live_at;
}

void garbage_release(GarbageQueue *queue, Millis live_at)
{
    for (int i = 0; i < queue->batch_count; i++)
        if (queue->batches[i].live_at == NEVER)
            queue->batches[i].live_at = live_at;
}

GarbageBatch garbage_take(GarbageQueue *queue, Millis now, int most)
{
    GarbageBatch *const oldest = &queue->batches[0];
    if (queue->batch_count == 0 || oldest->live_at > now)
        return (GarbageBatch){0};
    GarbageBatch taken = *oldest;
    taken.count = min_int(taken.count, most);
    oldest->count -= taken.count;
    if (oldest->count == 0)
        memmove(oldest, oldest + 1, (size_t)--queue->batch_count * sizeof *oldest);
    return taken;
}

int garbage_cancel(GarbageQueue *queue, int most)
{
    int cancelled = 0;
    while (cancelled < most && queue->batch_count > 0)
        cancelled += garbage_take(queue, NEVER, most - cancelled).count;
    return cancelled;
}

int garbage_total(const GarbageQueue *queue, Millis by)
{
    int total = 0;
    for (int i = 0; i < queue->batch_count && queue->batches[i].live_at <= by; i++)
        total += queue->batches[i].count;
    return total;
}
