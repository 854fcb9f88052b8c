/* What is left of a queue, and what hold lets a player take from it. */
#pragma once

#include "otoshimono/perfect_clear.h"

enum { TILE_BITS = 3, TILE_MASK = (1 << TILE_BITS) - 1 };

/* A Tile in every three bits, the first piece lowest. */
typedef uint64_t PackedQueue;

static inline Tile piece_at(PackedQueue queue, int index)
{
    return (Tile)(queue >> TILE_BITS * index & TILE_MASK);
}

/* Takes out the piece that was played, which with hold is the first or the second. The next two can
 * then be played in either order, so they are sorted, and the memo sees TI and IT as the same. */
static inline PackedQueue queue_without(PackedQueue queue, Tile kind, PcHold hold)
{
    if (hold == PC_HOLD_OFF)
        return queue >> TILE_BITS;
    const int kept = (int)(piece_at(queue, 0) ^ piece_at(queue, 1) ^ kind);
    const int next = piece_at(queue, 2);
    return queue >> 3 * TILE_BITS << 2 * TILE_BITS |
           (PackedQueue)(min_int(kept, next) << TILE_BITS | max_int(kept, next));
}

/* The kinds that may be played next. Returns how many they are. */
static inline int find_choices(Tile choices[2], PackedQueue queue, PcHold hold, bool is_first_move)
{
    const Tile first = piece_at(queue, 0), second = piece_at(queue, 1);
    const bool is_locked = hold == PC_HOLD_USED && is_first_move;
    choices[0] = is_locked && second ? second : first;
    choices[1] = second;
    return hold != PC_HOLD_OFF && !is_locked && second && second != first ? 2 : 1;
}
