/* Gives a stored file the checksum that suits its bytes, so that a change to them is read. */
#pragma once

#include "otoshimono/stored.h"

#include <zlib.h>

static inline void reseal(Bytes bytes)
{
    if (bytes.size < 4)
        return;
    uint8_t *const end = bytes.data + bytes.size - 4;
    const uLong checksum = crc32_z(0, bytes.data, bytes.size - 4);
    for (int i = 0; i < 4; i++)
        end[i] = (uint8_t)(checksum >> 8 * i);
}
