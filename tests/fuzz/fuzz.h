/* What the libFuzzer targets share. */
#pragma once

#include "support/reseal.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A copy with a right checksum, since the fuzzer would never guess one. */
static inline Bytes resealed_copy(const uint8_t *data, size_t size)
{
    const Bytes bytes = {malloc(size ? size : 1), size};
    assert(bytes.data);
    memcpy(bytes.data, data, size);
    reseal(bytes);
    return bytes;
}

static inline bool bytes_equal(Bytes a, Bytes b)
{
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}
