/* Remembers the answers to questions of yes or no. The table starts small, so that a short search
 * touches little memory, and grows to 2 MB. A new answer may push out an old one, which then costs
 * only the time to work it out again. */
#pragma once

#include "bit_tools.h"
#include "pc_cells.h"

typedef enum { MEMO_NO, MEMO_YES, MEMO_UNKNOWN } MemoAnswer;

typedef struct {
    uint64_t *entries; /* a key, with the answer in its lowest bit */
    int bits;          /* there are 2 to this power */
    int keeps_until_growth;
} Memo;

bool memo_open(Memo *memo); /* false when there is no memory */
void memo_close(Memo *memo);
void memo_keep(Memo *memo, uint64_t key, bool answer);

/* A hash of a question about some cells. */
static inline uint64_t memo_key(CellSet cells, uint64_t question)
{
    return hash_mix(hash_mix((uint64_t)cells, (uint64_t)(cells >> 64)), question) & ~UINT64_C(1);
}

static inline MemoAnswer memo_find(const Memo *memo, uint64_t key)
{
    const uint64_t answer = memo->entries[key >> (64 - memo->bits)] ^ key;
    return answer <= MEMO_YES ? (MemoAnswer)answer : MEMO_UNKNOWN;
}
