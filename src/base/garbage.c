#include "otoshimono/garbage.h"

#include <string.h>

enum { NO_SENDER = -1 };

static GarbageBatch *batch_for(GarbageQueue *queue, int sender)
{
    if (queue->batch_count >= GARBAGE_SEPARATE_BATCHES)
        for (int i = queue->batch_count - 1; i >= 0; i--)
            if (queue->batches[i].sender == sender)
                return &queue->batches[i];
    GarbageBatch *const added = &queue->batches[queue->batch_count++];
    *added = (GarbageBatch){.sender = sender, .serial = ++queue->last_serial};
    return added;
}

static void add_batch(GarbageQueue *queue, int count, Millis live_at, int sender)
{
    if (count == 0)
        return;
    GarbageBatch *const batch = batch_for(queue, sender);
    batch->count = min_int(batch->count + count, GARBAGE_LARGEST_BATCH);
    batch->live_at = live_at;
}

void garbage_add(GarbageQueue *queue, int count, Millis live_at)
{
    add_batch(queue, count, live_at, NO_SENDER);
}

void garbage_hold(GarbageQueue *queue, int count, int sender)
{
    queue->chains_running |= (uint8_t)(1 << sender);
    if (queue->chains_set_aside >> sender & 1)
        queue->set_aside = min_int(queue->set_aside + count, GARBAGE_LARGEST_BATCH);
    else
        add_batch(queue, count, NEVER, sender);
}

void garbage_release(GarbageQueue *queue, int sender, Millis live_at)
{
    queue->chains_running &= (uint8_t) ~(1 << sender);
    queue->chains_set_aside &= queue->chains_running;
    for (int i = 0; i < queue->batch_count; i++)
        if (queue->batches[i].live_at == NEVER && queue->batches[i].sender == sender)
            queue->batches[i].live_at = live_at;
}

void garbage_set_aside(GarbageQueue *queue)
{
    queue->set_aside = min_int(garbage_total(queue, NEVER), GARBAGE_LARGEST_BATCH);
    queue->batch_count = 0;
    queue->chains_set_aside = queue->chains_running;
}

/* The garbage that was set aside is the oldest, so it goes to the front of the queue. Behind a
 * running chain's garbage it could not fall. */
void garbage_bring_back(GarbageQueue *queue, Millis live_at)
{
    const GarbageQueue newer = *queue;
    queue->batch_count = queue->set_aside = queue->chains_set_aside = 0;
    garbage_add(queue, newer.set_aside, live_at);
    for (const GarbageBatch *batch = newer.batches; batch < newer.batches + newer.batch_count;
         batch++)
        add_batch(queue, batch->count, batch->live_at, batch->sender);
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
    const int from_aside = min_int(most - cancelled, queue->set_aside);
    queue->set_aside -= from_aside;
    return cancelled + from_aside;
}

int garbage_total(const GarbageQueue *queue, Millis by)
{
    int total = 0;
    for (int i = 0; i < queue->batch_count && queue->batches[i].live_at <= by; i++)
        total += queue->batches[i].count;
    return total;
}
