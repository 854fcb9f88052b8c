/* The CPU sides of a session. */
#pragma once

#include "otoshimono/session.h"
#include "win32/system/search_job.h"

typedef struct {
    CpuController controllers[MOST_SIDES];
    Thought thoughts[MOST_SIDES];
    int count;
} Rivals;

/* On Rivals that are zeroed or in use. */
void rivals_start(Rivals *rivals, const Setup *setup);
void rivals_stop(Rivals *rivals);

/* As session_tick, with each CPU's buttons at the very millisecond that it means them. */
void rivals_tick(Rivals *rivals, Session *session, WallMillis wall);
