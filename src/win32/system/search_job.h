/* The CPU thinking about one move, on a thread of the pool and on its own copy of the match. None
 * of these functions waits for that thread: thinking that is no longer wanted frees itself. */
#pragma once

#include "otoshimono/cpu.h"

#include <windows.h>

typedef struct SearchJob SearchJob;

/* It starts zeroed. */
typedef struct {
    SearchJob *job;
} Thought;

/* Drops any thinking that is under way. False when memory runs out, which the player is told. */
bool thought_begin(Thought *thought, const Match *match, int side, int level);

/* True once for each thought_begin, when its move is ready. */
bool thought_take(Thought *thought, Move *move);

void thought_close(Thought *thought);

/* For tests: the jobs wait in this pool. NULL is the process's own. */
void thought_use_pool(PTP_CALLBACK_ENVIRON pool);
