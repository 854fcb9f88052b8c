/* The compression of a GIF's pixels. */
#pragma once

#include "otoshimono/common.h"

enum { LZW_CODES = 4096, LZW_LETTERS = 256 };

/* For each code and letter, the code of that string with the letter added, or 0. It starts zeroed,
 * and lzw_write leaves it so. */
typedef struct {
    uint16_t longer[LZW_CODES][LZW_LETTERS];
} LzwTable;

/* Writes an image's data, from its code size to its closing block, and returns the end. There is at
 * least one letter, and `to` has room for lzw_most_bytes. */
uint8_t *lzw_write(uint8_t *to, const uint8_t *letters, int count, LzwTable *table);

/* A letter takes at most 12 bits, and the blocks and the fresh starts add a little to that. */
static inline size_t lzw_most_bytes(int count)
{
    return (size_t)count * 8 / 5 + 16;
}
