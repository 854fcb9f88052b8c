/* base: the garbage that an opponent has sent, and that has not yet reached the field. Its unit is
 * the receiver's: blocks in a chain game, lines in Lines. */
#pragma once

#include "otoshimono/common.h"

enum { GARBAGE_MOST_BATCHES = 16, GARBAGE_LARGEST_BATCH = 1000000 };

typedef struct {
    int count;
    Millis live_at; /* NEVER while the chain that sends it is still running */
    int serial;     /* tells one attack from the next, also when it is taken in parts */
} GarbageBatch;

typedef struct {
    GarbageBatch batches[GARBAGE_MOST_BATCHES]; /* oldest first */
    int batch_count;
    int last_serial;
} GarbageQueue;

/* A full queue adds to its newest batch. */
void garbage_add(GarbageQueue *queue, int count, Millis live_at);

/* Gives a time to the batches that had none. */
void garbage_release(GarbageQueue *queue, Millis live_at);

/* Removes up to `most`, oldest first, live or not, and returns how many. */
int garbage_cancel(GarbageQueue *queue, int most);

/* Removes up to `most` of the oldest batch, if that is live. The count is 0 otherwise. */
GarbageBatch garbage_take(GarbageQueue *queue, Millis now, int most);

/* How much is live by then. NEVER counts all of it. */
int garbage_total(const GarbageQueue *queue, Millis by);
