/* What the CPU needs to know of one family of games. */
#pragma once

#include "otoshimono/cpu.h"
#include "style.h"

typedef struct {
    size_t search_bytes; /* zeroed once, and kept from move to move */
    void (*begin)(void *search, const Match *match, int side, CpuStyle style);
    bool (*think)(void *search, int nodes);
    Move (*move)(const void *search);

    /* Returns the next button on the way to the move, from wherever the piece is now. Soft drop is
     * held down, and this is called again after each row until it returns something else. Any other
     * button is tapped. BUTTON_COUNT means to wait for the next row without pressing anything. */
    Button (*steer)(const Play *play, const Move *move);
    CpuTempo (*tempo)(int level, bool mixed_match); /* of the plain level */

    /* How much of a character's difference in speed applies. Lines uses half, since speed counts
     * for so much there that the whole would decide every match. */
    int speed_share_percent;
    CpuTempo slowest; /* at which it can still steer */

    /* The longest that the piece can safely be left alone. Even a slow level presses its next key
     * within this time. NULL means that there is no limit. */
    Millis (*time_to_spare)(const Play *play);
} CpuFamily;

extern const CpuFamily chain_cpu, lines_cpu;

const CpuFamily *cpu_family(Family family);
