/* What the CPU needs to know of one family of games. */
#pragma once

#include "otoshimono/cpu.h"

typedef struct {
    Millis reaction; /* from a piece's entry to its first key */
    Millis key;      /* between keys */
} Tempo;

typedef struct {
    size_t search_bytes; /* zeroed once, and kept from move to move */
    void (*begin)(void *search, const Match *match, int side, int level);
    bool (*think)(void *search, int nodes);
    Move (*move)(const void *search);

    /* The next button on the way to the move, from wherever the piece now is. Soft drop is held
     * until this answers otherwise, and is asked again after each row; any other is tapped.
     * BUTTON_COUNT waits for the next row without a key. */
    Button (*steer)(const Play *play, const Move *move);
    Tempo (*tempo)(int level, bool mixed_match);

    /* The longest that the piece may be left alone; even a slow player hurries then. NULL: no
     * limit. */
    Millis (*leisure)(const Play *play);
} CpuFamily;

extern const CpuFamily chain_cpu, lines_cpu;

const CpuFamily *cpu_family(Family family);
