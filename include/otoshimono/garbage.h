/* base: the garbage that an opponent has sent, and that has not yet reached the field. Its unit is
 * the receiver's: blocks in a chain game, lines in Lines. */
#pragma once

#include "otoshimono/common.h"

enum {
    /* Once a queue has this many batches, new garbage joins its sender's newest batch. A sender
     * that has none still adds one, so each side needs room for one more. */
    GARBAGE_SEPARATE_BATCHES = 16,
    GARBAGE_MOST_BATCHES = GARBAGE_SEPARATE_BATCHES + MOST_SIDES,
    GARBAGE_LARGEST_BATCH = 1000000,
};

typedef struct {
    int count;
    /* When it may fall. This is NEVER while the chain that sends it is still running. */
    Millis live_at;
    int sender; /* the side whose running chain sent it, or -1 */
    int serial; /* tells one attack from the next, also when it is taken in parts */
} GarbageBatch;

typedef struct {
    GarbageBatch batches[GARBAGE_MOST_BATCHES]; /* oldest first */
    int batch_count;
    int last_serial;

    /* Fever's second tray: garbage that cannot fall for now, but can be cancelled. */
    int set_aside;
    uint8_t chains_running;   /* bit s from the first step of side s's chain until its release */
    uint8_t chains_set_aside; /* those that were running when the garbage was set aside */
} GarbageQueue;

/* For an attack that is complete when it arrives, as a line clear's is. */
void garbage_add(GarbageQueue *queue, int count, Millis live_at);

/* The same for garbage from a chain that is still running. It can be cancelled, but does not fall
 * until that sender's garbage is released. */
void garbage_hold(GarbageQueue *queue, int count, int sender);
void garbage_release(GarbageQueue *queue, int sender, Millis live_at);

/* Moves all to the second tray. The rest of any chain that is running goes there too. */
void garbage_set_aside(GarbageQueue *queue);
void garbage_bring_back(GarbageQueue *queue, Millis live_at);

/* Removes up to `most`, oldest first, live or not, and then from the second tray. Returns how
 * many. */
int garbage_cancel(GarbageQueue *queue, int most);

/* Removes up to `most` of the oldest batch, if that is live. The count is 0 otherwise. */
GarbageBatch garbage_take(GarbageQueue *queue, Millis now, int most);

/* Counts the garbage that may fall by the time `by`. Pass NEVER to count all that is not set
 * aside. */
int garbage_total(const GarbageQueue *queue, Millis by);

/* All that the side's own attack would cancel first. */
static inline int garbage_in_both_trays(const GarbageQueue *queue)
{
    return garbage_total(queue, NEVER) + queue->set_aside;
}
