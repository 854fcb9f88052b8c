/* The field as sets of bits, under the rules of Tsu alone. The solver tries millions of placements,
 * and a Field is too slow for that; a test holds the two to the same results. */
#pragma once

#include "goal.h"

/* A lane for each column, with bit y for row y. The last two lanes stay empty. */
typedef uint16_t Bits __attribute__((vector_size(16)));

typedef struct {
    Bits filled;
    Bits of[CELL_KATA + 1];
} BitField;

void bit_field_from(BitField *bits, const Field *settled);

/* The block is lost when the column is full. */
static inline void bit_field_drop(BitField *bits, int x, Cell cell)
{
    const Bits lanes = {0, 1, 2, 3, 4, 5, 6, 7};
    const Bits column = (Bits)(lanes == (uint16_t)x) & ((1 << FIELD_HEIGHT) - 1);
    const Bits block = (bits->filled + 1) & column;
    bits->filled |= block;
    bits->of[cell] |= block;
}

bool bit_field_would_pop(const BitField *bits, Cell colour);

/* One step of a chain, and the fall after it. `colours` has bit c for each colour c on the field.
 * False when nothing pops. */
bool bit_field_pop(BitField *bits, unsigned colours, Popped *popped);

int bits_count(Bits bits);
