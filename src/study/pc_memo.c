#include "pc_memo.h"

#include <stdlib.h>

enum { FEWEST_MEMO_BITS = 9, MOST_MEMO_BITS = 18 };

bool memo_open(Memo *memo)
{
    *memo = (Memo){calloc(1U << FEWEST_MEMO_BITS, sizeof(uint64_t)), FEWEST_MEMO_BITS,
                   1 << (FEWEST_MEMO_BITS - 1)};
    return memo->entries;
}

void memo_close(Memo *memo)
{
    free(memo->entries);
}

/* Doubles the table. One more bit of each key then decides which of two slots its entry has. If
 * there is no memory for that, the table stays as it is. */
static void grow(Memo *memo)
{
    uint64_t *const entries = realloc(memo->entries, 2 * sizeof *entries << memo->bits);
    memo->keeps_until_growth = 1 << (memo->bits - 1);
    if (!entries)
        return;
    for (int i = (1 << memo->bits) - 1; i >= 0; i--) {
        const uint64_t entry = entries[i];
        const bool is_odd = entry >> (63 - memo->bits) & 1;
        entries[2 * i + is_odd] = entry;
        entries[2 * i + !is_odd] = 0;
    }
    memo->entries = entries;
    memo->bits++;
}

void memo_keep(Memo *memo, uint64_t key, bool answer)
{
    if (memo->bits < MOST_MEMO_BITS && --memo->keeps_until_growth == 0)
        grow(memo);
    memo->entries[key >> (64 - memo->bits)] = key | answer;
}
