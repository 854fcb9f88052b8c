#include "otoshimono/fifo.h"

#include <stdlib.h>
#include <string.h>

/* A queue that has once been long gives its memory back when it empties. */
enum { LEAST_CAPACITY = 256, MOST_IDLE_CAPACITY = 16 * 1024 };

static bool make_space(Fifo *fifo, size_t size)
{
    const size_t used = fifo_size(fifo), wanted = 2 * (used + size) + LEAST_CAPACITY;
    if (fifo->begin > 0)
        memmove(fifo->bytes, fifo->bytes + fifo->begin, used);
    fifo->begin = 0;
    fifo->end = used;
    if (2 * (used + size) <= fifo->capacity)
        return true;
    uint8_t *const grown = realloc(fifo->bytes, wanted);
    if (!grown)
        return false;
    fifo->bytes = grown;
    fifo->capacity = wanted;
    return true;
}

void fifo_add(Fifo *fifo, const void *data, size_t size)
{
    if (size > fifo->capacity - fifo->end && !make_space(fifo, size))
        fifo->failed = true;
    if (fifo->failed || size == 0)
        return;
    memcpy(fifo->bytes + fifo->end, data, size);
    fifo->end += size;
}

void fifo_drop(Fifo *fifo, size_t size)
{
    fifo->begin += size;
    if (fifo_size(fifo) == 0 && fifo->capacity > MOST_IDLE_CAPACITY && !fifo->failed)
        fifo_free(fifo);
}

void fifo_truncate(Fifo *fifo, size_t size)
{
    fifo->end = fifo->begin + size;
}

void fifo_free(Fifo *fifo)
{
    free(fifo->bytes);
    *fifo = (Fifo){0};
}
