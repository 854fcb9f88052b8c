/* net: a queue on the heap that grows as needed. It holds bytes, or items of one type. */
#pragma once

#include "otoshimono/common.h"

/* It starts zeroed. Like a Writer, it remembers that memory ran out. */
typedef struct {
    uint8_t *bytes;
    size_t begin, end, capacity;
    bool failed;
} Fifo;

void fifo_add(Fifo *fifo, const void *data, size_t size);
void fifo_drop(Fifo *fifo, size_t size); /* from the front */
void fifo_truncate(Fifo *fifo, size_t size);
void fifo_free(Fifo *fifo); /* it may be used again */

static inline size_t fifo_size(const Fifo *fifo)
{
    return fifo->end - fifo->begin;
}

/* What lies so many bytes from the front, or NULL past the end. It moves when anything is added. */
static inline const void *fifo_at(const Fifo *fifo, size_t offset)
{
    return offset < fifo_size(fifo) ? fifo->bytes + fifo->begin + offset : NULL;
}
