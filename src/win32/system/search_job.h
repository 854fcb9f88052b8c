/* The CPU thinking about one move, on a thread of the pool and on its own copy of the match. None
 * of these functions waits for that thread: thinking that is no longer wanted frees itself. */
#pragma once

#include "otoshimono/cpu_players.h"

#include <windows.h>

typedef struct SearchTask SearchTask;

/* It starts zeroed. */
typedef struct {
    SearchTask *task;
} SearchJob;

/* Drops any thinking that is under way. False when memory runs out, which the player is told. */
bool search_job_begin(SearchJob *job, const Match *match, int side, int level);

/* True once for each search_job_begin, when its move is ready. */
bool search_job_take(SearchJob *job, Move *move);

void search_job_close(SearchJob *job);

/* The same for a runner. The job must outlast it. */
MoveSource search_job_source(SearchJob *job);

/* For tests: the searches wait in this pool. NULL is the process's own. */
void search_job_use_pool(PTP_CALLBACK_ENVIRON pool);
